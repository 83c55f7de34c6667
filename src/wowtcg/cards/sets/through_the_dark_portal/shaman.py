"""Through the Dark Portal: Shaman cards."""

from wowtcg.powers import MELEE, PROTECTOR, SHAMAN, create, enters_play, token, totem, when

CARDS = [
    totem(
        "Earth Elemental Totem",
        "TDP-92",
        cost=2,
        instant=True,
        health=1,
        classes=SHAMAN,
        tags=("Earth Totem (1)",),
        talents=("Enhancement",),
        deals=MELEE,
        ongoing=[when(enters_play(), create(token("Earth Elemental", atk=2, health=2, powers=[PROTECTOR])))],
    ),
]
