"""Brings a dump in an earlier format up to date, as a pure function on its JSON.

Whoever renames something that a dump names adds a line to a table here. `tests/stored` opens what the release wrote.
"""

from __future__ import annotations

import copy
import re
from typing import Any, Final

Json = dict[str, Any]

FORMAT: Final = 2

# From format 1 to format 2: each table gives the new name for an old one.
STATE_FIELDS: Final = {
    "alarm": "needs_loss_check",
    "crowded": "needs_uniqueness_check",
    "idle_uses": "idempotent_uses",
    "lent": "has_borrowed_cards",
    "masked": "reprinted",
    "steady": "checks_are_settled",
    "unchecked": "needs_checks",
}
SEAT_FIELDS: Final = {"stretched": "relies_on_raised_limit"}
CARD_FIELDS: Final = {"fresh": "just_arrived", "home": "default_controller"}
VARIANTS: Final[dict[str, str]] = {}
TOPICS: Final[dict[str, str]] = {}
NOTES: Final[dict[str, str]] = {}  # of scopes and of cards
MEMORY: Final[dict[str, str]] = {}
# Regular expressions, applied in this order to every address: see `addresses`.
ADDRESSES: Final[list[tuple[str, str]]] = [
    (r"/toll(?=\d*(/|$))", "/imposedcost"),
    (r"^((SOB-207|BOG-62)/.*/modifiers)\.1", r"\1.0"),  # Their two permissions to play a card became one.
    (r"^(DOW-25/activate/action/effect)/", r"\1/effects.0/"),  # Master Instinct's power gained a second sentence.
    # These named "your hero", a node that many cards share, through a condition that errata have since reshaped.
    (r"^(BOG-24/pay/action/effect/condition)/cards$", r"\1/conditions.1/cards"),
    (r"^(FOO-25/continuous)/condition/cards$", r"\1/subject"),
    # Seal of the Crusader readies a weapon even if the hero was ready.
    (r"^(TDP-64/on_damaged/action/effect/effect)(?=/|$)", r"\1/effects.0"),
    (r"^(TDP-64/on_damaged/action/effect)/then", r"\1/effect/effects.1"),
    # Seal of Betrayal and Akama's Sash now ask what destroyed the ally, and Survival Instincts is continuous.
    (r"^((SOB-74|HFI-204)/on_destroyed/occurrences.0)/card/traits.0/condition/amount/occurrence", r"\1/provided/blow"),
    (r"^SOB-56/on_entered/action/effect/subject$", "SOB-56/continuous/subject"),
    # Blessing of Sanctuary now asks who deals the damage as it prevents it.
    (r"^(HFI-56/continuous/modifiers.0/then/effect)/then", r"\1"),
]


def upgrade(data: Json) -> Json:
    """The dump in today's format. The one given is left as it was."""
    return _to_format_2(copy.deepcopy(data)) if data["format"] == 1 else data


def _to_format_2(data: Json) -> Json:
    data["format"] = 2
    data["variant"] = VARIANTS.get(data["variant"], data["variant"])
    _rename(data, STATE_FIELDS)
    _rename(data.get("memory", {}), MEMORY)
    _rename(data["modifiers"], TOPICS)
    for event in data["history"]:
        event[0] = TOPICS.get(event[0], event[0])
    for seat in data["seats"]:
        _rename(seat, SEAT_FIELDS)
    for card in data["cards"]:
        _rename(card, CARD_FIELDS)
        _rename(card.get("notes", {}), NOTES)
        _readdress(card, ["card", "printed"])
    _unshield(data)
    modifiers = [modifier for on_topic in data["modifiers"].values() for modifier in on_topic]
    for modifier in modifiers:
        _readdress(modifier, ["modifier", "subject", "condition", "remains"])
    for scope in data["scopes"] + [modifier["scope"] for modifier in modifiers]:
        _rename(scope.get("notes", {}), NOTES)
        _readdress(scope, ["action"])
        _unpack_cost_choice(scope)
    for frame in data["frames"]:
        _readdress(frame, ["effect"])
        _unpack_frame(frame, data["scopes"][frame["scope"]])
    _spare_defenders(data)
    return data


def _unshield(data: Json) -> None:
    """Survival Instincts used to make a new shield each turn. Its power that did so becomes the continuous one."""
    modifiers = data["modifiers"]
    for shield in modifiers.get("would_be_dealt", []):
        if shield["modifier"].startswith("SOB-56/on_"):
            # What it has prevented this turn now stands in the history.
            hero = data["seats"][shield["scope"].get("you", 0)]["hero"]
            data["history"].append(["prevented", hero, shield["scope"]["source"], 4 - shield["locked"], "", None])
    powers = [active for active in modifiers.get("turn_began", []) if active["modifier"] == "SOB-56/on_entered"]
    for topic in ("entered", "turn_began", "would_be_dealt"):
        modifiers[topic] = [active for active in modifiers.get(topic, []) if "SOB-56/on_" not in active["modifier"]]
    continuous = {"modifier": "SOB-56/continuous/modifiers.0", "subject": "SOB-56/continuous/subject", "only": 0}
    modifiers["would_be_dealt"] += [{**power, **continuous} for power in powers]


def _spare_defenders(data: Json) -> None:
    """Blessing of Sanctuary used to trigger whoever dealt the damage, and asked about them only as it resolved."""
    attackers = {event[1] for event in data["history"] if event[0] == "attacked"}
    allies = attackers - {seat.get("hero") for seat in data["seats"]}
    for scope in data["scopes"]:
        if scope["action"] == "HFI-56/continuous/modifiers.0/then":
            scope["notes"]["other"] = [card for card in scope["notes"]["other"] if card in allies]


def _unpack_cost_choice(scope: Json) -> None:
    way = scope.pop("way", 0)
    if way:
        scope["cost_choice"] = {"alternate": way} if way > 0 else {"free": True} if way == -1 else {"imposed": -1 - way}


def _unpack_frame(frame: Json, scope: Json) -> None:
    if frame["effect"] in ("rules:drawing", "rules:drawing_bottom", "rules:paying"):
        _rename(frame, {"stage": "seat"})
    elif frame["effect"] in ("rules:dealing", "rules:healing"):
        frame["count"] = frame.get("stage", 0) + 1  # the packet in hand keeps its place
    elif frame["effect"] == "rules:readying" and "picked" in frame:
        scope["notes"] = {"staying": [-card for card in frame["picked"] if card < 0]}
        frame["picked"] = [abs(card) for card in frame["picked"]]


def _rename(record: Json, names: dict[str, str]) -> None:
    record.update({names[old]: record.pop(old) for old in list(record) if old in names})


def _readdress(record: Json, fields: list[str]) -> None:
    for field in fields:
        if record.get(field) is not None:
            for pattern, replacement in ADDRESSES:
                record[field] = re.sub(pattern, replacement, record[field])
