"""The twenty-three events, which all have one name, and the five Betrayer events."""

from dataclasses import dataclass

from wowtcg.engine.model.definition import Definition
from wowtcg.engine.model.state import State
from wowtcg.engine.tree.nodes import Effect
from wowtcg.engine.tree.outcome import Outcome
from wowtcg.engine.tree.power import Power
from wowtcg.engine.tree.scope import Frame, Scope
from wowtcg.message import Message
from wowtcg.powers import *
from wowtcg.powers.flow import Effects
from wowtcg.powers.groups import Group
from wowtcg.powers.one_off import OneOffAmount, OneOffEffect
from wowtcg.raids.base.spec import SideDeck
from wowtcg.raids.base.words import EVENT, RAIDING_HERO, THE_BOSS
from wowtcg.raids.black_temple.bosses import RANKS, last_met
from wowtcg.raids.black_temple.minions import MinionAsResource, MinionGraveyard, TwoMinions
from wowtcg.raids.black_temple.printing import ALLIES, BOX, CHARACTERS, HEROES, HOLDING

THEIRS = HOLDING & OPPOSING
BETRAYER_EVENT = EVENT & tagged("Betrayer") & YOURS
ENRAGES_AT = 5  # With so many Betrayer events in play, Flame Crash burns every hero.


@dataclass(frozen=True, eq=False)
class BossNumber(OneOffAmount):
    def value(self, game: State, scope: Scope) -> int:
        return RANKS[last_met(game)].number

    def wording(self) -> Message:
        return Message("the number of bosses defeated")

    def is_public(self) -> bool:
        return True


@dataclass(frozen=True, eq=False)
class RollTwo(OneOffEffect):
    """`ROLL` is then their total. `stage` counts the dice thrown, and `count` is their sum."""

    die: Effect

    def resume(self, game: State, frame: Frame) -> None:
        frame.count += ROLL.value(game, frame.scope) if frame.stage else 0
        if frame.stage < 2:
            frame.stage += 1
            self.die.perform(game, frame.scope)
        else:
            game.finish(frame)
            frame.scope.note(ROLL.name, [frame.count])

    def outcome(self) -> Outcome:
        return Outcome.NEUTRAL

    def wording(self) -> Message:
        return Message("Roll two dice, and add them up.")


@dataclass(frozen=True, eq=False)
class Dilemma(OneOffEffect):
    """It adds only its wording, since that of `one_of` would not say who chooses."""

    choice: Effect

    def perform(self, game: State, scope: Scope) -> None:
        self.choice.perform(game, scope)

    def outcome(self) -> Outcome:
        return Outcome.DAMAGE

    def wording(self) -> Message:
        return Message("That raider picks: 5 fire damage from the Boss to their own hero, or 15 to any raiding hero.")


def _event(number: int, effect: Effects | None = None, ongoing: list[Power] | None = None) -> Definition:
    key = BOX.key(number)
    return card(CardType.EVENT, "You Are Not Prepared!", key, effect=effect, powers=ongoing, ongoing=bool(ongoing))


def _betrayer_event(name: str, number: int, effect: Effects, ongoing: Power) -> Definition:
    key = BOX.key(number)
    return card(CardType.EVENT, name, key, effect=effect, powers=[ongoing], ongoing=True, tags=("Betrayer",))


def _one_or_both(kind: Group) -> list[Effect]:
    return [
        targeting(target(kind & OPPOSING, up_to=2)),
        roll_die(),
        if_(compare(ROLL, EVEN), destroy(nth(1)), otherwise=destroy(TARGET)),
    ]


FIREBALLS = (deal(5, FIRE, YOUR_HERO, by=THE_BOSS), deal(15, FIRE, choose(RAIDING_HERO, slot=2), by=THE_BOSS))
PURGE = _event(47, [choose_kind(ABILITY, ALLY, EQUIPMENT), by(target(PLAYER), destroy(CARD & YOURS & OF_CHOSEN_KIND))])

