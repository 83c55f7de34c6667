"""The other cards of a position. Each has a real card's printed facts and one plain power, its role.

So a proof depends on no other card's powers, while a description that fits no real card finds nothing here either.
"""

from functools import cache, lru_cache

from support.probing.twins import reprinted

from wowtcg import powers as w
from wowtcg.engine import terms, topics
from wowtcg.engine.tree.power import Keyword

ANY_PERMANENT = w.ALLY | w.ABILITY | w.EQUIPMENT
RECRUIT = w.token("Peasant", atk=1, health=1)

ROLES = {
    "bolt": lambda types: w.deal(2, types, w.target(w.CHARACTER)),
    "blast": lambda types: w.deal(6, types, w.target(w.CHARACTER)),
    "sweep": lambda types: w.deal(1, types, w.CHARACTER),
    "heal": lambda _: w.heal(2, w.target(w.CHARACTER)),
    "shield": lambda _: w.this_turn(w.CHARACTER, w.prevent(1)),
    "pump": lambda _: w.this_turn(w.target(w.CHARACTER), w.stats(2, 2)),
    "destroy": lambda _: w.destroy(w.target(ANY_PERMANENT | w.RESOURCE)),
    "bounce": lambda _: w.to_hand(w.target(ANY_PERMANENT)),
    "banish": lambda _: w.remove_from_game(w.target(ANY_PERMANENT)),
    "steal": lambda _: w.gain_control(w.target(ANY_PERMANENT)),
    "exhaust": lambda _: w.exhaust(w.target(w.CARD)),
    "ready": lambda _: w.ready(w.CARD & w.YOURS),
    "draw": lambda _: w.draw(2),
    "discard": lambda _: w.by(w.target(w.PLAYER), w.discard(2)),
    "mill": lambda _: w.by(w.PLAYER, w.to_graveyard(w.top(3))),
    "reveal": lambda _: [w.reveal(w.top(3)), w.reveal(w.IN_YOUR_HAND)],
    "raise": lambda _: w.to_hand(w.target(w.IN_GRAVEYARD)),
    "exhume": lambda _: w.remove_from_game(w.target(w.IN_GRAVEYARD)),
    "interrupt": lambda _: w.interrupt(w.target(w.ON_CHAIN)),
    "summon": lambda _: w.create(RECRUIT),
    "roll": lambda _: [w.roll_die(), w.put_damage(w.ROLL, w.YOUR_HERO)],
    "turn": lambda _: w.flip(w.target(w.HERO | w.RESOURCE)),
}
HARMFUL = ("bolt", "blast", "sweep")

# The roles that bring about, or run into, what a power watches.
STIRRING = {
    "bolt": "DAMAGED TARGETED WOULD_DEAL WOULD_BE_DEALT CANT_BE_TARGETED MUST_BE_TARGETED TARGET_COST CANT_DEAL "
    "CANT_BE_DAMAGED PREVENTED TARGETS_AT_RANDOM MAY_USE_ARMOR",
    "blast": "DAMAGED DESTROYED WOULD_BE_DEALT CANT_DIE_OF_DAMAGE WOULD_MOVE",
    "sweep": "DAMAGED WOULD_DEAL WOULD_BE_DEALT CANT_BE_DAMAGED",
    "heal": "HEALED WOULD_HEAL WOULD_BE_HEALED CANT_BE_HEALED",
    "shield": "PREVENTED WOULD_DEAL",
    "destroy": "DESTROYED LEFT MOVED WOULD_MOVE CANT_BE_DESTROYED CANT_LEAVE_PLAY CANT_LEAVE_UNHARMED",
    "bounce": "LEFT MOVED CANT_LEAVE_UNHARMED",
    "banish": "MOVED CANT_BE_REMOVED",
    "steal": "CONTROL_CHANGED CONTROLLER",
    "exhaust": "EXHAUSTED CANT_BE_EXHAUSTED_BY CANT_EXHAUST",
    "ready": "READIED CANT_READY",
    "draw": "DREW WOULD_DRAW CANT_DRAW HAND_SIZE SKIPPED_DRAW",
    "discard": "DISCARDED LEFT_HAND CANT_DISCARD DISCARDS_AT_RANDOM WOULD_MOVE",
    "mill": "MOVED WOULD_MOVE",
    "reveal": "REVEALED",
    "exhume": "MOVED CANT_LEAVE_GRAVEYARD CANT_BE_REMOVED",
    "interrupt": "INTERRUPTED CANT_BE_INTERRUPTED",
    "summon": "ENTERED",
    "roll": "MAY_FIX_DIE",
    "turn": "FLIPPED",
}


def roles_for(watched):
    names = {topics.NAMES[topic].upper() for topic in watched}
    return [role for role, stirred in STIRRING.items() if names.intersection(stirred.split())]


@cache
def _role(role, types, way):
    """The action and the powers that give a card its role."""
    effect = ROLES[role](w.DamageType(types))
    made = {
        "plain": lambda: w.ally("", ""),
        "effect": lambda: w.ability("", "", effect=effect),
        "activate": lambda: w.ally("", "", powers=[w.power(w.ACTIVATE, effect=effect)]),
        "pay": lambda: w.ally("", "", powers=[w.power(2, effect=effect, once_per_turn=True)]),
        "flip": lambda: w.ally("", "", powers=[w.power(1, w.FLIP, effect=effect)]),
        "reward": lambda: w.quest("", "", pay=2, reward=effect),
    }[way]()
    return made.action.effect, made.powers


@lru_cache(maxsize=20_000)
def prop(real, role, types, way):
    """`way` is how it plays its role. A card that attaches keeps what it attaches to."""
    effect, powers = _role(role, types, way)
    if real.hosting is not None:
        effect = w.attach(w.target(w.CHARACTER if real.hosts & terms.CHARACTER else w.CARD))
    keywords = [power for power in real.powers if isinstance(power, Keyword) and power.name != "Finishing Move"]
    powers = (*keywords, *powers)
    played = w.ability("", "", cost=w.X if real.action.x_resources else real.cost, effect=effect, powers=list(powers))
    key = f"{real.key} as {role}"
    return reprinted(
        real,
        key=key,
        action=played.action,
        powers=powers,
        hosting=played.hosting,
        hosts=played.hosts,
        back=real.back and reprinted(real.back, powers=()),
    )


@cache
def aura(keyword, subject):
    return w.ability(f"Aura of {keyword.name}", f"aura of {keyword.name}", ongoing=[w.has(subject, keyword)])


def ways(real):
    if real.kinds & terms.QUEST:
        return ["reward"]
    if real.back is not None:
        return ["plain", "flip"]
    if real.kinds & terms.LOCATION:
        return ["activate"]
    return ["plain", "plain", "activate", "pay"] if real.stays else ["effect"]
