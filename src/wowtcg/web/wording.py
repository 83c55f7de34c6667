"""Words for what cards do come from their trees, and so can fail as a card's code can."""

from __future__ import annotations

import logging
from collections.abc import Callable
from typing import ParamSpec, TypeVar

P = ParamSpec("P")
T = TypeVar("T")

logger = logging.getLogger(__name__)


def worded(otherwise: T, words: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
    """A missing sentence must not stop a game, nor the replay of another version's."""
    try:
        return words(*args, **kwargs)
    except Exception:
        logger.exception("No words for %.200r", args)
        return otherwise
