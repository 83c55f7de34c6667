"""Through the Dark Portal: Mage cards."""

from wowtcg.powers import *

CARDS = [
    ability(
        "Arcane Missiles",
        "TDP-43",
        cost=X,
        classes=MAGE,
        talents=("Arcane",),
        powers=[additional_cost(require(compare(X, at_most(5))))],
        effect=deal(X, ARCANE, target(CHARACTER)),
    ),
    ability(
        "Arcane Power",
        "TDP-44",
        cost=1,
        classes=MAGE,
        tags=("Talent",),
        talents=("Arcane",),
        requires=("Arcane",),
        ongoing=[
            when(
                plays(ABILITY),
                may(pay(1), then=this_turn(YOUR_HERO, deals_more(1, damage(with_=both(THAT, moved(THAT)))))),
            )
        ],
    ),
    ability(
        "Arc of Flame",
        "TDP-45",
        cost=5,
        classes=MAGE,
        talents=("Fire",),
        effect=choose_one(deal(4, FIRE, target(ALLY)), deal(2, FIRE, target(ALLY, 2, slot=2))),
    ),
    ability("Blistering Fire", "TDP-46", cost=1, classes=MAGE, talents=("Fire",), effect=deal(3, FIRE, target(HERO))),
    ability(
        "Conjured Sparkling Water",
        "TDP-47",
        cost=3,
        classes=MAGE,
        talents=("Arcane",),
        ongoing=[
            power(4, destroy(THIS), effect=ready(RESOURCE & YOURS)),
            power(1, effect=by(target(PLAYER), gain_control(THIS)), only=YOUR_TURN),
        ],
    ),
    ability(
        "Dampen Magic",
        "TDP-48",
        cost=2,
        instant=True,
        classes=MAGE,
        talents=("Arcane",),
        effect=attach(target(CHARACTER & FRIENDLY)),
        ongoing=[has(HOST, prevent(1, damage(with_=ABILITY)))],
    ),
    ability(
        "Deep Freeze",
        "TDP-49",
        cost=2,
        classes=MAGE,
        talents=("Frost",),
        effect=[attach(target(ALLY)), deal(2, FROST, TARGET)],
        ongoing=[has(HOST, CANT_ATTACK)],
    ),
    ability(
        "Evocation",
        "TDP-50",
        cost=1,
        classes=MAGE,
        talents=("Arcane",),
        ongoing=[power(2, effect=draw(1)), when(card_leaves_hand(), destroy(THIS))],
    ),
    ability(
        "Ice Block",
        "TDP-51",
        cost=2,
        instant=True,
        classes=MAGE,
        tags=("Talent",),
        talents=("Frost",),
        requires=("Frost",),
        ongoing=[has(YOUR_HERO, prevent()), has(YOU, cant_play()), when(start_of_turn(), destroy(THIS))],
    ),
    ability(
        "Mana Shield",
        "TDP-52",
        cost=2,
        instant=True,
        classes=MAGE,
        talents=("Arcane",),
        ongoing=[power(X, ACTIVATE, effect=this_turn(YOUR_HERO, prevent_next(X, COMBAT_DAMAGE, ALLY)))],
    ),
    ability("Scorch", "TDP-53", cost=0, classes=MAGE, talents=("Fire",), effect=deal(1, FIRE, target(CHARACTER))),
    ability(
        "Spellsteal",
        "TDP-54",
        cost=3,
        classes=MAGE,
        talents=("Arcane",),
        effect=[
            gain_control(target(ABILITY)),
            if_(is_(TARGET, attached_to(CHARACTER)), may(attach(choose(CHARACTER), TARGET))),
        ],
    ),
]
