"""Modifiers of numbers, types, tags and control. Give them to a subject with `has` or `this_turn`."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Final

from wowtcg.engine import terms, topics
from wowtcg.engine.model.card import Card
from wowtcg.engine.model.state import State
from wowtcg.engine.modifiers import characteristics as now
from wowtcg.engine.modifiers.characteristics import with_counters
from wowtcg.engine.modifiers.in_force import Active
from wowtcg.engine.rules.steps import steps
from wowtcg.engine.tree.nodes import Amount, Effect, Fixed, Selector, walk
from wowtcg.engine.tree.outcome import Outcome
from wowtcg.engine.tree.power import ImposedCost, Kit, Losing, Modifier, Power, Retagging, Tagging
from wowtcg.powers.amounts import Number, amount, is_negative
from wowtcg.powers.groups import ANYTHING, CARD, QUEST, Group, anywhere
from wowtcg.powers.references import THE_CARD_PLAYED
from wowtcg.powers.symbols import DamageType, bits
from wowtcg.powers.tags import known_keyword, known_tag
from wowtcg.powers.traits import tagged

__all__ = [
    "EVERY_CLASS",
    "LOSES_RACES",
    "ONLY_THE_CHOSEN_CLASS",
    "SWITCHES_ATK_AND_HEALTH",
    "YOU_CONTROL",
    "additional",
    "also_a",
    "also_tagged",
    "base_stats",
    "costs_more_to_target",
    "deals_type",
    "doubles",
    "extra_removals",
    "extra_resources",
    "extra_tokens",
    "fixed_stats",
    "hand_size",
    "loses_keywords",
    "loses_tag",
    "may_pay_instead",
    "may_pay_instead_to_strike",
    "opening_hand_size",
    "pays_also_to_attack",
    "pays_also_to_complete",
    "pays_less_to_complete",
    "pays_less_to_play",
    "pays_less_to_use",
    "pays_more_to_complete",
    "pays_more_to_play",
    "pays_to_attack",
    "pays_to_exhaust",
    "stats",
    "stats_become",
    "strikes_for_less",
    "strikes_for_more",
    "tag_limit",
]

# Ranks. Numbers are set, then added to; reductions follow additions (CR 707.1e); doubling comes last (719.4).
SETS: Final = -1
REDUCES: Final = 1
DOUBLES: Final = 2
FIXES: Final = 3


@dataclass(frozen=True, eq=False)
class Stats(Modifier):
    """Adds to ATK, health and DEF or, with `setting`, gives them as though printed. Nothing changes `final` ones."""

    atk: Amount | None
    health: Amount | None
    defense: Amount | None
    setting: bool = False
    final: bool = False
    printed: bool = False  # They are a token's own, and so a copy of it has them too (CR 402.4).

    def topics(self) -> list[int]:
        return [topic for topic in (topics.ATK, topics.HEALTH, topics.DEFENSE) if self.size(topic) is not None]

    def rank(self) -> int:
        return FIXES if self.final else SETS if self.setting else 0

    def size(self, topic: int) -> Amount | None:
        return self.atk if topic == topics.ATK else self.health if topic == topics.HEALTH else self.defense

    def change(self, game: State, active: Active, value: int) -> int:
        if not self.setting:
            return value + active.size(game)
        return active.size(game) if self.final else with_counters(game.focus, active.clause.topic, active.size(game))

    def outcome(self) -> Outcome:
        lowered = [is_negative(size) for size in (self.atk, self.health, self.defense) if size is not None]
        if self.setting or any(lowered) != all(lowered):
            return Outcome.TRANSFORM
        return Outcome.WEAKEN if any(lowered) else Outcome.STRENGTHEN


@dataclass(frozen=True, eq=False)
class NewStats(Stats):
    """It overrides the modifiers and counters that came before it, and later ones add to it (CR 718.1)."""

    def rank(self) -> int:
        return 0

    def locked_in(self, card: Card, topic: int, size: int) -> int:
        return size - with_counters(card, topic, 0)


@dataclass(frozen=True, eq=False)
class Shift(Modifier):
    """Raises or lowers a cost or a limit, for the `other` cards if it names any. Lowering stops at `floor`.

    With `setting`, the limit is raised to the amount rather than by it.
    """

    topic: int
    amount: Amount
    lowers: bool
    other: Selector | None = None
    floor: int = 0
    setting: bool = False

    def topics(self) -> list[int]:
        return [self.topic]

    def rank(self) -> int:
        if self.lowers:
            return REDUCES if self.floor else DOUBLES
        return SETS if self.setting else 0

    def size(self, topic: int) -> Amount | None:
        return self.amount

    def is_locked_in(self) -> bool:
        """Not if it depends on a card that is yet to be played."""
        return isinstance(self.amount, Fixed) or THE_CARD_PLAYED not in walk(self.amount)

    def admits(self, game: State, active: Active, other: Card) -> bool:
        return self.other is None or self.other.matches(game, active.scope, other)

    def change(self, game: State, active: Active, value: int) -> int:
        if not self.lowers:
            return max(value, active.size(game)) if self.setting else value + active.size(game)
        return max(value - active.size(game), min(value, self.floor))

    def outcome(self) -> Outcome:
        more_is_better = self.topic in (
            topics.TARGET_COST,
            topics.HAND_SIZE,
            topics.OPENING_HAND,
            topics.RESOURCES_PER_TURN,
            topics.TAG_LIMIT,
            topics.EXTRA_TOKENS,
        )
        return Outcome.GAIN if more_is_better != self.lowers else Outcome.LOSS


@dataclass(frozen=True, eq=False)
class Retyped(Modifier):
    """Adds card types or damage types. Unless `also`, damage types take the place of the others (CR 205.1c)."""

    topic: int
    types: int
    also: bool

    def topics(self) -> list[int]:
        return [self.topic]

    def change(self, game: State, active: Active, value: int) -> int:
        return value | self.types if self.also else self.types

    def outcome(self) -> Outcome:
        return Outcome.MIXED


@dataclass(frozen=True, eq=False)
class Control(Modifier):
    def topics(self) -> list[int]:
        return [topics.CONTROLLER]

    def change(self, game: State, active: Active, value: int) -> int:
        return active.scope.you

    def outcome(self) -> Outcome:
        return Outcome.LOSS


@dataclass(frozen=True, eq=False)
class DoubleStats(Modifier):
    """It applies after every other modifier of that number (CR 719.4)."""

    numbers: tuple[int, ...]

    def topics(self) -> list[int]:
        return list(self.numbers)

    def rank(self) -> int:
        return DOUBLES

    def change(self, game: State, active: Active, value: int) -> int:
        return value * 2

    def outcome(self) -> Outcome:
        return Outcome.STRENGTHEN


@dataclass(frozen=True, eq=False)
class Reclassed(Retagging):
    def retag(self, game: State, active: Active, tag: str, present: bool) -> bool:
        return tag == game.chosen_word(active.scope) if tag in terms.CLASS_NAMES.values() else present

    def outcome(self) -> Outcome:
        return Outcome.MIXED


@dataclass(frozen=True, eq=False)
class EveryClass(Power):
    def add_to(self, kit: Kit) -> None:
        kit.tags.extend(terms.CLASS_NAMES.values())


ONLY_THE_CHOSEN_CLASS: Final = Reclassed()
"""It has the class that `choose_class` gave, and no other."""
EVERY_CLASS: Final = EveryClass()
"""Among a card's own powers: it has all ten classes, in every zone."""


