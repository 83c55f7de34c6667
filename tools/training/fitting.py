"""Fits the two networks to a record of games, by TD(lambda) and Adam."""

import numpy as np

from tools.training.games import Record
from wowtcg.bots.judging.features import NAMES

BATCH = 2_048
DECAY = 0.2
DECK_DECAY = 0.05
PLACES = 4  # decimal places in the file


def _sigmoid(x: np.ndarray) -> np.ndarray:
    return 1 / (1 + np.exp(-np.clip(x, -30, 30)))


class Model:
    """`Network`, on standardised features. Each deck's own strength is fitted too and then dropped, so that it is not
    put down to the cards that the deck happens to show.
    """

    def __init__(self, rows: np.ndarray, units: int, decks: int, rng: np.random.Generator) -> None:
        sample = rows[:: max(1, len(rows) // 100_000)]
        self.mean = sample.mean(axis=0, dtype=np.float64).astype(np.float32)
        self.spread = np.maximum(sample.std(axis=0, dtype=np.float64), 0.25).astype(np.float32)
        inputs = rng.normal(0, 0.03, (len(NAMES), units))
        outputs = np.append(1.0, rng.choice([-0.2, 0.2], units - 1))
        self.parameters = [part.astype(np.float32) for part in (inputs, np.zeros(units), outputs, np.zeros(decks))]
        self.moments = [[np.zeros_like(part) for part in self.parameters] for _ in range(2)]

    def _unscaled(self) -> tuple[np.ndarray, np.ndarray]:
        inputs = self.parameters[0] / self.spread[:, None]
        return inputs, self.parameters[1] - self.mean @ inputs

    def _forward(self, rows: np.ndarray, decks: np.ndarray) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
        inputs, biases = self._unscaled()
        sums = rows @ inputs + biases
        slopes = np.clip((sums + 1) / 2, 0, 1)
        hidden = slopes * slopes + np.maximum(sums - 1, 0)
        hidden[:, 0], slopes[:, 0] = sums[:, 0], 1
        strengths = self.parameters[3]
        return hidden, slopes, _sigmoid(hidden @ self.parameters[2] + strengths[decks[:, 0]] - strengths[decks[:, 1]])

    def chances(self, rows: np.ndarray, decks: np.ndarray) -> np.ndarray:
        chunks = range(0, len(rows), 4096)
        return np.concatenate([self._forward(rows[at : at + 4096], decks[at : at + 4096])[2] for at in chunks])

    def learn(self, rows: np.ndarray, decks: np.ndarray, targets: np.ndarray, rate: float) -> None:
        hidden, slopes, chances = self._forward(rows, decks)
        errors = (chances - targets) / len(rows)
        at_sums = slopes * np.outer(errors, self.parameters[2])
        at_biases = at_sums.sum(axis=0)
        at_inputs = (rows.T @ at_sums - np.outer(self.mean, at_biases)) / self.spread[:, None]
        count = len(self.parameters[3])
        at_decks = np.bincount(decks[:, 0], errors, count) - np.bincount(decks[:, 1], errors, count)
        gradients = [at_inputs, at_biases, errors @ hidden, at_decks]
        decays = [DECAY, 0, DECAY, DECK_DECAY]
        for part, gradient, first, second, decay in zip(self.parameters, gradients, *self.moments, decays, strict=True):
            first += 0.1 * (gradient - first)
            second += 0.005 * (gradient * gradient - second)
            part -= rate * (first / (np.sqrt(second) + 1e-7) + decay * part)

    def stored(self) -> dict:
        inputs, biases = (part.astype(float).round(PLACES).tolist() for part in self._unscaled())
        outputs = self.parameters[2].astype(float).round(PLACES).tolist()
        return {"inputs": dict(zip(NAMES, inputs, strict=True)), "biases": biases, "outputs": outputs}


def _decks(record: Record, view: int) -> np.ndarray:
    return record.decks[:, ::-1] if view else record.decks


def outcomes(record: Record) -> np.ndarray:
    won = (record.mover == record.winner).astype(np.float32)
    return np.stack([won, 1 - won])


def chances(models: list[Model], record: Record) -> np.ndarray:
    return np.stack([model.chances(record.views[view], _decks(record, view)) for view, model in enumerate(models)])


def targets(models: list[Model], record: Record, trace: float) -> np.ndarray:
    """For each view of each row, a blend of what the same seat will think in later turns, and of the result."""
    found, thought = outcomes(record), chances(models, record)
    for left in range(1, record.turns_left.max() + 1):
        rows = np.flatnonzero(record.turns_left == left)
        swaps = record.mover[rows] != record.mover[rows + 1]
        for view in (0, 1):
            later = (view ^ swaps, rows + 1)
            found[view, rows] = trace * found[later] + (1 - trace) * thought[later]
    return found


def fit(models: list[Model], record: Record, traces: list[float], rate: float, rng: np.random.Generator) -> None:
    """One pass over the record for each lambda. The rate falls to nothing."""
    count = len(record.mover)
    for done, trace in enumerate(traces):
        wanted = targets(models, record, trace)
        order = rng.permutation(count)
        for view, model in enumerate(models):
            decks = _decks(record, view)
            for start in range(0, count, BATCH):
                rows = order[start : start + BATCH]
                left = 1 - (done + start / count) / len(traces)
                model.learn(record.views[view][rows], decks[rows], wanted[view][rows], rate * left)


def log_loss(models: list[Model], record: Record) -> float:
    return float(-np.log(np.maximum(1 - abs(outcomes(record) - chances(models, record)), 1e-6)).mean())
