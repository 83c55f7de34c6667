"""What the table tells the raiders of each boss."""

from typing import Final

from wowtcg.message import Message
from wowtcg.raids.base.spec import BadgeKind, Briefing, Topic
from wowtcg.raids.molten_core import bosses

BOSSES: Final = {
    bosses.LUCIFRON: Briefing(
        Message(
            "From his third turn on, he deals 6 damage to every hero each turn. His two guards turn your ready "
            "allies against your own hero."
        ),
        Message(
            "Kill him before his third turn. Whenever a boss dies, the Boss's resources become allies, and the next "
            "boss comes on the Boss's turn. So long fights cost you twice."
        ),
    ),
    bosses.MAGMADAR: Briefing(
        Message(
            "He attacks a hero for 5, and from his second turn for 10. His rune rolls a die against you each turn."
        ),
        Message(
            "Keep a Protector ready. Once he has flipped, pay 1 and exhaust a Hunter in your turn to flip him back."
        ),
    ),
    bosses.GEHENNAS: Briefing(
        Message(
            "Nothing of yours can be healed while he lives. By turns, he deals 3 to a hero and makes it discard, or "
            "1 to every ally. His Flamewakers can destroy equipment."
        ),
        Message("Keep your healing for later, and kill him quickly: he has only 11 health."),
    ),
    bosses.GARR: Briefing(
        Message(
            "Eight Firesworn come with him, and each burns its killer for 1. With four or fewer left he hits for 6, "
            "and can blow each up for 2 damage to a whole party. His rune destroys your abilities each turn."
        ),
        Message("Hold back ongoing abilities. Kill him first, and then sweep the Firesworn away."),
    ),
    bosses.GEDDON: Briefing(
        Message(
            "He cuts you to five resources, and burns everyone each turn for 1 per resource of his. The Bomb and its "
            "party take 5. With 12 or more damage he can explode at any moment, for 12 to every hero and ally."
        ),
        Message("Stop at 11 damage, and then finish him with one blow of 4 or more."),
    ),
    bosses.SHAZZRAH: Briefing(
        Message(
            "His rune interrupts every ability that you play. Once a round he can blink onto a party, and may deal "
            "5 damage to one or two of its characters."
        ),
        Message("Play no abilities until he is dead. Allies and weapons work as usual."),
    ),
    bosses.SULFURON: Briefing(
        Message(
            "Your allies have 2 less ATK. His four Priests each heal 4 a turn, and he attacks for 4, or 8 once flipped."
        ),
        Message("Deal him all 10 damage within one round, with abilities, weapons and your largest allies."),
    ),
    bosses.GOLEMAGG: Briefing(
        Message(
            "His two Core Ragers protect him, hit for 5, and can't be destroyed. If his turn starts with 15 or more "
            "damage on him, he flips, and deals 5 to whatever harms him."
        ),
        Message("Draw the Ragers out with small attackers, or go past them with abilities. They leave when he dies."),
    ),
    bosses.MAJORDOMO: Briefing(
        Message(
            "He can't be killed. His four Healers each deal 1 to a whole party every turn. From his second turn, "
            "either your allies or your abilities deal no damage for a round; a sign beside him says which."
        ),
        Message("Destroy every one of the Boss's allies, Healers first. Then Ragnaros wakes."),
    ),
    bosses.RAGNAROS: Briefing(
        Message(
            "He attacks a hero for 10, with a new deck that can burn a whole party for each blow that you deal him. "
            "Fire can't harm him. With three resources he submerges for a round, and sends eight Sons of Flame."
        ),
        Message(
            "While he is Submerged, heal and clear his allies; killing the last Son brings him up early. Keep "
            "Protectors ready, and deal him 50 damage before his resources and runes come to fifteen."
        ),
    ),
}

SUMMARY: Final = (
    Topic(
        Message("The way through Molten Core"),
        Message(
            "Lucifron comes first, then three of the seven rune bosses at random, or all in a full clear, then "
            "Majordomo Executus and Ragnaros. Nothing is reset on the way, and the fallen do not return."
        ),
    ),
    Topic(
        Message("Minions and runes"),
        Message(
            "Each turn a face-down Minion becomes the Boss's resource. When a boss dies, they all become allies, "
            "which leave play only by being destroyed. A rune's power ends with its boss, but it still pays costs."
        ),
    ),
)

BADGES: Final = {
    "runes": BadgeKind(
        Message("Runes"),
        Message("Each rune boss brings a rune, which pays costs like a resource. Majordomo Executus follows the last."),
    ),
    "doom": BadgeKind(
        Message("Turns until doom"),
        Message("From his third turn on, Lucifron ends each turn by dealing 6 damage to every hero."),
        "bad",
    ),
    "bomb": BadgeKind(
        Message("The Bomb"),
        Message("If Baron Geddon is alive as his turn starts, he deals 5 fire damage to this hero and its allies."),
        "bad",
    ),
    "blast": BadgeKind(
        Message("Damage to explode"),
        Message("With 12 or more damage, Baron Geddon can flip and explode, for 12 damage to every hero and ally."),
        "bad",
    ),
    "silence": BadgeKind(
        Message("Abilities are interrupted"),
        Message("Shazzrah's rune interrupts every ability that a raider plays."),
        "bad",
    ),
    "volcano": BadgeKind(
        Message("Volcanic Lair: resources to kill"),
        Message(
            "If the Boss starts a turn with five resources, Volcanic Lair destroys a hero. Destroy it, or the boss."
        ),
        "bad",
    ),
    "blunt_allies": BadgeKind(
        Message("Allies deal no damage"),
        Message("Until the Boss's next turn, all damage from raiders' allies is prevented."),
        "bad",
    ),
    "blunt_abilities": BadgeKind(
        Message("Abilities deal no damage"),
        Message("Until the Boss's next turn, all damage with raiders' abilities is prevented."),
        "bad",
    ),
    "submerged": BadgeKind(
        Message("Submerged"),
        Message(
            "Ragnaros can't be harmed or play cards. He rises as his turn starts, or when the last Son of Flame goes."
        ),
        "cold",
    ),
    "fury": BadgeKind(
        Message("Resources and runes to kill the raid"),
        Message("With fifteen, he can play Fury of the Firelord, which deals 50 damage to every hero and ally."),
        "warm",
    ),
}
