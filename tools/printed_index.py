"""Write `printings.tsv` and `absent.tsv` in src/wowtcg/cards from the card reference.

Only facts carry over: names, sets, numbers and rarities, and what it takes to suggest a card like one that is absent.
"""

from __future__ import annotations

import argparse
import json
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any

from wowtcg.cards import tsv
from wowtcg.cards.pool import is_in_pool
from wowtcg.cards.printings import Printing
from wowtcg.decks.printed import Absent

Card = dict[str, Any]

# The Official Card Reference's spelling, where the transcriptions agree on a slip.
RESPELT = {
    "Blizzazz": "Bizzazz",
    "Devil-Stiched Leggings": "Devil-Stitched Leggings",
    "A'dals Signet of Defense": "A'dal's Signet of Defense",
    "Crystalheart Pulse Staff": "Crystalheart Pulse-Staff",
}


def key(printing: dict[str, Any]) -> str:
    return f"{printing['set']}-{printing['number']}"


def printings(card: Card) -> Iterator[Printing]:
    first = card["prints"][0]
    name = RESPELT.get(card["name"], card["name"])
    for each in card["prints"]:
        yield Printing(key(each), name, each.get("rarity") or "", "" if each is first else key(first))


def absent(card: Card) -> Absent:
    types = [kind.removeprefix("Master ") for kind in card["types"]] + [card.get("equipment_kind", "").title()]
    return Absent(
        key(card["prints"][0]),
        card["name"],
        types=listed(types),
        factions=listed(card.get("factions", [])),
        classes=listed(card.get("class_icons", [])),
        cost=str(card.get("cost", "")).removesuffix("X").removesuffix("+"),
        atk=number(card.get("atk")),
        health=number(card.get("health")),
        hero_tags=listed([card.get("race"), *card.get("class", [])]) or "Hero" if "Hero" in card["types"] else "",
        unknown=listed(card.get("missing", [])),
    )


def listed(words: Iterable[str | None]) -> str:
    return ",".join(filter(None, words))


def number(value: object) -> str:
    return str(value) if isinstance(value, int) else ""


def table(heading: Iterable[str], rows: Iterable[Iterable[str]]) -> str:
    return "".join("\t".join(row).rstrip() + "\n" for row in [heading, *rows])


def tables(reference: Path) -> dict[Path, str]:
    lines = (reference / "cards.jsonl").read_text(encoding="utf-8").splitlines()
    cards = [card for card in map(json.loads, lines) if not card.get("token")]
    outside = [card for card in cards if not is_in_pool(key(card["prints"][0]))]
    return {
        tsv.path_of("printings"): table(Printing._fields, [each for card in cards for each in printings(card)]),
        tsv.path_of("absent"): table(Absent._fields, map(absent, outside)),
    }


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("reference", type=Path, help="the folder that holds cards.jsonl")
    for path, text in tables(parser.parse_args().reference).items():
        path.write_text(text, encoding="utf-8", newline="\n")
