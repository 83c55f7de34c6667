"""The log line that only Magtheridon's Lair has. Its cards' own words bring their wording with them."""

from typing import Final

from wowtcg.raids.magtheridon import pit_lord
from wowtcg.text.grammar.parts import Template

ANNOUNCEMENTS: Final = {pit_lord.BREAKS_FREE: Template("log", "{card} broke free of his chains!")}
