"""A line for each entry of the log that a player would want to read. English tells them in the past tense."""

from __future__ import annotations

from collections.abc import Callable
from typing import Final

from wowtcg.engine import terms
from wowtcg.engine.model import decision
from wowtcg.engine.tree import scope
from wowtcg.engine.views import Json
from wowtcg.raids.base import announcements
from wowtcg.text import raids, spans
from wowtcg.text.finding import find_definition
from wowtcg.text.grammar import parts
from wowtcg.text.grammar.parts import Template
from wowtcg.text.play.naming import Naming

# Events that the lines of others already tell, or that come too often to be worth reading.
UNTOLD: Final = {
    *("turn_started", "ready_step", "turn_ending", "attacked", "defended", "entered_combat", "combat_ended"),
    *("exhausted", "readied", "modified", "left_hand"),
}
LINES: Final = {
    "turn_began": Template("log", "Turn {turn}: {card}"),
    "completed": Template("log", "{other} completed {card}."),
    "destroyed": Template("log", "{card} was destroyed."),
    "discarded": Template("log", "{other} discarded {card}."),
    "drew": Template("log", "{other} drew {card}."),
    "skipped_draw": Template("log", "{card} skipped a draw."),
    "protected": Template("log", "{card} protected {other}."),
    "struck": Template("log", "{other} struck with {card}."),
    "healed": Template("log", "{other} healed {amount} damage from {card}."),
    "targeted": Template("log", "{other} targeted {card}."),
    "copied": Template("log", "{other} copied {card}."),
    "revealed": Template("log", "{owner} revealed {card}."),
    "stashed": Template("log", "{owner} stashed {card}."),
    "inspired": Template("log", "{other} inspired {card}."),
    "attached": Template("log", "{card} was attached to {other}."),
    "control_changed": Template("log", "{owner} took control of {card}."),
    "sabotaged": Template("log", "{card} sabotaged {other}."),
    "left_combat": Template("log", "{card} was removed from combat."),
    "prevented": Template("log", "{other} prevented {amount} damage to {card}."),
    "shuffled": Template("log", "{card} shuffled."),
    "mulliganed": Template("log", "{card} drew a new hand."),
    "rolled": Template("log", "{card} rolled a {amount}."),
    "chose": Template("log", "{card} chose {word} for {other}."),
    "said": Template("log", "The line on {card} was spoken."),
}
ARRIVALS: Final = {
    "hand": Template("log", "{card} went to its owner's hand."),
    "deck": Template("log", "{card} went to its owner's deck."),
    "graveyard": Template("log", "{card} went to the graveyard."),
    "removed": Template("log", "{card} was removed from the game."),
    "aside": Template("log", "{card} was set aside."),
    "event_graveyard": Template("log", "{card} went to the event graveyard."),
}
LOSSES: Final = {
    announcements.FALLEN: Template("log", "{card} lost: their hero was destroyed."),
    announcements.DECKED: Template("log", "{card} lost: their deck ran out."),
    announcements.CONCEDED: Template("log", "{card} conceded."),
    "": Template("log", "{card} lost."),
}
ANNOUNCEMENTS: Final = {
    announcements.RESET: Template("log", "The raid was reset, and everyone starts afresh."),
    announcements.ENTERED_PLACE: Template("log", "The raid entered {card}."),
    announcements.CLEARED_PLACE: Template("log", "The raid cleared {card}!"),
    announcements.BOSS_DEFEATED: Template("log", "{card} was defeated!"),
    announcements.TOKEN_SWEPT: Template("log", "{card} left with its boss."),
    announcements.EVENT_REVEALED: Template("log", "Event: {card}."),
    announcements.NEW_LEADER: Template("log", "{card} became the raid leader."),
    announcements.LOSES_IMMUNE: Template("log", "{card} lost Immune."),
}


def _kinds(seen: Json | None) -> int:
    return find_definition(seen["card"]).kinds if seen and seen.get("card") else 0


def _played(entry: Json) -> Template:
    if entry["amount"]:
        return Template("log", "{other} played {card} with X = {amount}.")
    return Template("log", "{other} played {card}.")


def _used(entry: Json) -> Template:
    """A seat is often named for its hero."""
    if _kinds(entry["card"]) & terms.HERO and entry["other"].get("player") == entry["card"]["seat"]:
        return Template("log", "{card} used its power.")
    return Template("log", "{other} used {card}.")


def _placed(entry: Json) -> Template:
    if entry["card"]["face_down"]:
        return Template("log", "{other} placed {card} face down as a resource.")
    return Template("log", "{other} placed {card} as a resource.")


def _entered(entry: Json) -> Template | None:
    """What was played or placed has had its line."""
    was_put = entry["other"] is not None or (entry["card"]["card"] and find_definition(entry["card"]["card"]).token)
    return Template("log", "{owner} put {card} into play.") if was_put else None


