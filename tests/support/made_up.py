"""Cards made up in the card language, for a rule that no real card shows on its own."""

from itertools import count

from wowtcg import powers as p

_numbers = count()


def _made(build, name, **facts):
    return build(name, f"made-up:{name}:{next(_numbers)}.", **facts)


def body(atk=1, health=1, *powers, name="Body", **facts):
    return _made(p.ally, name, atk=atk, health=health, powers=list(powers), **{"deals": p.MELEE, **facts})


def spell(*effects, name="Spell", **facts):
    """An instant ability, free unless it is given a cost."""
    return _made(p.ability, name, effect=list(effects), instant=True, **facts)


def aura(*powers, name="Aura", **facts):
    return _made(p.ability, name, ongoing=list(powers), **facts)


def blade(atk=1, *powers, tags=("Melee (1)",), name="Blade", **facts):
    return _made(p.weapon, name, atk=atk, powers=list(powers), tags=tags, **{"deals": p.MELEE, **facts})


def plate(defense=1, *powers, name="Plate", **facts):
    return _made(p.armor, name, defense=defense, powers=list(powers), **facts)


def bolt(size, types=p.FIRE, **facts):
    return spell(p.deal(size, types, p.target(p.CHARACTER)), **facts)


def give(*parts):
    """Target ally has these this turn."""
    return spell(p.this_turn(p.target(p.ALLY), *parts))


def for_your_hero(*parts):
    return aura(p.has(p.YOUR_HERO, *parts))


BOUNCE = spell(p.to_hand(p.target(p.ALLY)), name="Bounce")
DISPEL = spell(p.destroy(p.target(p.ABILITY)), name="Dispel")
