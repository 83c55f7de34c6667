"""Icecrown: quests."""

from wowtcg.powers import *

CARDS = [
    quest(
        "A Proper String",
        "ICE-203",
        classes=HUNTER,
        pay=2,
        reward=this_turn(CHARACTER & YOURS, LONG_RANGE),
        only=YOUR_TURN,
    ),
    quest("Rituals of Power", "ICE-204", classes=MAGE, pay=1, reward=this_turn(target(CARD & OPPOSING), LOSES_POWERS)),
    quest("Spirit Totem", "ICE-205", classes=SHAMAN, pay=2, reward=ready(target((ALLY | WEAPON) & YOURS))),
    quest(
        "Army of the Damned",
        "ICE-206",
        requires=("Scourge",),
        pay=[
            X,
            require(compare(X, EVEN)),
            require(compare(X, at_least(2))),
            require(
                there_is(
                    ALLY
                    & YOURS
                    & tagged("Scourge")
                    & where(compare(per(2, ALLY & YOURS & same_name_as(IT)), at_least(X)))
                )
            ),
        ],
        reward=draw(over(X, 2)),
    ),
    quest(
        "All Things in Good Time",
        "ICE-207",
        reputation="Nerubian",
        pay=one_of(pay(8), [discard(choose(kind & IN_YOUR_HAND)) for kind in (ABILITY, ALLY, EQUIPMENT)]),
        reward=draw(3),
    ),
    quest(
        "Tirion's Gambit",
        "ICE-208",
        reputation="Argent Crusade",
        pay=1,
        reward=[reveal(top(3)), to_hand(choose((tagged("Unique")) & among(REVEALED))), to_bottom(THE_REST)],
    ),
    quest("The Boon of A'dal", "ICE-209", pay=7, reward=draw(3), only=OPPONENTS_TURN),
    quest("The Boon of Alexstrasza", "ICE-210", pay=4, reward=draw(2), only=OPPONENTS_TURN),
    quest("The Boon of Remulos", "ICE-211", pay=2, reward=draw(1), only=OPPONENTS_TURN),
    quest("Cold Hearted", "ICE-212", pay=3, reward=[draw(1), this_turn(target(ALLY), deals_type(FROST))]),
    quest("Everfrost", "ICE-213", pay=6, reward=[by(target(PLAYER), shuffle_into_deck(IN_YOUR_GRAVEYARD)), draw(2)]),
    quest(
        "A Hero's Burden",
        "ICE-214",
        pay=[1, choose_class()],
        reward=[reveal(top(4)), to_hand(choose(ALLY & OF_CHOSEN_TYPE & among(REVEALED))), to_bottom(THE_REST)],
    ),
    quest("The Last Line of Defense", "ICE-215", pay=destroy(choose(RESOURCE & YOURS)), reward=draw(1), only=YOUR_TURN),
    quest("The Rider of Frost", "ICE-216", pay=4, reward=[draw(1), this_turn(YOU, pays_less_to_complete(1))]),
    quest(
        "The Storm King's Vengeance",
        "ICE-217",
        pay=3,
        reward=[
            reveal(top(3)),
            to_hand(
                choose(((ABILITY | ALLY | EQUIPMENT) & with_cost(at_most(damage_on(YOUR_HERO)))) & among(REVEALED))
            ),
            to_bottom(THE_REST),
        ],
    ),
    quest(
        "That's Abominable!", "ICE-218", pay=3, reward=[draw(2), if_(there_is(IN_YOUR_HAND, at_least(3)), discard(2))]
    ),
]
