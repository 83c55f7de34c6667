"""Fires of Outland: Rogue cards."""

from wowtcg.powers import *

CARDS = [
    ability(
        "Anesthetic Poison",
        "FOO-64",
        cost=1,
        instant=True,
        classes=ROGUE,
        tags=("Poison",),
        effect=attach(target(CHARACTER & that(deals_damage(YOUR_HERO, IT, COMBAT_DAMAGE)))),
        ongoing=[when(becomes_exhausted(HOST), by(controller_of(THAT), discard(1)))],
    ),
    ability(
        "Deadly Brew",
        "FOO-65",
        cost=2,
        classes=ROGUE,
        talents=("Assassination",),
        effect=[
            first(choose(tagged("Poison") & attached_to(CHARACTER))),
            search(same_name_as(CHOSEN), put_into_play(FOUND, attached_to=host_of(CHOSEN))),
        ],
    ),
    # The errata make it a Finishing Move.
    ability(
        "Envenom",
        "FOO-66",
        cost=3,
        instant=True,
        classes=ROGUE,
        tags=("Finishing Move",),
        talents=("Assassination",),
        powers=[finishing_move()],
        effect=deal(either(X, per(2, X), there_is(tagged("Poison") & attached_to(TARGET))), NATURE, target(CHARACTER)),
    ),
    ability(
        "Filthy Tricks",
        "FOO-67",
        cost=6,
        classes=ROGUE,
        tags=("Combo",),
        talents=("Assassination",),
        ongoing=[has(IN_YOUR_GRAVEYARD, also_tagged("Combo"))],
    ),
    ability(
        "Garrote",
        "FOO-68",
        cost=1,
        instant=True,
        classes=ROGUE,
        talents=("Assassination",),
        powers=[play_only(is_(YOUR_HERO, with_keyword("Stealth")))],
        effect=attach(target(CHARACTER)),
        ongoing=[
            when(start_of_turn(), deal(1, MELEE, HOST), this_turn(controller_of(DAMAGED_THIS_WAY), cant_play(ABILITY)))
        ],
    ),
    ability(
        "Jackknife",
        "FOO-69",
        cost=3,
        classes=ROGUE,
        tags=("Combo",),
        talents=("Assassination",),
        effect=[
            targeting(target(CHARACTER, up_to=2)),
            deal(3, MELEE, nth(1)),
            if_(there_is(tagged("Dagger") & YOURS), deal(3, MELEE, nth(2))),
        ],
    ),
    ability(
        "Mutilate",
        "FOO-70",
        cost=2,
        instant=True,
        classes=ROGUE,
        tags=("Combo", "Talent"),
        talents=("Assassination",),
        requires=("Assassination",),
        effect=deal(plus(1, atk_of(tagged("Dagger") & YOURS)), MELEE, target(CHARACTER)),
    ),
    ability(
        "Pick Pocket",
        "FOO-71",
        cost=1,
        classes=ROGUE,
        talents=("Subtlety",),
        effect=[name_a_card(), by(target(OPPONENT), reveal(IN_YOUR_HAND), discard(IN_YOUR_HAND & OF_CHOSEN_NAME))],
    ),
    ability(
        "Surprise Attacks",
        "FOO-72",
        cost=1,
        classes=ROGUE,
        tags=("Talent",),
        talents=("Combat",),
        requires=("Combat",),
        ongoing=[has(WEAPON & YOURS & tagged("Melee"), stats(1)), has(YOUR_HERO, deals_unpreventable(COMBAT_DAMAGE))],
    ),
]
