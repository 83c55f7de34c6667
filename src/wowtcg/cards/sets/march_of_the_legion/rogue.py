"""March of the Legion: Rogue cards."""

from wowtcg.powers import *

CARDS = [
    ability(
        "Adrenaline Rush",
        "MOL-79",
        cost=7,
        classes=ROGUE,
        tags=("Talent",),
        talents=("Combat",),
        requires=("Combat",),
        effect=[ready(RESOURCE & YOURS), fill_hand(), next_time(when(end_of_turn(PLAYER), discard(IN_YOUR_HAND)))],
    ),
    ability(
        "Blind",
        "MOL-80",
        cost=3,
        instant=True,
        classes=ROGUE,
        talents=("Subtlety",),
        effect=this_turn(target(PLAYER), cant_play()),
    ),
    ability(
        "Cheat Death",
        "MOL-81",
        cost=2,
        instant=True,
        classes=ROGUE,
        tags=("Talent",),
        talents=("Subtlety",),
        requires=("Subtlety",),
        effect=[remove_from_game(YOUR_HERO), next_time(as_(turn_begins(), put_into_play(REMOVED, as_it_was=True)))],
    ),
    ability(
        "Head Trauma", "MOL-82", cost=4, classes=ROGUE, talents=("Assassination",), effect=destroy(target(RESOURCE))
    ),
    ability(
        "Hide and Stab",
        "MOL-83",
        cost=1,
        classes=ROGUE,
        tags=("Combo",),
        talents=("Subtlety",),
        ongoing=[
            has(YOUR_HERO, STEALTH),
            when(deals_damage(YOUR_HERO), destroy(THIS)),
            power(destroy(THIS), effect=exhaust(target(CHARACTER))),
        ],
    ),
    ability(
        "Obfuscate",
        "MOL-84",
        cost=1,
        instant=True,
        classes=ROGUE,
        tags=("Combo",),
        talents=("Subtlety",),
        effect=[this_turn(target(CHARACTER), stats(2), while_=is_(IT, ATTACKING)), this_turn(TARGET, STEALTH)],
    ),
    ability(
        "On the Brink",
        "MOL-85",
        cost=1,
        classes=ROGUE,
        tags=("Combo",),
        talents=("Assassination",),
        effect=attach(target(ALLY)),
        ongoing=[when(becomes_exhausted(HOST), destroy(THAT))],
    ),
    ability(
        "Rogue Training",
        "MOL-86",
        cost=1,
        classes=ROGUE,
        talents=("Subtlety",),
        effect=attach(target(ALLY & FRIENDLY)),
        ongoing=[when(deals_damage(HOST, HERO & DEFENDING, COMBAT_DAMAGE), by(controller_of(THAT), discard(1)))],
    ),
    ability(
        "Sprint",
        "MOL-87",
        cost=4,
        instant=True,
        classes=ROGUE,
        talents=("Combat",),
        ongoing=[
            power(
                ACTIVATE,
                effect=choose_one(
                    ready(YOUR_HERO), if_(is_(YOUR_HERO, DEFENDING), remove_from_combat(ALLY & ATTACKING))
                ),
            )
        ],
    ),
    ability(
        "Thick as Thieves",
        "MOL-88",
        cost=5,
        classes=ROGUE,
        talents=("Subtlety",),
        ongoing=[has(ALLY & YOURS & with_keyword("Stealth"), ELUSIVE, UNTARGETABLE)],
    ),
    # The errata make it a Finishing Move.
    ability(
        "Unfair Advantage",
        "MOL-89",
        cost=5,
        classes=ROGUE,
        tags=("Finishing Move",),
        talents=("Subtlety",),
        powers=[finishing_move()],
        effect=by(target(PLAYER), discard(X)),
    ),
    ability(
        "Wound Poison",
        "MOL-90",
        cost=1,
        instant=True,
        classes=ROGUE,
        tags=("Poison",),
        effect=attach(target(CHARACTER & that(deals_damage(YOUR_HERO, IT, COMBAT_DAMAGE)))),
        ongoing=[has(HOST, CANT_BE_HEALED), when(start_of_turn(), deal(1, NATURE, HOST))],
    ),
]
