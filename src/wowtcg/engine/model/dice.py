"""Chance: xoshiro128**, which is four small integers and so is cheap to copy and to save."""

from __future__ import annotations

from hashlib import blake2b
from typing import Final, TypeVar

T = TypeVar("T")
WORD: Final = 0xFFFFFFFF


class Dice:
    def __init__(self, a: int, b: int, c: int, d: int) -> None:
        self.a = a
        self.b = b
        self.c = c
        self.d = d

    def copy(self) -> Dice:
        return Dice(self.a, self.b, self.c, self.d)

    def word(self) -> int:
        # Shifts stand in for "* 5" and "* 9": compiled, a product this large would leave the fast integer path.
        scaled = ((self.b << 2) + self.b) & WORD
        rotated = ((scaled << 7) | (scaled >> 25)) & WORD
        shifted = (self.b << 9) & WORD
        self.c ^= self.a
        self.d ^= self.b
        self.b ^= self.c
        self.a ^= self.d
        self.c ^= shifted
        self.d = ((self.d << 11) | (self.d >> 21)) & WORD
        return ((rotated << 3) + rotated) & WORD

    def below(self, bound: int) -> int:
        fair = WORD + 1 - (WORD + 1) % bound
        word = self.word()
        while word >= fair:
            word = self.word()
        return word % bound

    def shuffle(self, items: list[T]) -> None:
        for last in range(len(items) - 1, 0, -1):
            other = self.below(last + 1)
            items[last], items[other] = items[other], items[last]


def seeded(seed: int) -> Dice:
    """Dice for any integer. Hashing keeps the games of neighbouring seeds unrelated."""
    bits = int.from_bytes(blake2b(hex(seed).encode(), digest_size=16).digest(), "little")
    return Dice(bits & WORD | 1, bits >> 32 & WORD, bits >> 64 & WORD, bits >> 96 & WORD)
