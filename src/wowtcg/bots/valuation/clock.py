"""A bot's time cap. All that loops over cards or options looks at it, since one look at a huge board can take long."""

from __future__ import annotations

import math
import time
from typing import Final


class Clock:
    def __init__(self, seconds: float | None) -> None:
        self.is_capped: Final = seconds is not None
        self.deadline: Final = math.inf if seconds is None else time.monotonic() + seconds

    def has_run_out(self) -> bool:
        return self.is_capped and time.monotonic() >= self.deadline


NO_CAP: Final = Clock(None)
