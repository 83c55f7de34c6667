"""Plays seeded random games on random legal decks, and reports errors, unfinished games and cards never played.

Every tenth game is a raid, of each in turn, and with `--raid` all are. A duel's deck is built around the next card
of the pool, so some 1,500 games cover all of it.
A game depends on its seed alone: `--seed S --games 1` plays it again. Run it on a compiled install.
"""

import argparse
import json
import sys
import traceback
from collections import Counter, defaultdict
from collections.abc import Iterable
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass, field
from functools import cache, partial
from pathlib import Path
from random import Random

from wowtcg import Deck, Game
from wowtcg.cards.pool import POOL
from wowtcg.decks.building import random_deck
from wowtcg.engine.model import caches, decision
from wowtcg.engine.model.decision import Decision, Option
from wowtcg.engine.model.definition import Definition
from wowtcg.engine.model.rule_sets import RULE_SETS
from wowtcg.raids import RAIDS
from wowtcg.testing.random_raids import random_raid
from wowtcg.text import LANGUAGES, language

RAID_EVERY = 10
MOST_TURNS = {"duel": 200, "raid": 1000}
MOST_DECISIONS = 200_000
STRIDE = 1009  # a prime, so that a few games already reach every set
INSPECTED = 0.003  # of priority decisions; any other kind is inspected ten times as often
EXAMPLES = 3


@dataclass
class Outcome:
    seed: int
    dealt: set[str] = field(default_factory=set)  # keys
    played: set[str] = field(default_factory=set)
    decisions: int = 0
    unfinished: bool = False
    cause: str = ""
    suspects: list[str] = field(default_factory=list)  # the cards at work when it went wrong
    trace: str = ""


@cache
def playable() -> list[Definition]:
    return [card for card in POOL.cards if not card.unplayable]


def _deck_around(rng: Random, turn: int) -> Deck:
    return random_deck(rng.getrandbits(32), including=[playable()[turn * STRIDE % len(playable())]])


def set_up(rng: Random, seed: int, log: bool, raid: str | None = None) -> tuple[Game, list[Deck]]:
    rules = rng.choice(list(RULE_SETS))
    raids_before, place = divmod(seed, RAID_EVERY)
    if raid is not None:
        game, decks = random_raid(raid, seed, rng, rules=rules, log=log)
    elif place < RAID_EVERY - 1:
        decks = [_deck_around(rng, 2 * (seed - raids_before) + seat) for seat in range(2)]
        game = Game.duel(decks[0], decks[1], seed=seed, rules=rules, log=log)
    else:
        number, which = divmod(raids_before, len(RAIDS))
        game, decks = random_raid(list(RAIDS)[which], number, rng, rules=rules, log=log)
    game.set_control(rng.randrange(game.seats), pays_by_hand=rng.random() < 0.2, orders_by_hand=rng.random() < 0.3)
    return game, decks


def _answer(rng: Random, options: list[Option], patient: bool) -> Option:
    """Patient players seldom attack, so their games reach dear cards and crowded tables."""
    option = rng.choice(options)
    while patient and option.verb == decision.ATTACK and rng.random() < 0.9:
        option = rng.choice(options)
    return option


def _check_words(game: Game, asked: Decision, rng: Random) -> None:
    names = [f"Seat {seat}" for seat in range(game.seats)]
    for speech in map(language, LANGUAGES):
        assert speech.prompt(game.state, asked, names), "an empty prompt"
        for option in rng.sample(asked.options, min(len(asked.options), 20)):
            assert speech.option(game.state, asked, option, names), "an empty option"


def _check_log(game: Game, viewer: int) -> None:
    names = [f"Seat {seat}" for seat in range(game.seats)]
    entries = game.events(viewer)
    for speech in map(language, LANGUAGES):
        for entry in entries:
            assert speech.log_line(entry, names) != "", "an empty log line"


def _answer_inspected(game: Game, asked: Decision, option: Option, rng: Random) -> None:
    """Copies of the game must show and do what it does, and leave it alone."""
    _check_words(game, asked, rng)
    saved = game.dumps()
    json.dumps(game.view(None))
    sample = game.sample(asked.seat, rng.getrandbits(32))
    assert sample.view(asked.seat) == game.view(asked.seat), "a sample looks different to its seat"
    sample.choose(option)
    copies = {"a clone": game.clone(), "a loaded game": Game.loads(saved)}
    for copy in copies.values():
        copy.choose(option)
    assert game.dumps() == saved, "playing a copy changed the original"
    game.choose(option)
    after = game.dumps()
    for name, copy in copies.items():
        assert copy.dumps() == after, f"{name} played on differently"


def _question(game: Game) -> object:
    asked = game.decision
    return asked and (asked.seat, asked.kind, asked.source, [option.key for option in asked.options])


