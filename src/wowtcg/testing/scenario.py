"""A game that stops at every priority and is strict: an unexpected prompt or an unused answer fails."""

from __future__ import annotations

from collections.abc import Callable

from wowtcg.cards.pool import POOL
from wowtcg.engine.model import decision
from wowtcg.engine.model import state as steps
from wowtcg.engine.model.card import PLAYERS
from wowtcg.engine.model.decision import FINISHED, PASSING, Decision, Option
from wowtcg.engine.model.definition import Definition
from wowtcg.engine.model.state import State
from wowtcg.engine.rules import priority
from wowtcg.engine.rules.dealing import lay_deck, seat_hero
from wowtcg.engine.rules.duel import DUEL, empty_table
from wowtcg.engine.rules.picking import are_alike
from wowtcg.engine.tree.nodes import walk
from wowtcg.game import Game, rule_set
from wowtcg.testing.pieces import Piece
from wowtcg.testing.player import Named, Player

# A card, a card's name or a word; a player; yes or no; a number or a mode's place; or an option itself.
Answer = Piece | str | Player | bool | int | Option

DONE = FINISHED  # no more of a run of choices: no protector, no strike, no armor
FILLER = "Krol Blade"  # fills decks and resource rows, and has no powers
DECK_SIZE = 30
MOST_PASSES = 10_000


class ScenarioError(AssertionError):
    pass