def _left(entry: Json) -> Template | None:
    is_told = entry["amount"] == terms.GRAVEYARD
    return None if is_told else ARRIVALS.get(terms.ZONE_NAMES.get(entry["amount"], ""))


def _moved(entry: Json) -> Template | None:
    zone, origin = entry["card"]["zone"], entry["amount"]
    is_told = origin == terms.PLAY or (zone == "graveyard" and origin in (terms.HAND, terms.CHAIN))
    return None if is_told else ARRIVALS.get(zone)


def _damaged(entry: Json) -> Template:
    return Template("log", "{other} dealt {amount} {damage} to {card}.")


def _flipped(entry: Json) -> Template | None:
    """A completed quest turns over by rule, with no source."""
    if entry["other"] is None and not _kinds(entry["card"]) & (terms.HERO | terms.ALLY):
        return None
    return (
        Template("log", "{card} turned face down.")
        if entry["card"]["face_down"]
        else Template("log", "{card} turned face up.")
    )


def _triggered(entry: Json) -> Template | None:
    is_told = _kinds(entry["card"]) & terms.EVENT and entry["card"]["zone"] != "play"
    return None if is_told else Template("log", "{card} triggered.")


def _interrupted(entry: Json) -> Template:
    if entry["word"] == scope.PROPOSAL:
        return Template("log", "The attack by {card} was called off.")
    if entry["other"] is None:
        return Template("log", "{card} had no effect: its target or its condition was gone.")
    return Template("log", "{other} interrupted {card}.")


def _proposed(entry: Json) -> Template:
    if entry["word"] == decision.SABOTAGE:
        return Template("log", "{card} set out to sabotage {other}.")
    return Template("log", "{card} attacked {other}.")


def _damage_put(entry: Json) -> Template:
    if entry["amount"] < 0:
        return Template("log", "{amount} damage was removed from {card}.")
    return Template("log", "{amount} damage was put on {card}.")


def _counters_changed(entry: Json) -> Template:
    return (
        Template("log", "{card} lost {counters}.") if entry["amount"] < 0 else Template("log", "{card} got {counters}.")
    )


CHOOSERS: Final[dict[str, Callable[[Json], Template | None]]] = {
    "played": _played,
    "used": _used,
    "placed": _placed,
    "entered": _entered,
    "left": _left,
    "moved": _moved,
    "damaged": _damaged,
    "flipped": _flipped,
    "triggered": _triggered,
    "interrupted": _interrupted,
    "proposed": _proposed,
    "damage_put": _damage_put,
    "counters_changed": _counters_changed,
    "lost": lambda entry: LOSSES[entry["word"]],
    "announced": lambda entry: ANNOUNCEMENTS.get(entry["word"]) or raids.announcement(entry["word"]),
}


def _damage(naming: Naming, entry: Json) -> str:
    grammar = naming.grammar
    types = grammar.series([grammar.translator.term(name).lower() for name in entry["damage_types"]], parts.AND)
    combat = grammar.phrase("damage", "combat") * entry["combat"]
    return grammar.space.join(filter(None, (types, combat, grammar.phrase("damage", "damage"))))


def _card(naming: Naming, entry: Json) -> str:
    card, other = entry["card"], entry["other"]
    if entry["event"] in ("damaged", "healed", "prevented") and other is not None and other["id"] == card["id"]:
        return naming.grammar.phrase("pronoun", "itself")
    return naming.name(card)


def _counters(naming: Naming, entry: Json) -> str:
    grammar = naming.grammar
    kind = parts.Description(
        ["Counter"], qualities=[parts.Quality(parts.Form.LABEL, grammar.translator.term(entry["word"]))]
    )
    return grammar.noun_phrase(kind, grammar.counted(parts.SO_MANY, abs(entry["amount"]))).text


SLOTS: Final[dict[str, Callable[[Naming, Json], object]]] = {
    "card": _card,
    "other": lambda naming, entry: naming.name(entry["other"]),
    "owner": lambda naming, entry: naming.player(entry["card"]["seat"]),
    "turn": lambda naming, entry: entry["turn"],
    "amount": lambda naming, entry: abs(entry["amount"]),
    "word": lambda naming, entry: naming.word(entry["word"]),
    "damage": _damage,
    "counters": _counters,
}


def line(naming: Naming, entry: Json) -> str | None:
    event = entry["event"]
    if event in UNTOLD:
        return None
    template = LINES.get(event) or CHOOSERS[event](entry)
    if template is None:
        return None
    grammar = naming.grammar
    text = grammar.fill(template, lambda slot, _: str(SLOTS[slot](naming, entry)))
    return grammar.capitalised(spans.with_one_stop(text))
