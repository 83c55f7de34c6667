"""The Hunt for Illidan: Druid cards."""

from wowtcg.powers import *

CARDS = [
    ability(
        "Brace or Mace",
        "HFI-25",
        cost=1,
        instant=True,
        classes=DRUID,
        talents=("Restoration",),
        effect=choose_one(heal(4, target(HERO)), attach(target(ALLY, slot=2))),
        ongoing=[has(HOST, stats(1, 1))],
    ),
    ability(
        "Energize",
        "HFI-26",
        cost=3,
        instant=True,
        classes=DRUID,
        talents=("Restoration",),
        effect=by(target(PLAYER), draw(2)),
    ),
    ability(
        "Feral Energy",
        "HFI-27",
        cost=2,
        classes=DRUID,
        talents=("Feral",),
        ongoing=[
            when(
                provided(
                    deals_damage(YOUR_HERO, HERO & DEFENDING, COMBAT_DAMAGE), there_is(tagged("Cat Form") & YOURS)
                ),
                may(pay(1), then=by(controller_of(THAT), discard(1))),
            )
        ],
    ),
    ability(
        "Ferociousness",
        "HFI-28",
        cost=1,
        instant=True,
        classes=DRUID,
        tags=(
            "Bear Form",
            "Form (1)",
        ),
        talents=("Feral",),
        ongoing=[when(protects(YOUR_HERO), draw(1)), has(YOUR_HERO, BEAR_FORM)],
    ),
    ability(
        "Furor",
        "HFI-29",
        cost=3,
        classes=DRUID,
        tags=("Talent",),
        talents=("Restoration",),
        requires=("Restoration",),
        ongoing=[when(plays(tagged("Form")), may(ready(choose(RESOURCE & YOURS, up_to=x_is(cost_of(THAT))))))],
    ),
    ability(
        "Insect Swarm",
        "HFI-30",
        cost=1,
        classes=DRUID,
        tags=("Talent",),
        talents=("Balance",),
        requires=("Balance",),
        effect=[attach(target(CHARACTER)), deal(2, NATURE, TARGET)],
        ongoing=[has(HOST, stats(-2))],
    ),
    ability(
        "Rebirth",
        "HFI-31",
        cost=5,
        instant=True,
        classes=DRUID,
        talents=("Restoration",),
        effect=if_(
            is_(target(ALLY & IN_YOUR_GRAVEYARD), with_cost(at_most(count(RESOURCE & YOURS)))), put_into_play(TARGET)
        ),
    ),
    ability(
        "Rotten to the Spore",
        "HFI-32",
        cost=5,
        classes=DRUID,
        talents=("Balance",),
        effect=[targeting(target(OPPONENT, slot=2)), exhaust(target(ALLY & of(TARGET_2), up_to=ALL))],
        ongoing=[has(remembered(TARGET), CANT_READY_IN_READY_STEP)],
    ),
    ability(
        "Stormfire",
        "HFI-33",
        cost=3,
        classes=DRUID,
        talents=("Balance",),
        effect=[deal(3, ARCANE, target(CHARACTER)), draw(1)],
    ),
    ability(
        "Typhoon",
        "HFI-34",
        cost=4,
        classes=DRUID,
        talents=("Balance",),
        ongoing=[
            as_(enters_play(), add_counters("wind", 2)),
            has(CHARACTER & OPPOSING, CANT_ATTACK, CANT_PROTECT),
            when(start_of_turn(), remove_counters("wind"), if_(compare(counters("wind"), exactly(0)), destroy(THIS))),
        ],
    ),
]