EVENTS = (
    _event(43, choose_one(destroy(THEIRS & with_cost(at_most(2))), destroy(THEIRS & with_cost(at_least(6))))),
    _event(44, draw(BossNumber())),
    _event(45, TwoMinions()),
    _event(46, by(OPPONENT, turn_face_down(choose(RESOURCE & YOURS & FACE_UP)))),
    PURGE,
    _event(48, _one_or_both(ALLY)),
    _event(49, ongoing=[power(ACTIVATE, effect=next_time_this_turn(YOU, pays_less_to_play(2, ABILITY)))]),
    _event(50, ongoing=[has(WEAPON & OPPOSING, stats(-2)), has(ARMOR & OPPOSING, stats(defense=-2))]),
    _event(51, by(OPPONENT, destroy(choose(HOLDING & YOURS)))),
    _event(52, _one_or_both(EQUIPMENT)),
    _event(53, _one_or_both(ABILITY)),
    _event(54, by(OPPONENT, discard(CARD & IN_YOUR_HAND), draw(per(1, DISCARDED)))),
    _event(55, to_hand(choose(ABILITY & IN_YOUR_GRAVEYARD, up_to=2, together=DIFFERENT_NAMES))),
    _event(56, ongoing=[power(ACTIVATE, effect=exhaust(target(ALLY)))]),
    _event(57, remove_from_game(CARD & IN_GRAVEYARD & OPPOSING)),
    _event(
        58,
        [
            RollTwo(roll_die()),
            if_(compare(ROLL, at_most(6)), deal(ROLL, MELEE, choose(HEROES), by=THE_BOSS)),
            if_(compare(ROLL, at_least(8)), deal(ROLL, MELEE, choose(ALLIES), by=THE_BOSS)),
        ],
    ),
    _event(59, deal(2, MELEE, CHARACTERS, by=THE_BOSS)),
    _event(60, may(destroy(target(HOLDING))), [when(plays(HOLDING, OPPONENT), interrupt(THAT), destroy(THIS))]),
    _event(61, ongoing=[has(OPPONENT, CANT_DRAW), when(start_of_turn(), by(OPPONENT, to_hand(top())))]),
    _event(62, ongoing=[when(is_destroyed(HERO), destroy(target(HOLDING)))]),
    _event(63, [targeting(target(THEIRS)), remove_from_game(CARD & OPPOSING & same_name_as(TARGET))]),
    _event(64, ongoing=[as_(enters_play(CARD & OPPOSING), enters_exhausted(THAT))]),
    _event(65, ongoing=[power(destroy(THIS), effect=MinionAsResource())]),
)

BETRAYER_EVENTS = (
    _betrayer_event(
        "Demonic Fireball",
        66,
        [first(choose(OPPONENT)), Dilemma(by(CHOSEN, one_of(*FIREBALLS)))],
        power(2, effect=deal(1, FIRE, target(HEROES), by=THE_BOSS)),
    ),
    _betrayer_event("Draw Soul", 67, by(OPPONENT, destroy(choose(ALLY & YOURS))), has(HEROES, stats(health=-5))),
    _betrayer_event(
        "Flame Crash",
        68,
        # To choose 0 does nothing, just as a number that no card has as its cost would.
        [
            choose_number(highest(Stat.COST, CARD & OPPOSING)),
            if_(compare(CHOSEN_NUMBER, at_least(1)), destroy(CARD & OPPOSING & with_cost(exactly(CHOSEN_NUMBER)))),
        ],
        when(start_of_turn(), deal(20, FIRE, HEROES, by=THE_BOSS), if_=there_is(BETRAYER_EVENT, at_least(ENRAGES_AT))),
    ),
    _betrayer_event(
        "Shadow Demons",
        69,
        [exhaust(target(CHARACTER, up_to=4)), misses_next_ready_step(TARGET)],
        power(3, ACTIVATE, effect=may(put_into_play(choose(ALLY & tagged("Traitor") & among(MinionGraveyard()))))),
    ),
    _betrayer_event(
        "Flames of Azzinoth", 70, deal(5, FIRE, target(CHARACTERS, 2), by=THE_BOSS), power(ACTIVATE, effect=draw(1))
    ),
)

EVENT_DECK = SideDeck("events", Message("Event deck"), EVENTS)
BETRAYER_DECK = SideDeck("betrayer_events", Message("Betrayer event deck"), BETRAYER_EVENTS)