class Scenario:
    """Starts in seat 0's action phase, with empty hands and no resources. Cards go by their name or their key."""

    def __init__(self, state: State) -> None:
        self.game = Game(state)
        self.filler = self.definition(FILLER)
        self.players = [Player(self, seat.index) for seat in state.seats]
        for seat in state.seats:
            seat.always_stops = True
        self.refresh()

    @staticmethod
    def duel(
        first: Named = "Elendril", second: Named = "Gorebelly", *, rules: str = "rulebook", seed: int = 0
    ) -> Scenario:
        return Scenario.table([first, second], [0, 1], rules=rules, seed=seed)

    @staticmethod
    def table(heroes: list[Named], teams: list[int], *, rules: str = "rulebook", seed: int = 0) -> Scenario:
        """Any seats in any teams. The game ends as soon as one player loses."""
        state = empty_table(DUEL, rule_set(rules), POOL, seed, teams)
        for seat, hero in enumerate(heroes):
            seat_hero(state, seat, look_up(hero, []))
            lay_deck(state, seat, [look_up(FILLER, [])] * DECK_SIZE)
        state.turn = state.seats[0].turns = 1
        state.opening = False
        state.history = []
        state.log = []
        state.open_window(steps.ACTION)
        return Scenario(state)

    def definition(self, card: Named) -> Definition:
        return look_up(card, self.game.state.variant.definitions())

    @property
    def chain(self) -> list[str]:
        """The names of the links' sources, from the bottom up."""
        state = self.game.state
        return [state.cards[link.source].definition.name for link in state.chain]

    @property
    def step(self) -> str:
        return steps.STEP_NAMES[self.game.state.step]

    @property
    def turn_player(self) -> Player:
        return self.players[self.game.state.turn_seat]

    @property
    def winners(self) -> list[Player] | None:
        result = self.game.result
        return None if result is None else [self.players[seat] for seat in result.winners]

    def failure(self, message: str) -> ScenarioError:
        return ScenarioError(f"{message} (turn of seat {self.game.state.turn_seat}, {self.step}, chain {self.chain})")

    def refresh(self, *answers: Answer) -> None:
        """Let the game take in a position that was changed behind its back."""
        state = self.game.state
        state.decision = None
        state.needs_checks = True
        priority.run(state)
        self._pass_until(lambda: True, answers)

    def adjust(
        self,
        piece: Piece,
        *,
        damage: int | None = None,
        exhausted: bool | None = None,
        counters: dict[str, int] | None = None,
    ) -> None:
        """Set these on a card in play, unnoticed by any power."""
        card = piece.card
        if piece.zone != "play":
            raise self.failure(f"{piece} is not in play")
        card.damage = card.damage if damage is None else damage
        card.exhausted = card.exhausted if exhausted is None else exhausted
        card.counters = card.counters if counters is None else dict(counters)
        self.refresh()

    def act(
        self, seat: int, option: Option, answers: tuple[Answer, ...], optional: bool = False, resolving: bool = False
    ) -> None:
        """Take a priority option. `optional` answers are dropped if nothing is asked."""
        state = self.game.state
        if self.game.decision is None:
            raise self.failure("the game is over")
        while state.priority != seat:
            if state.passes + 1 >= len(state.turn_order()):
                raise self.failure(f"seat {seat} has already passed")
            self._pass()
        self.game.choose(option)
        is_asked = self.game.decision is not None and self.game.decision.kind != decision.PRIORITY
        self._pass_until(lambda: not (resolving and state.chain), answers if is_asked or not optional else ())

    def resolve(self, *answers: Answer) -> None:
        """All pass until the chain is empty and any combat is over."""
        state = self.game.state
        self._pass_until(lambda: not state.chain and state.step not in (steps.ATTACK, steps.DEFEND), answers)

    def resolve_top(self, *answers: Answer) -> None:
        state = self.game.state
        if not state.chain:
            raise self.failure("the chain is empty")
        link = state.chain[-1]
        self._pass_until(lambda: link not in state.chain, answers)

    def advance(self, step: str, *answers: Answer, of: Player | None = None) -> None:
        """All pass until a step next begins, in anyone's turn or in this player's. Its triggers are on the chain."""
        state = self.game.state
        if step not in steps.STEP_NAMES:
            raise self.failure(f"there is no step {step!r}, only {steps.STEP_NAMES}")
        start = (state.turn, state.step)
        left = False

        def has_arrived() -> bool:
            nonlocal left
            left = left or (state.turn, state.step) != start
            return left and self.step == step and (of is None or state.turn_seat == of.seat)

        self._pass_until(has_arrived, answers)

    def next_turn(self, *answers: Answer, of: Player | None = None) -> None:
        """All pass until the action phase of the next turn, or of this player's next."""
        state = self.game.state
        turn = state.turn
        self._pass_until(
            lambda: state.turn > turn and state.step == steps.ACTION and (of is None or state.turn_seat == of.seat),
            answers,
        )

    def _pass_until(self, has_arrived: Callable[[], bool], answers: tuple[Answer, ...]) -> None:
        queue = list(answers)
        for _ in range(MOST_PASSES):
            asked = self.game.decision
            if asked is None or (asked.kind == decision.PRIORITY and has_arrived()):
                if queue:
                    raise self.failure(f"unused answers {queue}")
                return
            if asked.kind == decision.PRIORITY:
                self._pass()
            else:
                self.game.choose(self._option(asked, queue))
        raise self.failure("the game never got there")

    def _pass(self) -> None:
        asked = self.game.decision
        assert asked is not None
        if asked.options[0].verb != decision.PASS:
            raise self.failure(f"seat {asked.seat} must attack")
        self.game.choose(PASSING)

    def _option(self, asked: Decision, queue: list[Answer]) -> Option:
        for option in asked.options:
            if queue and self._is_meant(option, queue[0], asked.seat):
                queue.pop(0)
                return option
        cards = self.game.state.cards
        offered = [f"{option.key} {cards[option.card].definition.name}".strip() for option in asked.options[:12]]
        problem = f"{queue[0]!r} does not answer" if queue else "no answer for"
        raise self.failure(f"{problem} seat {asked.seat}'s {asked.kind} prompt, with options {offered}")

    def _is_meant(self, option: Option, answer: Answer, seat: int) -> bool:
        card = self.game.state.cards[option.card]
        if isinstance(answer, Option):
            return option.key == answer.key
        if isinstance(answer, bool):
            return option.verb in ((decision.YES, decision.APPLY) if answer else (decision.NO,))
        if isinstance(answer, int):
            return option.verb == decision.NUMBER and option.number == answer
        if isinstance(answer, Player):
            return option.card == PLAYERS[answer.seat].id
        if isinstance(answer, Piece):
            return option.card == answer.card.id or are_alike(card, answer.card, seat)
        return answer in (option.word, card.definition.name)


def look_up(card: Named, extra: list[Definition]) -> Definition:
    if isinstance(card, Definition):
        return card
    known = [node for own in extra for node in walk(own) if isinstance(node, Definition) and node.name == card]
    found = known or POOL.by_name.get(card) or [other for other in POOL.cards if other.key == card]
    if not found:
        raise ScenarioError(f"there is no card {card!r}")
    if found[0].unplayable:
        raise ScenarioError(f"{card} is not playable: {found[0].unplayable}")
    return found[0]
