"""The log line and the power that only Molten Core has. Its cards' other words bring their wording with them."""

from typing import Final

from wowtcg.raids.molten_core import succession, words
from wowtcg.text.grammar.parts import Template
from wowtcg.text.rules.reading import Reading, power

ANNOUNCEMENTS: Final = {succession.APPROACHES: Template("log", "{card} approaches!")}


@power.register
def _fireproof(node: words.Fireproof, reading: Reading) -> str:
    return reading.grammar.sentence(reading.phrase("raid", "no fire damage can be dealt to this character"))
