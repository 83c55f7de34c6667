"""What the table tells the raiders of each boss and place."""

from typing import Final

from wowtcg.message import Message
from wowtcg.raids.base.spec import BadgeKind, Briefing, Topic
from wowtcg.raids.naxxramas import arachnid, construct, lair, military, plague

BOSSES: Final = {
    construct.PATCHWERK: Briefing(
        Message(
            "He hits very hard on his own turn. After three rage counters he flips, and also destroys an ally each "
            "turn."
        ),
        Message(
            "He has little health and no ATK while defending. Play cheap allies and attack with everything. Leave "
            "the cat alone."
        ),
    ),
    construct.GROBBULUS: Briefing(
        Message(
            "Each turn he poisons a hero, and every poison counter hurts again each turn. Once he flips, the poison"
            " is deadly."
        ),
        Message("Kill him before the third rage counter. His death cures the poison."),
    ),
    construct.GLUTH: Briefing(
        Message(
            "A Zombie Chow arrives on each raider's turn, and he eats them to heal. When he flips, every hero drops"
            " to 6 health."
        ),
        Message(
            "Spend damage on Gluth, and keep Protectors for the zombies. If he has flipped, his death heals the raid."
        ),
    ),
    construct.THADDIUS: Briefing(
        Message("He is Immune while Stalagg or Feugen lives, and either brings the other back on the Boss's turn."),
        Message(
            "Kill both in one round. Then start each turn with an even number of characters, your hero included: "
            "even hurts him, odd hurts you."
        ),
    ),
    arachnid.ANUB_REKHAN: Briefing(
        Message("He strikes a random hero each turn. When he flips he calls a Crypt Guard, which brings a Web Wrap."),
        Message(
            "Attack while he is face up: face down, he hurts whoever deals him combat damage. He is mild, so bot "
            "teammates build up first, until you attack him or order them to."
        ),
    ),
    arachnid.FAERLINA: Briefing(
        Message("She burns every hero each turn. Face down, she can pay to ready and attack again."),
        Message("Race her. A Priest can take over a Worshipper, which can be destroyed to turn her face up again."),
    ),
    arachnid.MAEXXNA: Briefing(
        Message(
            "Each turn she strips the powers from one raider's party, Protectors included. Face down, she takes two"
            " turns in a row."
        ),
        Message("Have Protectors in more than one party, and kill her before the Boss has nine resources."),
    ),
    plague.NOTH: Briefing(
        Message("He flips at the end of every Boss turn, and raises a skeleton each time."),
        Message("He is frail, but Elusive while face down. Use abilities then, or wait and attack when he is face up."),
    ),
    plague.HEIGAN: Briefing(
        Message(
            "He flips every turn and rolls a die. Face up it can hurt your exhausted characters, and face down your"
            " ready ones."
        ),
        Message(
            "While he is face down, exhaust what you can. While he is face up, attack only if it is worth the risk."
        ),
    ),
    plague.LOATHEB: Briefing(
        Message("By turns he hurts every hero and every ally, and nobody can be healed while his Spore lives."),
        Message("Let the raider with the most attackers kill the Spore: that party then deals 2 more with every blow."),
    ),
    military.RAZUVIOUS: Briefing(
        Message("He guards two Understudies. When he loses one he flips, and hits much harder."),
        Message("Exhaust an ally to take over an Understudy. Once flipped, he must attack it rather than your heroes."),
    ),
    military.GOTHIK: Briefing(
        Message(
            "The raid is split in two, and cards touch only their own side. Each Unrelenting ally that dies returns"
            " as a Spectral one."
        ),
        Message(
            "Kill no faster than the Spectral side can follow. When the last Spectral ally dies, Gothik can be "
            "attacked."
        ),
    ),
    military.FOUR_HORSEMEN: Briefing(
        Message(
            "No Horseman dies until all four have fatal damage. Each Boss turn the leader must flip one, and it "
            "then punishes the whole raid."
        ),
        Message(
            "Damage stays, so bring them down one by one, and flip first the one whose punishment you can best bear."
        ),
    ),
    lair.SAPPHIRON: Briefing(
        Message(
            "While he is face down, the end of the Boss's turn kills every hero and ally that has no shelter counter."
        ),
        Message(
            "Icebolt shelters one party. Everyone else must use Sapphiron's own power in the Boss's turn: discard a"
            " card to shelter your hero, and another for your allies. Keep cards in hand."
        ),
    ),
    lair.KEL_THUZAD: Briefing(
        Message(
            "He is Immune until nine minions have entered, and if he is face up then, he takes raiders' allies. "
            "While he is face down, he deals 30 damage to each raider's hero as that raider's turn ends."
        ),
        Message(
            "While he is face down, use his own power in each of your turns: its button is beside End turn, and it "
            "costs exhausting one of your ready Melee cards. Attacking or striking with that card does not count, "
            "so keep one ready. His events pile up, so finish him quickly."
        ),
    ),
}

PLACES: Final = {
    "construct": Message(
        "Bosses flip into a rage after three turns. Once it is cleared, heroes can regain their flip powers."
    ),
    "arachnid": Message("The raid's non-combat damage is 1 less. Once it is cleared, 1 more."),
    "plague": Message("Raiding allies have -1 ATK and -1 health. Once it is cleared, +1 of each."),
    "military": Message("Weapons and armor are 1 weaker. Once it is cleared, 1 stronger."),
    "lair": Message("The last fight. Nothing is reset, and the dead do not return."),
}

SUMMARY: Final = (
    Topic(
        Message("The raid"),
        Message(
            "The raiders win when Kel'Thuzad dies, and the Boss when every raider is out. Each Boss turn reveals an"
            " event, which then becomes a Boss resource. When a boss dies, the next enters at once."
        ),
    ),
    Topic(
        Message("Quarters"),
        Message(
            "A quarter hinders the raid until it is cleared, and helps it ever after. Entering a quarter resets all"
            " cards and brings back the dead. Entering the lair resets nothing."
        ),
    ),
)

APART: Final = Message("Cards that share no side can't attack, damage, target or affect each other.")
BADGES: Final = {
    "Unrelenting": BadgeKind(Message("Unrelenting"), APART, "warm"),
    "Spectral": BadgeKind(Message("Spectral"), APART, "cold"),
}
