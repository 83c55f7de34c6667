"""Write the browser's protocol.js from the server's own types and constants."""

from __future__ import annotations

import argparse
import inspect
import json
import sys
from pathlib import Path
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, NotRequired, Union, get_args, get_origin

from pydantic import BaseModel
from typing_extensions import get_type_hints, is_typeddict

from wowtcg.engine.terms import MAX_SEATS
from wowtcg.raids import BOSS_SEAT
from wowtcg.tables import default_seats
from wowtcg.tables.first_duel import NEWCOMER_SEAT
from wowtcg.tables.setup import LONGEST_NAME
from wowtcg.web import messages, view_types

TARGET = Path(__file__).resolve().parent.parent / "src/wowtcg/web/static/js/protocol.js"
HEADER = "/** What the server sends. Do not edit it: tools/browser_types.py writes it from wowtcg.web.messages. */"
SIMPLE = {str: "string", int: "number", float: "number", bool: "boolean", NoneType: "null", object: "unknown"}
CONSTANTS = {
    "BOSS_SEAT": BOSS_SEAT,
    "NEWCOMER": NEWCOMER_SEAT,
    "MOST_RAIDERS": MAX_SEATS - 1,
    "LONGEST_NAME": LONGEST_NAME,
    "DUEL_SEATS": [seat.model_dump(include={"player", "level"}) for seat in default_seats("duel")],
}


def is_shape(kind: Any) -> bool:
    return is_typeddict(kind) or (inspect.isclass(kind) and issubclass(kind, BaseModel))


def written(kind: Any) -> str:
    origin, parts = get_origin(kind), get_args(kind)
    if origin is Annotated:
        return written(parts[0])
    if origin is Literal:
        return " | ".join(map(json.dumps, parts))
    if origin in (Union, UnionType):
        return " | ".join(map(written, parts))
    if origin is list:
        item = written(parts[0])
        return f"({item})[]" if "|" in item else f"{item}[]"
    if origin is dict:
        return f"Record<string, {written(parts[1])}>"
    return kind.__name__ if is_shape(kind) else SIMPLE[kind]


def typedef(shape: Any) -> str:
    if is_typeddict(shape):
        marked, fields = get_type_hints(shape, include_extras=True), get_type_hints(shape)
        optional = shape.__optional_keys__ | {name for name in marked if get_origin(marked[name]) is NotRequired}
    else:
        fields, optional = {name: field.annotation for name, field in shape.model_fields.items()}, set()
    lines = [*inspect.cleandoc(shape.__doc__ or "").splitlines(), f"@typedef {{object}} {shape.__name__}"]
    lines += [
        f"@property {{{written(kind)}}} {f'[{name}]' if name in optional else name}" for name, kind in fields.items()
    ]
    return "/**\n" + "".join(f" * {line}\n" for line in lines) + " */"


def protocol() -> str:
    shapes = dict.fromkeys(
        kind for module in (view_types, messages) for kind in vars(module).values() if is_shape(kind)
    )
    constants = [
        f"export const {name} = /** @type {{const}} */ ({json.dumps(value)});" for name, value in CONSTANTS.items()
    ]
    return "\n\n".join([HEADER, "\n".join(constants), *map(typedef, shapes)]) + "\n"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--check", action="store_true", help="write nothing, and fail if the file is stale")
    if not parser.parse_args().check:
        TARGET.write_text(protocol(), "utf-8", newline="\n")
    elif TARGET.read_text("utf-8") != protocol():
        sys.exit("protocol.js is stale. Run tools/browser_types.py.")


if __name__ == "__main__":
    main()
