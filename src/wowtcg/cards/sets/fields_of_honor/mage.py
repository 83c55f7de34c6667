"""Fields of Honor: Mage cards."""

from wowtcg.powers import *

CARDS = [
    ability(
        "Brittilize",
        "FOH-33",
        cost=2,
        classes=MAGE,
        talents=("Frost",),
        ongoing=[
            when(enters_play(), may(destroy(target(ARMOR)))),
            power(destroy(THIS), effect=[deal(2, FROST, target(CHARACTER)), this_turn(DAMAGED_THIS_WAY, CANT_ATTACK)]),
        ],
    ),
    ability(
        "Everlasting Cold",
        "FOH-34",
        cost=1,
        classes=MAGE,
        talents=("Frost",),
        effect=attach(target(CHARACTER)),
        ongoing=[when(start_of_turn(), deal(either(1, 2, not_(is_(HOST, ATTACKED_LAST_TURN))), FROST, HOST))],
    ),
    ability(
        "Ice Barbs",
        "FOH-35",
        cost=3,
        classes=MAGE,
        talents=("Frost",),
        ongoing=[has(OPPONENT, cant_draw_unless(pay(1)))],
    ),
    ability(
        "Icy Veins",
        "FOH-36",
        cost=4,
        classes=MAGE,
        tags=("Talent",),
        talents=("Frost",),
        requires=("Frost",),
        ongoing=[
            has(YOU, SKIPS_DRAW_STEP),
            when(
                start_of_turn(), targeting(target(OPPONENT)), deal(5, FROST, choose(CHARACTER & of(TARGET), by=TARGET))
            ),
        ],
    ),
    ability(
        "Nether Fissure",
        "FOH-37",
        cost=4,
        instant=True,
        classes=MAGE,
        talents=("Arcane",),
        powers=[has(THIS, CANT_BE_INTERRUPTED, from_zone=CHAIN)],
        effect=interrupt(target(ON_CHAIN)),
    ),
    ability(
        "Roaring Blaze",
        "FOH-38",
        cost=5,
        classes=MAGE,
        talents=("Fire",),
        effect=deal(per(1, IN_YOUR_HAND), FIRE, ALLY & OPPOSING),
    ),
    ability(
        "Set Ablaze",
        "FOH-39",
        cost=X,
        classes=MAGE,
        talents=("Fire",),
        ongoing=[
            as_(enters_play(), add_counters("burn", X)),
            when(
                start_of_turn(),
                destroy((ALLY | WEAPON) & OPPOSING & with_cost(exactly(counters("burn")))),
                remove_counters("burn"),
                if_(compare(counters("burn"), exactly(0)), destroy(THIS)),
            ),
        ],
    ),
]
