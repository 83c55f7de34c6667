"""Computer players for any seat of a duel or a raid. See `docs/bots.md`."""

from wowtcg.bots.bot import Bot
from wowtcg.bots.levels import LEVELS, BadBot, make_bot

__all__ = ["LEVELS", "BadBot", "Bot", "make_bot"]