@dataclass(frozen=True, eq=False)
class Raceless(Retagging):
    def retag(self, game: State, active: Active, tag: str, present: bool) -> bool:
        return present and tag not in terms.RACES

    def outcome(self) -> Outcome:
        return Outcome.MIXED


@dataclass(frozen=True, eq=False)
class SwitchStats(Modifier):
    """Each number is what the other would be without this modifier (CR 712.9)."""

    def topics(self) -> list[int]:
        return [topics.ATK, topics.HEALTH]

    def rank(self) -> int:
        return FIXES

    def change(self, game: State, active: Active, value: int) -> int:
        if any(outer.modifier is self and outer.only == active.only for outer in game.reading[: game.depth - 1]):
            return value
        return now.health(game, game.focus) if active.clause.topic == topics.ATK else now.signed_atk(game, game.focus)

    def outcome(self) -> Outcome:
        return Outcome.TRANSFORM


LOSES_RACES: Final = Raceless()
"""It has no race, but for any that a later modifier gives it."""
SWITCHES_ATK_AND_HEALTH: Final = SwitchStats()
"""Its ATK and its health change places (CR 712.9)."""
YOU_CONTROL: Final = Control()
"""You control the subject."""


def _optional(number: Number | None) -> Amount | None:
    return None if number is None else amount(number)


