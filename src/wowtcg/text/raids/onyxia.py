"""The log line and the prompt that only Onyxia's Lair has. Its cards' own words bring their wording with them."""

from typing import Final

from wowtcg.raids.onyxia import words
from wowtcg.text.grammar.parts import Template

ANNOUNCEMENTS: Final = {words.NEW_STAGE: Template("log", "{card} entered stage {amount}!")}
PROMPTS: Final = {words.DIE_DECISION: Template("prompt", "{source}: which die is for {subject}?")}
