"""A draft as plain data. Each seat picks at its own pace, and packs queue up behind one that is slow."""

from __future__ import annotations

from collections.abc import Collection
from dataclasses import dataclass
from random import Random
from typing import Final

from wowtcg.decks.deck import card_of
from wowtcg.errors import IllegalAnswer
from wowtcg.limited.boosters import PACK_SIZE, limited_pack
from wowtcg.limited.picking import best_pick
from wowtcg.message import Message

PACKS: Final = 4
PICKS: Final = PACKS * PACK_SIZE
LEAST_DRAFTERS: Final = 4


@dataclass
class Draft:
    """Cards go by their keys."""

    code: str
    packs: list[list[list[str]]]  # what is left, by round and by the seat that opened it
    picks: list[list[str]]  # by seat

    @staticmethod
    def open(code: str, seats: int, dice: Random) -> Draft:
        packs = [[[card.key for card in limited_pack(code, dice)] for _ in range(seats)] for _ in range(PACKS)]
        return Draft(code, packs, [[] for _ in range(seats)])

    def is_done(self, seat: int) -> bool:
        return len(self.picks[seat]) == PICKS

    def direction(self, seat: int) -> int:
        """1 while its packs go to the left, which is the next seat, and -1 while they go to the right."""
        return -1 if len(self.picks[seat]) // PACK_SIZE % 2 else 1

    def pack_at(self, seat: int) -> list[str]:
        """Empty while the seat waits for its neighbour, and once it is done."""
        if self.is_done(seat):
            return []
        round, taken = divmod(len(self.picks[seat]), PACK_SIZE)
        pack = self.packs[round][(seat - taken * self.direction(seat)) % len(self.picks)]
        return pack if len(pack) == PACK_SIZE - taken else []

    def pick(self, seat: int, key: str) -> None:
        pack = self.pack_at(seat)
        if key not in pack:
            raise IllegalAnswer(Message("That card is not in your pack."))
        pack.remove(key)
        self.picks[seat].append(key)

    def advice(self, seat: int) -> str:
        """From the seat's own picks and pack alone."""
        picks, pack = ([card_of(key) for key in keys] for keys in (self.picks[seat], self.pack_at(seat)))
        return best_pick(self.code, picks, pack).key

    def run(self, bots: Collection[int], at_random: dict[int, Random] | None = None) -> None:
        """Make every pick that needs no person: a bot's, or the last card of a pack."""
        moved = True
        while moved:
            moved = False
            for seat in range(len(self.picks)):
                while (pack := self.pack_at(seat)) and (seat in bots or len(pack) == 1):
                    dice = at_random and at_random.get(seat)
                    self.pick(seat, dice.choice(pack) if dice else self.advice(seat))
                    moved = True