def stats(atk: Number | None = None, health: Number | None = None, defense: Number | None = None) -> Modifier:
    """+ATK, +health and +DEF, any of them negative. `IT`, within an amount, is the card that has them."""
    return Stats(_optional(atk), _optional(health), _optional(defense))


def base_stats(atk: Number | None = None, health: Number | None = None, defense: Number | None = None) -> Modifier:
    """It has these numbers as though they were printed, and other modifiers add to them."""
    return Stats(_optional(atk), _optional(health), _optional(defense), True)


def stats_become(atk: Number | None = None, health: Number | None = None) -> Modifier:
    """It has these whatever it had before, and only later modifiers add to them."""
    return NewStats(_optional(atk), _optional(health), None, True)


def fixed_stats(atk: Number | None = None, health: Number | None = None) -> Modifier:
    """It has these, and can't gain or lose any."""
    return Stats(_optional(atk), _optional(health), None, True, True)


def doubles(*, atk: bool = False, health: bool = False, defense: bool = False) -> Modifier:
    """These numbers of its are doubled, after every other modifier (CR 719.4)."""
    return DoubleStats(tuple([topics.ATK] * atk + [topics.HEALTH] * health + [topics.DEFENSE] * defense))


def also_a(kind: Group) -> Modifier:
    """It has this card type besides its own."""
    return Retyped(topics.KINDS, kind.kinds, True)


def deals_type(damage_types: DamageType, also: bool = False) -> Modifier:
    """Its ATK has this damage type in place of its own or, with `also`, besides them."""
    return Retyped(topics.DAMAGE_TYPES, bits(damage_types, DamageType), also)


def also_tagged(tag: str = "", limit: int = 0) -> Modifier:
    """It has this tag besides its own, with `limit` as in "Pet (1)". An empty tag is the chosen one."""
    return Tagging(tag and known_tag(tag), True, limit)


def loses_keywords(*names: str) -> Modifier:
    """It loses these keywords and can't have them. With no names, it loses all."""
    return Losing(tuple([known_keyword(name) for name in names]))


def loses_tag(tag: str) -> Modifier:
    """It does not have this tag."""
    return Tagging(known_tag(tag), False)


def pays_less_to_play(less: Number, cards: Group = CARD, minimum: int = 0) -> Modifier:
    """For a player: these cards cost less to play, down to `minimum`."""
    return Shift(topics.PLAY_COST, amount(less), True, anywhere(cards), minimum)


def pays_more_to_play(more: Number, cards: Group = CARD) -> Modifier:
    """For a player: these cards cost more to play."""
    return Shift(topics.PLAY_COST, amount(more), False, anywhere(cards))


def pays_less_to_complete(less: Number, quests: Selector = QUEST, minimum: int = 0) -> Modifier:
    """For a player: these quests cost less to complete, down to `minimum`."""
    return Shift(topics.QUEST_COST, amount(less), True, quests, minimum)


def pays_more_to_complete(more: Number, quests: Selector = QUEST) -> Modifier:
    """For a player: these quests cost more to complete."""
    return Shift(topics.QUEST_COST, amount(more), False, quests)


