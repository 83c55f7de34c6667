"""Write the index of every printed card (src/wowtcg/decks/printed.tsv and sets.tsv) from the card reference.

Only facts carry over: names, sets, numbers, and what it takes to suggest a similar card.
"""

from __future__ import annotations

import argparse
import json
from pathlib import Path
from typing import Any

from wowtcg.cards.sets import SETS
from wowtcg.decks.printed import CARDS_FILE, SETS_FILE, Row
from wowtcg.engine import terms


def mask(words: list[str], table: dict[int, str]) -> str:
    return str(sum(bit for bit, word in table.items() if word in words) or "")


def row(card: dict[str, Any]) -> Row:
    prints = " ".join(f"{each['set']}-{each['number']}" for each in card["prints"])
    kinds = [kind.removeprefix("Master ") for kind in card["types"]] + [card.get("equipment_kind", "").title()]
    named = Row(card["name"], prints, mask(kinds, terms.KIND_NAMES))
    if card["prints"][0]["set"] in SETS:
        return named  # The pool has the rest.
    is_hero = "Hero" in card["types"]
    return named._replace(
        factions=mask(card.get("factions", []), terms.FACTION_NAMES),
        classes=mask(card.get("class_icons", []), terms.CLASS_NAMES),
        cost=str(card.get("cost", "")).removesuffix("X").removesuffix("+"),
        atk=number(card.get("atk")),
        health=number(card.get("health")),
        hero_tags=",".join(filter(None, [card.get("race"), *card.get("class", [])])) or "Hero" if is_hero else "",
    )


def number(value: object) -> str:
    return str(value) if isinstance(value, int) else ""


def tables(reference: Path) -> dict[Path, str]:
    cards = map(json.loads, (reference / "cards.jsonl").read_text(encoding="utf-8").splitlines())
    sets = json.loads((reference / "sets.json").read_text(encoding="utf-8"))
    return {
        CARDS_FILE: "".join("\t".join(row(card)).rstrip() + "\n" for card in cards if not card.get("token")),
        SETS_FILE: "".join(f"{each['code']}\t{each['name']}\n" for each in sets if each["code"] != "TOK"),
    }


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("reference", type=Path, help="the folder that holds cards.jsonl and sets.json")
    for path, table in tables(parser.parse_args().reference).items():
        path.write_text(table, encoding="utf-8", newline="\n")
