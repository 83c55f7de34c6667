"""The tokens, descriptions and powers that several cards of the Aftermath block share."""

from dataclasses import dataclass

from wowtcg.engine import terms
from wowtcg.engine.model.state import State
from wowtcg.engine.modifiers.events import Occurrence
from wowtcg.engine.tree.nodes import Amount, Condition, Effect, Selector
from wowtcg.engine.tree.outcome import Outcome
from wowtcg.engine.tree.power import Modifier, Power
from wowtcg.engine.tree.scope import Scope
from wowtcg.message import Message
from wowtcg.powers import *
from wowtcg.powers.amounts import Number
from wowtcg.powers.groups import Group
from wowtcg.powers.one_off import OneOffEffect

declare_tags("Aspect of Thrall", "Hound")

GHOUL = token("Ghoul", atk=3, health=3)
TREANT = token("Treant", atk=1, health=1)
WISP = token("Wisp", atk=0, health=1, deals=NATURE, variant="nature")
HOUND = token("Hound", atk=2, health=2, powers=[PROTECTOR])
RED_DRAGONKIN = token("Red Dragonkin", atk=1, health=1, deals=FIRE)

YOUR_MONSTERS = CHARACTER & tagged("Monster") & YOURS
THE_SWARM = both(THIS, ALLY & OTHER & tagged("Murloc") & YOURS)
ASPECTS = ABILITY & tagged("Aspect of Thrall") & YOURS
FROST_CARD = tagged("Frost") | of_damage_type(FROST)
FACTIONS = of_faction(ALLIANCE | HORDE)
HUGE = with_stat(Stat.ATK, at_least(6))
COSTLY = with_cost(at_least(4))
AFFORDABLE = with_cost(at_most(count(RESOURCE & YOURS)))
BADLY_HURT = with_stat(Stat.DAMAGE, at_least(15))
ENCHANTED = where(there_is(ABILITY & attached_to(IT)))

FOE_BADLY_HURT = there_is(HERO & OPPOSING & BADLY_HURT)
EMPTY_HANDED = there_is(IN_YOUR_HAND, exactly(0))
EQUIPPED = there_is(EQUIPMENT & YOURS)

DRAIN = heal(per(1, DAMAGE_DEALT), YOUR_HERO)
CHARGES_IN = when(is_revealed(ALLY, by=THIS), this_turn(THIS, stats(2), FEROCITY))


@dataclass(frozen=True, eq=False)
class Recruit(OneOffEffect):
    """The class is printed on the token, so that powers see it as the token enters play."""

    by_class: tuple[Effect, ...]

    def wording(self) -> Message:
        return Message("Create an ally token of the chosen class, with 1 melee ATK / 1 health.")

    def perform(self, game: State, scope: Scope) -> None:
        for name, creating in zip(terms.CLASS_NAMES.values(), self.by_class, strict=True):
            if name == game.chosen_word(scope):
                creating.perform(game, scope)

    def outcome(self) -> Outcome:
        return Outcome.STRENGTHEN


RECRUIT = Recruit(tuple(create(token(name, atk=1, health=1)) for name in terms.CLASS_NAMES.values()))


def none_left(counter: str) -> Condition:
    return compare(counters(counter), exactly(0))


def was_dealt(character: Selector, least: int, kind: DamageType | None = None) -> Condition:
    """It was dealt so much damage in all this turn."""
    return compare(times_this_turn(is_dealt_damage(character, damage(kind)), total=True), at_least(least))


def friend_arrives(tag: str) -> Occurrence:
    return enters_play(ALLY & tagged(tag) & FRIENDLY)


def each_way(size: int, each: Selector | Amount) -> Modifier:
    """So much more ATK, and as much more health, for each of these."""
    return stats(per(size, each), per(size, each))


def fetch(sought: Group) -> Effect:
    return search(sought, reveal(FOUND), to_hand(FOUND))


def summon(sought: Group) -> Effect:
    """Put such a card into play from your hand or your deck."""
    return one_of(put_into_play(choose(sought & IN_YOUR_HAND)), search(sought, put_into_play(FOUND)))


def take_one(depth: Number, sought: Group) -> list[Effect]:
    return [reveal(top(depth)), to_hand(choose(sought & among(REVEALED))), to_bottom(THE_REST)]


def take_all(depth: Number, sought: Group) -> list[Effect]:
    return [reveal(top(depth)), to_hand(sought & among(REVEALED)), to_bottom(THE_REST)]


def cant_ready_next_turn(cards: Selector) -> Effect:
    return next_time(as_(turn_begins(PLAYER), this_turn(cards, CANT_READY)))


def flips_for(cost: int, free_if: Condition | None = None) -> Power:
    """The power of a hero whose back is the better side."""
    return power(cost, effect=turn_face_down(THIS), less=None if free_if is None else either(0, cost, free_if))


def cheaper_if(less: int, condition: Condition) -> Power:
    return costs_less(either(0, less, condition))


def cheaper_with(*classes: str) -> list[Power]:
    return [cheaper_if(2, there_is(CHARACTER & tagged(name) & YOURS)) for name in classes]


def festers(size: int, kind: DamageType, *burst: Effect) -> Power:
    """A Disease that harms its host each turn, and is spent on the `burst` once that hero is badly hurt."""
    bursting = if_(is_(HOST, BADLY_HURT), attempt(destroy(THIS), then=list(burst)))
    return when(start_of_turn(), deal(size, kind, HOST), bursting)


def bottled(tag: str, *effects: Effect) -> list[Power]:
    """A Potion that works as it enters play, and once more for a hero or an ally with this tag."""
    drinker = exhaust(choose(CHARACTER & tagged(tag) & YOURS))
    return [when(enters_play(), *effects), power(drinker, destroy(THIS), effect=list(effects), only=YOUR_TURN)]


def construct(charging: Occurrence, awakening: Effect) -> list[Power]:
    """An item that gathers power, and is spent on the `awakening` at five counters."""
    is_charged = compare(counters("power"), at_least(5))
    return [
        when([start_of_turn(), charging], add_counters("power")),
        when(end_of_turn(), attempt(destroy(THIS), then=awakening), if_=is_charged),
    ]