def pays_less_to_use(less: Number, cards: Group = CARD, minimum: int = 0) -> Modifier:
    """For a player: the payment powers of these cards cost less, down to `minimum`."""
    return Shift(topics.POWER_COST, amount(less), True, anywhere(cards), minimum)


def costs_more_to_target(more: Number, cards: Group = CARD) -> Modifier:
    """These cards cost more to play if they target the subject."""
    return Shift(topics.TARGET_COST, amount(more), False, anywhere(cards))


def pays_also_to_complete(*costs: Effect, quests: Group = QUEST) -> Modifier:
    """For a player: a further cost of quests. In it, `THIS` is the quest and `GRANTOR` the card that says so."""
    return ImposedCost(topics.EXTRA_COST, steps(*costs), anywhere(quests))


def may_pay_instead(*costs: Effect, cards: Group) -> Modifier:
    """For a player: they may pay these costs rather than the cost of those cards."""
    return ImposedCost(topics.ALTERNATE_COST, steps(*costs), anywhere(cards))


def may_pay_instead_to_strike(*costs: Effect, weapons: Group) -> Modifier:
    """For a player: they may pay these costs rather than the strike cost of those weapons."""
    return ImposedCost(topics.ALTERNATE_STRIKE, steps(*costs), weapons)


def strikes_for_less(less: Number, minimum: int = 0) -> Modifier:
    """For a weapon: its strike cost is lower, down to `minimum`."""
    return Shift(topics.STRIKE_COST, amount(less), True, None, minimum)


def strikes_for_more(more: Number) -> Modifier:
    """For a weapon: its strike cost is higher."""
    return Shift(topics.STRIKE_COST, amount(more), False)


def pays_to_attack(resources: Number, against: Selector | None = None) -> Modifier:
    """For an attacker: it can't attack unless its controller pays (CR 600.3)."""
    return Shift(topics.ATTACK_COST, amount(resources), False, against)


def pays_to_exhaust(resources: Number) -> Modifier:
    """It can't exhaust, other than to attack, unless its controller pays (CR 600.3a)."""
    return Shift(topics.EXHAUST_COST, amount(resources), False)


def hand_size(change: Number, lower: bool = False) -> Modifier:
    """For a player: their maximum hand size is higher, or `lower`, by so much. `ALL` is no maximum."""
    return Shift(topics.HAND_SIZE, amount(change), lower)


def opening_hand_size(more: int) -> Modifier:
    """For a player: they are dealt so many more cards as the game starts."""
    return Shift(topics.OPENING_HAND, amount(more), False)


def extra_resources(count: Number = 1) -> Modifier:
    """For a player: how many more they may place on each of their turns."""
    return Shift(topics.RESOURCES_PER_TURN, amount(count), False)


def additional(tag: str, count: Number = 1) -> Modifier:
    """For a player: how many more cards with a limited tag, such as "Pet", they can control."""
    return Shift(topics.TAG_LIMIT, amount(count), False, tagged(tag))


def tag_limit(tag: str, count: Number) -> Modifier:
    """For a player: they can control up to so many cards with a limited tag, however often they are told so."""
    return Shift(topics.TAG_LIMIT, amount(count), False, tagged(tag), setting=True)


def pays_also_to_attack(*costs: Effect) -> Modifier:
    """For an attacker, which is `THIS` in the costs: it can't attack unless its controller pays them (CR 600.3)."""
    return ImposedCost(topics.ATTACK_COST, steps(*costs), ANYTHING)


def extra_tokens(more: Number = 1) -> Modifier:
    """For a player: whenever they would get token allies of one kind, they get so many more."""
    return Shift(topics.EXTRA_TOKENS, amount(more), False)


def extra_removals(more: Number = 1) -> Modifier:
    """For a player: whenever cards would be removed from the game from the top of their deck, so many more are."""
    return Shift(topics.EXTRA_REMOVALS, amount(more), False)
