"""The words to translate that stand in cards rather than in sentences, for tools/locales.py to extract."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from typing import Final

from wowtcg.cards.pool import POOL

Words = Iterator[tuple[str | None, str]]


def _player_card_names() -> Words:
    return ((None, name) for name in POOL.by_name)


VOCABULARIES: Final[dict[str, Callable[[], Words]]] = {"names": _player_card_names}
