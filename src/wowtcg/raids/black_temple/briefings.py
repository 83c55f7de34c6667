"""What the table tells the raiders of each boss."""

from typing import Final

from wowtcg.message import Message
from wowtcg.raids.base.spec import Briefing, Topic
from wowtcg.raids.black_temple import bosses

BOSSES: Final = {
    bosses.NAJENTUS: Briefing(
        Message(
            "He is Immune, and each turn he spines a hero for 2 damage. His threat level lets you keep only four "
            "resources. Each turn that he lives adds a Minion to the next boss's side."
        ),
        Message(
            "On your turn, pay 2 and exhaust a hero or ally that has no spine to flip him. That deals 2 damage to "
            "every hero. Then deal him 5. Damage on heroes stays for all nine bosses, so heal as you go."
        ),
    ),
    bosses.SUPREMUS: Briefing(
        Message(
            "He flips every turn. His front hits two characters with one attack, and his back burns a whole party "
            "for 2. From now on, events strike the raid whenever a boss dies."
        ),
        Message("He has only 6 health. Kill the Minions that came with him first, since they stay when he dies."),
    ),
    bosses.AKAMA: Briefing(
        Message(
            "He is Immune while a Channeler lives, and each turn deals one character 1 damage for each of them. Once "
            "flipped, he marks a hero each turn and hits it for 6. If that hero dies in that turn, everyone dies."
        ),
        Message("Channelers have 1 health and don't hit back. Sweep them away, and deal him 7 before his turn."),
    ),
    bosses.TERON: Briefing(
        Message(
            "Each turn he makes four Constructs, and turns a raider into a ghost. If all of you are ghosts as his "
            "turn starts, the raid is lost. Flipped, he deals a whole party 1 damage for each of his resources."
        ),
        Message(
            "The living can hit him, but can't hit Constructs or protect against them. Ghosts can hit only "
            "Constructs, and killing the last one flips him and ends the curse. His death does too, so race him."
        ),
    ),
    bosses.GURTOGG: Briefing(
        Message(
            "As his turn ends he destroys up to five allies that don't deal melee damage, and flips. On his next turn "
            "he picks a hero at random, and attacks it for 15."
        ),
        Message(
            "Deal him 15 before his turn ends. Once he has flipped he can't be targeted, but can be attacked: keep a "
            "Protector ready for the big blow."
        ),
    ),
    bosses.RELIQUARY: Briefing(
        Message(
            "Killing the three Fragments wakes three Essences in a row. Suffering attacks for 15. Desire deals back "
            "all damage that it is dealt, to whoever dealt it. Anger attacks for 10, and for 5 more every turn."
        ),
        Message(
            "Against Suffering everyone is a Protector, so keep a small ally ready. Hit Desire with allies, and not "
            "with a wounded hero or its spells. Then kill Anger at once."
        ),
    ),
    bosses.SHAHRAZ: Briefing(
        Message(
            "Her attack hits three characters for 4. At 15 damage she flips: then each resource that she spends "
            "deals 1 damage to every hero and ally, at any time."
        ),
        Message("Look at her ready resources before you pass 14 damage, and then deal the rest in one go."),
    ),
    bosses.COUNCIL: Briefing(
        Message(
            "The four members fight on even with fatal damage, until all four have it together. Each turn Zerevor "
            "blasts a whole party and Malande heals one of them. There is no threat level now."
        ),
        Message(
            "Gathios takes only 1 from each hit, so hit him often. Veras can't be attacked or targeted, but he must "
            "attack: meet him with a Protector or a weapon, or use a card that hits every ally."
        ),
    ),
    bosses.BETRAYER: Briefing(
        Message(
            "He attacks for 10, or else heals 15 or deals 3 to everyone, by turns. Each turn brings a lasting event, "
            "and one takes 5 health from every hero. With all five in play he deals 20 to every hero each turn."
        ),
        Message(
            "You have five of his turns to deal him 50. Keep every hero above 10 health, and a Protector ready. While "
            "he is ready, he can use his power in your turn too."
        ),
    ),
}

SUMMARY: Final = (
    Topic(
        Message("Nine bosses in a row"),
        Message(
            "Nothing is healed or reset between bosses. The raiders win when the ninth dies, and the Boss wins when "
            "every raider is out."
        ),
    ),
    Topic(
        Message("Minions and events"),
        Message(
            "The Boss's resources are one Minion for each of its turns, and the events that came with the boss. When "
            "that boss dies its events happen one by one, and then the Minions enter play with the next boss. Raiders "
            "can't interrupt or touch an event."
        ),
    ),
    Topic(
        Message("Threat"),
        Message(
            "As your turn ends, you destroy resources until you have no more than the boss's threat level. It starts "
            "at 4 and rises by 1 with each boss. The last two have none."
        ),
    ),
)
