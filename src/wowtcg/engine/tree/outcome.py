"""What an effect or a modifier does for its subject: the cards that it is done to or, if it names none, you."""

from enum import Enum


class Outcome(Enum):
    DAMAGE = "damage"
    DESTROY = "destroy"
    INTERRUPT = "interrupt"  # It stops or redirects a link.
    HINDER = "hinder"  # It exhausts, forbids or exposes, and so can change how a combat or a link comes out.
    WEAKEN = "weaken"  # It lowers numbers.
    LOSS = "loss"  # It costs cards, resources, keywords or turns.

    AID = "aid"  # It heals, readies, shields or permits, and so can change how a combat or a link comes out.
    STRENGTHEN = "strengthen"  # It raises numbers, gives keywords or adds to a party.
    COPY = "copy"  # It doubles a link.
    GAIN = "gain"  # It brings cards, resources or turns.

    TRANSFORM = "transform"  # It gives other numbers or powers, which may be better or worse.
    MIXED = "mixed"  # Whether it helps depends on the position.
    NEUTRAL = "neutral"  # It only chooses, notes or joins other words, which speak for themselves.

    def helps(self) -> bool:
        return self in (Outcome.AID, Outcome.STRENGTHEN, Outcome.COPY, Outcome.GAIN)

    def harms(self) -> bool:
        return not self.helps() and self not in (Outcome.TRANSFORM, Outcome.MIXED, Outcome.NEUTRAL)
