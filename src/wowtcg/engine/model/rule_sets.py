"""The two rule sets, and the five points on which they differ."""

from dataclasses import dataclass
from typing import Final


@dataclass(frozen=True)
class Rules:
    name: str
    totems_are_allies: bool  # CR 305.3a
    strike_on_attack: bool  # CR 602.1; otherwise after the protect point
    inspire_with_friends: bool  # CR 501.1b; otherwise in an opponent's ready step only
    out_on_draw: bool  # CR 410.6b; otherwise a raider is out as soon as their deck is empty
    mixed_raiders: bool  # R100.1; otherwise Traitors raid only with Traitors, and Demons with Demons


RULEBOOK: Final = Rules("rulebook", False, False, False, False, False)
TOURNAMENT: Final = Rules("tournament", True, True, True, True, True)
RULE_SETS: Final = {RULEBOOK.name: RULEBOOK, TOURNAMENT.name: TOURNAMENT}
