"""A small neural network, in plain Python. `tools/train_judgement.py` finds its weights.

It has one hidden layer. The first unit of that is linear, so that a position beyond all that it was trained on is
still judged sensibly.
"""

from __future__ import annotations

from typing import Final, TypedDict

WIDTH: Final = 8


class StoredNetwork(TypedDict):
    inputs: dict[str, list[float]]  # for each feature, its weight in each hidden unit
    biases: list[float]
    outputs: list[float]


class Eight:
    """One feature's weights in eight units. Compiled, attributes are plain doubles, and a list's items are not."""

    def __init__(self, weights: list[float]) -> None:
        self.a, self.b, self.c, self.d, self.e, self.f, self.g, self.h = weights


class Network:
    def __init__(self, stored: StoredNetwork, names: list[str]) -> None:
        self.biases: Final = stored["biases"]
        self.outputs: Final = stored["outputs"]
        self.blocks: Final = [
            [Eight(stored["inputs"][name][start : start + WIDTH]) for name in names]
            for start in range(0, len(self.biases), WIDTH)
        ]

    def output(self, values: list[float]) -> float:
        sums: list[float] = []
        for block in self.blocks:
            sums += _weighted_sums(block, values)
        total = (sums[0] + self.biases[0]) * self.outputs[0]
        for unit in range(1, len(sums)):
            total += _smooth_ramp(sums[unit] + self.biases[unit]) * self.outputs[unit]
        return total


def _smooth_ramp(x: float) -> float:
    """A rectifier with a rounded corner, so that a small change in a position never has a sudden effect."""
    return 0.0 if x <= -1.0 else x if x >= 1.0 else (x + 1.0) * (x + 1.0) / 4.0


def _weighted_sums(block: list[Eight], values: list[float]) -> list[float]:
    a = b = c = d = e = f = g = h = 0.0
    for place in range(len(values)):
        value = values[place]
        if value != 0.0:
            weights = block[place]
            a += value * weights.a
            b += value * weights.b
            c += value * weights.c
            d += value * weights.d
            e += value * weights.e
            f += value * weights.f
            g += value * weights.g
            h += value * weights.h
    return [a, b, c, d, e, f, g, h]
