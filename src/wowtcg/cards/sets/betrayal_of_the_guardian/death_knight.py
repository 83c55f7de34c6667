"""Betrayal of the Guardian: Death Knight cards."""

from wowtcg.powers import *

CARDS = [
    ability(
        "Bone Shield",
        "BOTG-2",
        cost=2,
        classes=DEATH_KNIGHT,
        talents=("Blood",),
        requires=("Blood",),
        ongoing=[
            power(1, ACTIVATE, remove_from_game(choose(ALLY & IN_GRAVEYARD & OPPOSING)), effect=add_counters("bone")),
            has(WEAPON & YOURS, stats(per(1, counters("bone")))),
            has(ARMOR & YOURS, stats(defense=per(1, counters("bone")))),
        ],
    ),
    ability(
        "Corruption of the Ages",
        "BOTG-3",
        cost=4,
        classes=DEATH_KNIGHT,
        talents=("Blood",),
        powers=[RIFT],
        effect=[deal(5, SHADOW, target(HERO)), heal(per(1, DAMAGE_DEALT), YOUR_HERO)],
    ),
    ability(
        "Grim Touch",
        "BOTG-4",
        cost=5,
        classes=DEATH_KNIGHT,
        tags=("Attachment",),
        talents=("Frost",),
        effect=attach(target(ALLY & YOURS)),
        ongoing=[
            has(HOST, assault(per(1, IN_GRAVEYARD & OPPOSING))),
            when(attacks(HOST), by(target(OPPONENT), to_graveyard(top(3)))),
        ],
    ),
    ability(
        "Hand of Dread",
        "BOTG-5",
        cost=3,
        instant=True,
        classes=DEATH_KNIGHT,
        talents=("Unholy",),
        effect=[targeting(target(ALLY)), deal(per(1, IN_GRAVEYARD & of(TARGET)), SHADOW, TARGET)],
    ),
    ability(
        "Soul Pox",
        "BOTG-6",
        cost=2,
        classes=DEATH_KNIGHT,
        tags=("Disease", "Attachment"),
        talents=("Unholy",),
        effect=attach(target(HERO & OPPOSING)),
        ongoing=[when(start_of_turn(), deal(1, SHADOW, HOST)), when(is_destroyed(ALLY & OPPOSING), heal(1, YOUR_HERO))],
    ),
    ability(
        "Timeless Undeath",
        "BOTG-7",
        cost=4,
        classes=DEATH_KNIGHT,
        talents=("Unholy",),
        powers=[ECHO],
        effect=create(token("Ghoul", atk=3, health=3)),
    ),
]
