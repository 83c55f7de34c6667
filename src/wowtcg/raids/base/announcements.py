"""The words of a raid's own events, and the kinds of its own decisions.

A word or a kind that only one raid has begins with the raid's name and a full stop, as in "onyxia.stage".
"""

from typing import Final

# Words of `topics.ANNOUNCED`.
RESET: Final = "reset"  # card: the leader
ENTERED_PLACE: Final = "entered_place"  # card: the place's
CLEARED_PLACE: Final = "cleared_place"  # card: the place's
BOSS_DEFEATED: Final = "boss_defeated"  # card: the boss, as last known
TOKEN_SWEPT: Final = "token_swept"  # card: a token or mark that goes with its boss
EVENT_REVEALED: Final = "event_revealed"  # card: the event, on the chain
NEW_LEADER: Final = "new_leader"  # card: the player; other: who named them
LOSES_IMMUNE: Final = "loses_immune"  # card: the boss

# Words of `topics.LOST`.
FALLEN: Final = "fallen"
DECKED: Final = "decked"
CONCEDED: Final = "conceded"

# Kinds of decision.
ROUTE_DECISION: Final = "route"  # each option's word is a place's name, and it is about that place's card
LEADER_DECISION: Final = "leader"  # each option picks a player
