"""Heroes of Azeroth: abilities of several classes or none."""

from wowtcg.powers import *

CARDS = [
    ability(
        "Face Smash",
        "HOA-150",
        cost=4,
        instant=True,
        faction=ALLIANCE,
        effect=this_turn(target(ALLY), power(ACTIVATE, effect=destroy(target(ALLY)))),
    ),
    ability("From the Shadows", "HOA-151", cost=5, faction=ALLIANCE, ongoing=[has(ALLY, ELUSIVE)]),
    ability("Sneak", "HOA-152", cost=1, instant=True, faction=ALLIANCE, effect=this_turn(target(ALLY), ELUSIVE)),
    ability("Into the Fray", "HOA-153", cost=1, faction=HORDE, effect=this_turn(target(ALLY & YOURS), FEROCITY)),
    ability("Lust for Battle", "HOA-154", cost=4, faction=HORDE, ongoing=[has(ALLY, FEROCITY)]),
    ability(
        "Skewer",
        "HOA-155",
        cost=4,
        instant=True,
        faction=HORDE,
        effect=[first(choose(ALLY & YOURS)), deal(atk_of(CHOSEN), MELEE, target(ALLY), by=CHOSEN)],
    ),
    ability("Burn Away", "HOA-156", cost=3, effect=destroy(target(ABILITY))),
    ability("Call the Spirit", "HOA-157", cost=2, effect=to_hand(target(ALLY & IN_YOUR_GRAVEYARD))),
    ability("Caught Off-Guard", "HOA-158", cost=1, instant=True, effect=this_turn(target(CHARACTER), stats(-2))),
    ability("Exhaustion", "HOA-159", cost=2, instant=True, effect=exhaust(target(ALLY))),
    ability("Fall Back", "HOA-160", cost=2, instant=True, effect=to_hand(target(ALLY & YOURS))),
    ability("Guard Duty", "HOA-161", cost=2, instant=True, effect=attach(target(ALLY)), ongoing=[has(HOST, PROTECTOR)]),
    ability(
        "Interest You in a Pint?", "HOA-162", cost=3, effect=attach(target(ALLY)), ongoing=[has(HOST, CANT_ATTACK)]
    ),
    ability(
        "Lie in Wait",
        "HOA-163",
        cost=1,
        instant=True,
        effect=[this_turn(target(ALLY), stats(1)), this_turn(target(ALLY, slot=2), stats(-1))],
    ),
    ability(
        "On Your Feet",
        "HOA-164",
        cost=3,
        instant=True,
        powers=[play_only(OPPONENTS_TURN)],
        effect=[ready(target(ALLY & YOURS)), this_turn(TARGET, PROTECTOR)],
    ),
    ability("Quick Strike", "HOA-165", cost=3, instant=True, effect=deal(2, MELEE, target(CHARACTER))),
    ability("Rally the Troops", "HOA-166", cost=3, instant=True, effect=this_turn(ALLY & YOURS, stats(1))),
    ability(
        "Rise to the Challenge",
        "HOA-167",
        cost=15,
        effect=[attach(YOUR_HERO), remove_damage(ALL, YOUR_HERO), fill_hand()],
        ongoing=[has(HOST, stats(health=10))],
    ),
    ability("Shattering Blow", "HOA-168", cost=4, effect=destroy(target(EQUIPMENT))),
    ability(
        "Spirit Healer",
        "HOA-169",
        cost=8,
        ongoing=[
            when(
                end_of_turn(PLAYER),
                by(THAT, may(put_into_play(choose(ALLY & IN_YOUR_GRAVEYARD), damage=minus(health_of(IT), 1)))),
            )
        ],
    ),
    ability(
        "Sudden Reversal",
        "HOA-170",
        cost=1,
        instant=True,
        effect=this_turn(target(ALLY), stats(4), while_=is_(IT, DEFENDING)),
    ),
    ability("Vanquish", "HOA-171", cost=4, effect=destroy(target(ALLY))),
    ability("Withdraw", "HOA-172", cost=3, instant=True, effect=to_hand(target(ALLY))),
]
