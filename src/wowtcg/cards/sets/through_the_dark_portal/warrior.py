"""Through the Dark Portal: Warrior cards."""

from wowtcg.powers import WARRIOR, YOUR_HERO, ability, additional_cost, draw, put_damage, start_of_turn, when

CARDS = [
    ability(
        "Bloodrage",
        "TDP-116",
        cost=5,
        classes=WARRIOR,
        talents=("Protection",),
        effect=draw(2),
        powers=[additional_cost(put_damage(2, YOUR_HERO))],
        ongoing=[when(start_of_turn(), put_damage(1, YOUR_HERO), draw(1))],
    ),
]