def _play(game: Game, rng: Random, outcome: Outcome, inspecting: bool, comparing: bool) -> None:
    state = game.state
    reference = game.clone()
    caches.bypass(reference.state)
    patient = rng.random() < 0.5
    inspector = Random(outcome.seed)  # apart, so that inspecting a game does not change it
    most_turns = MOST_TURNS[state.variant.name()]
    while (asked := game.decision) is not None:
        if game.turn > most_turns or outcome.decisions == MOST_DECISIONS:
            outcome.unfinished = True
            return
        outcome.decisions += 1
        option = _answer(rng, asked.options, patient)
        if option.verb in (decision.PLAY, decision.PLACE_UP):
            outcome.played.add(state.cards[option.card].definition.key)
        if inspecting and inspector.random() < INSPECTED * (1 if asked.kind == decision.PRIORITY else 10):
            _answer_inspected(game, asked, option, inspector)
        else:
            game.choose(option)
        if comparing:
            reference.choose(option)
            assert _question(game) == _question(reference), "the reference mode asks something else"
    assert game.result is not None
    assert not comparing or game.view(None) == reference.view(None), "the reference mode ended otherwise"
    # The engine calls an endless loop a draw, though nobody has lost.
    outcome.unfinished = not game.result.winners and not any(seat.fallen or seat.decked for seat in state.seats)
    if inspecting:
        _check_log(game, inspector.randrange(game.seats))


def _suspects(game: Game) -> list[str]:
    state = game.state
    sources = [frame.scope.source for frame in state.frames] + [link.source for link in state.chain]
    cards = [state.cards[source].identity() for source in dict.fromkeys(reversed(sources))]
    return [f"{card.name} ({card.key})" for card in cards if card.name][:4]


def play(seed: int, inspecting: bool = False, comparing: bool = False, raid: str | None = None) -> Outcome:
    outcome = Outcome(seed)
    rng = Random(f"soak {seed}")
    game = None
    try:
        game, decks = set_up(rng, seed, inspecting, raid)
        outcome.played = {deck.hero.key for deck in decks}
        outcome.dealt = outcome.played | {card.key for deck in decks for card in deck.cards}
        _play(game, rng, outcome, inspecting, comparing)
    except Exception as error:
        place = traceback.extract_tb(error.__traceback__)[-1]
        outcome.cause = f"{type(error).__name__} at {Path(place.filename).name}:{place.lineno} in {place.name}"
        outcome.trace = "".join(traceback.format_exception(error, limit=-6))
    if game is not None and (outcome.cause or outcome.unfinished):
        outcome.suspects = _suspects(game)
    return outcome


class Report:
    def __init__(self, outcomes: Iterable[Outcome]) -> None:
        self.games = self.decisions = 0
        self.dealt: set[str] = set()
        self.played: set[str] = set()
        self.errors: dict[str, list[Outcome]] = defaultdict(list)
        self.unfinished: list[Outcome] = []
        for outcome in outcomes:
            self.games += 1
            self.decisions += outcome.decisions
            self.dealt |= outcome.dealt
            self.played |= outcome.played
            if outcome.cause:
                self.errors[outcome.cause].append(outcome)
            elif outcome.unfinished:
                self.unfinished.append(outcome)

    @property
    def is_clean(self) -> bool:
        return not self.errors and not self.unfinished

    def __str__(self) -> str:
        lines = []
        for cause, outcomes in sorted(self.errors.items(), key=lambda group: -len(group[1])):
            suspects = Counter(card for outcome in outcomes for card in outcome.suspects)
            lines += [
                f"{len(outcomes)} games: {cause}",
                f"seeds: {', '.join(str(outcome.seed) for outcome in outcomes[:EXAMPLES])}",
                f"cards: {', '.join(f'{card} x{times}' for card, times in suspects.most_common(2 * EXAMPLES))}",
                outcomes[0].trace,
            ]
        lines += [f"unfinished: seed {outcome.seed} {', '.join(outcome.suspects)}" for outcome in self.unfinished]
        idle = [f"{card.name} ({card.key})" for card in playable() if card.key not in self.played]
        if idle:
            lines.append(f"never played: {', '.join(idle[:50])}{' ...' if idle[50:] else ''}")
        lines.append(
            f"{self.games} games, {self.decisions} decisions, {sum(map(len, self.errors.values()))} errors, "
            f"{len(self.unfinished)} unfinished. Of {len(playable())} playable cards, {len(self.dealt)} were in a deck "
            f"and {len(playable()) - len(idle)} were played."
        )
        return "\n".join(lines)


def soak(
    seeds: range, jobs: int = 1, inspecting: bool = False, comparing: bool = False, raid: str | None = None
) -> Report:
    playing = partial(play, inspecting=inspecting, comparing=comparing, raid=raid)
    if jobs == 1:
        return Report(map(playing, seeds))
    with ProcessPoolExecutor(jobs) as pool:
        return Report(pool.map(playing, seeds, chunksize=RAID_EVERY))


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=2000)
    parser.add_argument("--seed", type=int, default=0, help="of the first game")
    parser.add_argument("--jobs", type=int, default=1, help="processes")
    parser.add_argument(
        "--inspect", action="store_true", help="also check copies, saves, samples, views and words at random decisions"
    )
    parser.add_argument("--reference", action="store_true", help="also play each game without caches, and compare")
    parser.add_argument("--raid", choices=[*RAIDS, "all"], help="play only this raid, or so many games of each")
    asked = parser.parse_args()
    seeds = range(asked.seed, asked.seed + asked.games)
    is_clean = True
    for raid in RAIDS if asked.raid == "all" else [asked.raid]:
        report = soak(seeds, asked.jobs, asked.inspect, asked.reference, raid)
        print(report if raid is None else f"{raid}: {report}")
        is_clean = is_clean and report.is_clean
    return 0 if is_clean else 1


if __name__ == "__main__":
    sys.exit(main())
