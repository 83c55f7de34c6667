"""Turns a card's tree into hints. There is a handler for each type of effect and of power, and none for any card."""

from wowtcg.bots.reading import effects, powers, raid
from wowtcg.bots.reading.dispatch import followed_by, read_effect, read_power, with_picks
from wowtcg.bots.reading.powers import read_standing

__all__ = ["effects", "followed_by", "powers", "raid", "read_effect", "read_power", "read_standing", "with_picks"]
