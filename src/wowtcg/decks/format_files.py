"""A format by its name, or from a user's own file. `docs/formats.md` describes the file."""

from __future__ import annotations

import os
import tomllib
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import Any, Final

from wowtcg.cards.formats import FORMATS, MOST_CARDS, Format
from wowtcg.cards.sets import SETS
from wowtcg.data_folder import data_folder
from wowtcg.decks import names, printed
from wowtcg.decks.folding import fold, one_line
from wowtcg.decks.format_names import title
from wowtcg.decks.formats.decoding import decode
from wowtcg.errors import IllegalSetUp, WowtcgError
from wowtcg.message import Message
from wowtcg.text import LANGUAGES, language

MOST_BYTES: Final = 100_000
LONGEST_NAME: Final = 40
LEAST: Final = {"size": 10, "copies": 1, "side": 0}
FIELDS: Final = ("name", "based_on", "sets", "bans", *LEAST)

# A Chinese keyboard or a word processor types these in place of TOML's own signs.
SIGNS: Final = str.maketrans("“”＂，、＝［］【】\u3000\xa0", '""",,=[][]  ')


def find_format(source: Format | str | os.PathLike[str], lang: str = "en") -> Format:
    """From whatever a user names on their own machine: a format's name in any language, or a file."""
    if isinstance(source, Format):
        return source
    name = os.fspath(source)
    return read_format(Path(name), lang) if name not in FORMATS and os.path.isfile(name) else format_named(name, lang)


def format_named(name: str, lang: str = "en") -> Format:
    """It takes no path, so it is the one for a name that came over the network."""
    if name in FORMATS:
        return FORMATS[name]
    for format in every_format(lang):
        if fold(name) in _spellings(format):
            return format
    raise IllegalSetUp(
        Message(
            "There is no format or file named {name}. Choose one of: {names}.",
            name=repr(name[:100]),
            names=[format.name for format in every_format(lang)],
        )
    )


def every_format(lang: str = "en") -> list[Format]:
    """Ours, and then those in the `formats` folder of the user's data that can be read."""
    found = list(FORMATS.values())
    for path in user_files():
        with suppress(IllegalSetUp):
            found.append(read_format(path, lang))
    return found


def user_files() -> list[Path]:
    return sorted((data_folder() / "formats").glob("*.toml"))


def read_format(path: Path, lang: str = "en") -> Format:
    try:
        return _parse(_contents(path, lang), path.stem)
    except WowtcgError as error:
        raise IllegalSetUp(
            Message("The format in {path} can't be used. {problem}", path=str(path), problem=error.message)
        ) from error


def _spellings(format: Format) -> set[str]:
    return {fold(format.name), *[fold(language(code).say(title(format))) for code in LANGUAGES]}


def _contents(path: Path, lang: str) -> dict[str, Any]:
    try:
        with path.open("rb") as file:
            data = file.read(MOST_BYTES + 1)
        if len(data) > MOST_BYTES:
            raise IllegalSetUp(Message("A format's file may have at most {most} bytes.", most=MOST_BYTES))
        return tomllib.loads("\n".join(decode(data, lang).text.translate(SIGNS).splitlines()))
    except OSError as error:
        raise IllegalSetUp(Message("{path} can't be read: {cause}.", path=str(path), cause=error.strerror)) from error
    except (tomllib.TOMLDecodeError, RecursionError) as error:
        example = 'bans = ["Parvink", "Krol Blade"]'
        raise IllegalSetUp(
            Message("Each line must look like {example}. ({cause})", example=example, cause=str(error))
        ) from error


def _parse(written: dict[str, Any], stem: str) -> Format:
    data = {key.lower(): value for key, value in written.items()}
    if not data or data.keys() - set(FIELDS):
        raise IllegalSetUp(
            Message(
                "It needs one or more of {fields}, and may have nothing else. It has: {found}.",
                fields=list(FIELDS),
                found=[one_line(key)[:LONGEST_NAME] for key in written][:10] or "-",
            )
        )
    base = FORMATS.get(str(data.get("based_on", "classic")).lower())
    if base is None:
        raise IllegalSetUp(Message("based_on must be one of: {names}.", names=list(FORMATS)))
    name = one_line(str(data.get("name", stem)))[:LONGEST_NAME]
    if not name or name.lower() in FORMATS:
        raise IllegalSetUp(Message("Give it a name of its own, as in {example}.", example='name = "Club night"'))
    added = {code for word in _words(data, "sets") for code in _sets(word)}
    return replace(
        base,
        name=name,
        sets=tuple(code for code in SETS if code in added or code in base.sets),
        bans=tuple(sorted({*base.bans, *[name for word in _words(data, "bans") for name in _card_names(word)]})),
        size=_number(data, "size", base.size),
        copies=_number(data, "copies", base.copies),
        side=_number(data, "side", 0) if "side" in data else base.side,
    )


def _words(data: dict[str, Any], field: str) -> list[str]:
    value = data.get(field, [])
    return [str(word) for word in (value if isinstance(value, list) else [value])]


def _number(data: dict[str, Any], field: str, default: int) -> int:
    value = data.get(field, default)
    if isinstance(value, str) and value.isdecimal() and len(value) < 10:
        value = int(value)
    if type(value) is not int or not LEAST[field] <= value <= MOST_CARDS:
        raise IllegalSetUp(
            Message(
                "{field} must be a whole number from {least} to {most}.",
                field=field,
                least=LEAST[field],
                most=MOST_CARDS,
            )
        )
    return value


def _sets(word: str) -> tuple[str, ...]:
    """A set by its code or its name in any language, or all the sets of one of our formats, such as a block."""
    if code := printed.set_code(word):
        return (code,)
    for code, each in SETS.items():
        if any(fold(language(tongue).term(each.name)) == fold(word) for tongue in LANGUAGES):
            return (code,)
    for format in FORMATS.values():
        if fold(word) in _spellings(format):
            return format.sets or tuple(SETS)
    raise IllegalSetUp(Message("There is no set or block named {name}.", name=repr(word[:100])))


def _card_names(word: str) -> set[str]:
    if cards := names.named(word):
        return {card.name for card in cards}
    if near := names.nearest(word[:100]):
        raise IllegalSetUp(
            Message("There is no card named “{name}”. The nearest names are: {names}.", name=word[:100], names=near)
        )
    raise IllegalSetUp(Message("There is no card named “{name}”.", name=word[:100]))
