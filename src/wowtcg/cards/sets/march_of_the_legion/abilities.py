"""March of the Legion: abilities."""

from wowtcg.powers import *

CARDS = [
    ability("Bling", "MOL-127", cost=1, ongoing=[has(YOU, tag_limit("Ring", 10))]),
    ability(
        "Kiting",
        "MOL-128",
        cost=4,
        instant=True,
        effect=attach(target(ALLY)),
        ongoing=[power(1, effect=this_turn(target(CHARACTER), cant_deal(COMBAT_DAMAGE, HOST)), once_per_turn=True)],
    ),
    ability(
        "Meeting Stone",
        "MOL-129",
        cost=10,
        ongoing=[power(ACTIVATE, exhaust(choose(ALLY & YOURS, 2)), effect=search(ALLY, put_into_play(FOUND)))],
    ),
    ability("Paper Airplane", "MOL-130", cost=1, effect=to_top(THIS, of=target(PLAYER))),
    ability(
        "Thundering Footsteps",
        "MOL-131",
        cost=8,
        powers=[additional_cost(say())],
        effect=create(token("Mechanical", atk=10, health=10, name="Fel Reaver")),
    ),
]
