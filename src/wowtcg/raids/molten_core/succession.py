"""From one boss to the next: a boss's fall, the New Boss phase, and the waking of Ragnaros (R301.5, R302, R303.1)."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Final

from wowtcg.engine import topics
from wowtcg.engine.model.card import NOBODY, Card, ids
from wowtcg.engine.model.definition import Definition
from wowtcg.engine.model.state import State
from wowtcg.engine.modifiers.characteristics import kinds
from wowtcg.engine.modifiers.events import emit, trigger
from wowtcg.engine.rules import dealing, drawing, orientation, zones
from wowtcg.engine.rules.knowledge import shuffle
from wowtcg.engine.rules.picking import Noted
from wowtcg.engine.rules.steps import action, steps
from wowtcg.engine.terms import ALLY, ASIDE, DECK, HERO, REMOVED
from wowtcg.engine.tree.action import Action
from wowtcg.engine.tree.outcome import Outcome
from wowtcg.engine.tree.scope import RULE, Scope
from wowtcg.message import Message
from wowtcg.powers import put_into_play
from wowtcg.powers.one_off import OneOffEffect
from wowtcg.raids.base import bosses, decks, progress
from wowtcg.raids.base.progress import BOSS_SEAT
from wowtcg.raids.base.spec import RaidOption
from wowtcg.raids.molten_core.bosses import MAJORDOMO, RAGNAROS, RUNE_BOSSES
from wowtcg.raids.molten_core.minions import MINION_DECK
from wowtcg.raids.molten_core.ragnaros_deck import RAGNAROS_DECK
from wowtcg.raids.molten_core.runes import RUNE_OF
from wowtcg.raids.molten_core.words import runes

APPROACHES: Final = "molten-core.approaches"  # The word of an announcement. card: the next boss
STANDARD_RUNES: Final = 3
FREED: Final = Noted("freed")  # the Minions that were the Boss's resources

FULL_CLEAR: Final = RaidOption(
    "full-clear", Message("Full clear"), Message("Fight all seven rune bosses, and not just three at random.")
)


def rune_count(game: State) -> int:
    """How many rune bosses this raid has (R300.2)."""
    return len(RUNE_BOSSES) if progress.has_option(game, FULL_CLEAR.name) else STANDARD_RUNES


def next_boss(game: State) -> Definition:
    """Each is drawn as its turn comes, with the odds that drawing all at the start and sorting them gives (R300.3)."""
    last = game.hero(BOSS_SEAT).definition
    if last is MAJORDOMO:
        return RAGNAROS
    later = [boss for boss in RUNE_BOSSES if boss.number > last.number]
    wanted = rune_count(game) - len(runes(game))
    for place, boss in enumerate(later):
        if game.dice.below(len(later) - place) < wanted:
            return boss
    return MAJORDOMO


def bring(game: State, boss: Definition) -> None:
    """The boss enters play with its rune and its tokens."""
    spec = progress.raid_in(game).spec
    for number in game.recall(progress.ROUTE):
        if number != spec.place_of(boss).number and number not in game.recall(progress.CLEARED):
            progress.record(game, progress.CLEARED, number)
    if boss in RUNE_OF:
        zones.put_new_into_play(game, RUNE_OF[boss], BOSS_SEAT, NOBODY)
    bosses.bring(game, boss)


def turn_runes_down(game: State) -> None:
    for rune in runes(game):
        if not rune.face_down:
            orientation.turn_over(game, rune, NOBODY)


def put_main_deck_away(game: State) -> None:
    seat = game.seats[BOSS_SEAT]
    for card in seat.deck + seat.graveyard + seat.hand:
        zones.relocate(game, game.cards[card.id], REMOVED)


def take_up_ragnaros_deck(game: State, hand: int) -> None:
    """It lies where the main deck did, since the Boss player draws from it from now on."""
    for card in decks.cards_in(game, RAGNAROS_DECK):
        zones.relocate(game, card, DECK)
    shuffle(game, BOSS_SEAT)
    drawing.deal_cards(game, BOSS_SEAT, hand)


def _set_off(game: State, effect: Action, boss: Definition, minions: list[Card]) -> None:
    """An effect of the rules needs a source, so a likeness of the boss that it is about stands in."""
    scope = Scope(BOSS_SEAT, zones.stand_in(game, boss, HERO, BOSS_SEAT).id, RULE, None)
    scope.note(FREED.name, ids(minions))
    trigger(game, scope, effect)


def _free_the_minions(game: State) -> list[Card]:
    """They are set aside on the way, since a card that leaves play face down would stay so."""
    resources = [card for card in game.seats[BOSS_SEAT].resources if card.definition in MINION_DECK.cards]
    return [zones.relocate(game, zones.relocate(game, card, ASIDE), REMOVED) for card in resources]


def after_a_boss(game: State, defeated: Definition) -> None:
    """R302.1 and R302.2 or, after Majordomo Executus, R303.1a."""
    turn_runes_down(game)
    if defeated is MAJORDOMO:
        put_main_deck_away(game)
        allies = [card for card in game.seats[BOSS_SEAT].party if kinds(game, card) & ALLY]
        zones.move_all(game, allies, REMOVED, NOBODY, zones.BY_GAME)
        _set_off(game, WAKING, RAGNAROS, _free_the_minions(game))
    else:
        _set_off(game, FREEING, defeated, _free_the_minions(game))


def call_next_boss(game: State) -> None:
    """R301.5a."""
    boss = next_boss(game)
    _set_off(game, ARRIVAL, boss, [])
    emit(game, topics.ANNOUNCED, game.cards[game.waiting[-1].source], word=APPROACHES)


@dataclass(frozen=True, eq=False)
class FreeMinions(OneOffEffect):
    def perform(self, game: State, scope: Scope) -> None:
        ENLISTING.perform(game, scope)

    def outcome(self) -> Outcome:
        return Outcome.STRENGTHEN

    def wording(self) -> Message:
        return Message("The Minions that were the Boss player's resources enter play as allies.")


@dataclass(frozen=True, eq=False)
class Arrive(OneOffEffect):
    def perform(self, game: State, scope: Scope) -> None:
        if progress.current_boss(game) is not NOBODY:
            return  # A copy of the effect has nothing left to do.
        boss = game.cards[scope.source].printed
        bring(game, boss)
        if boss is RAGNAROS:
            take_up_ragnaros_deck(game, dealing.OPENING_HAND)

    def outcome(self) -> Outcome:
        return Outcome.STRENGTHEN

    def wording(self) -> Message:
        return Message("This Boss enters play, with all that comes with it.")


ENLISTING: Final = put_into_play(FREED)
FREEING: Final = action(FreeMinions())
ARRIVAL: Final = action(Arrive())
WAKING: Final = action(steps(FreeMinions(), Arrive()))  # R303.1b
