"""The ghost rules, and the log lines and the prompt that only Black Temple has."""

from typing import Final

from wowtcg.raids.black_temple import bosses, ghosts, interlude, threat
from wowtcg.text.grammar.parts import Template
from wowtcg.text.rules.reading import Bearer, Reading, modifier

ANNOUNCEMENTS: Final = {
    interlude.ARRIVED: Template("log", "{card} arrived!"),
    ghosts.BECAME_A_GHOST: Template("log", "{card} became a ghost!"),
    bosses.NEW_ESSENCE: Template("log", "{card} awoke!"),
}
PROMPTS: Final = {
    threat.THREAT_DECISION: Template(
        "prompt", "You have more resources than the threat level. Choose one to destroy ({amount} to go)."
    )
}


@modifier.register
def _veil(node: ghosts.Veil, reading: Reading, bearer: Bearer) -> str:
    return reading.phrase(
        "raid",
        "ghosts and the living can't attack, damage, target or affect each other. "
        "Constructs are ghosts, but attack and damage only the living",
    )
