"""Black Temple Raid."""

CARDS = []
