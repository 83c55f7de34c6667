"""The base of all that a table stores. It is checked as it is read, so a damaged file gets no further."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any, Final

from pydantic import BaseModel, ConfigDict, ValidationError

from wowtcg.message import Message

Json = dict[str, Any]

# These are keyed by pydantic's name for the limit that was broken.
LIMITS: Final = {
    "expected": Message("{field} must be one of {limit}"),
    "max_length": Message("{field} is longer than {limit}"),
    "min_length": Message("{field} is shorter than {limit}"),
    "ge": Message("{field} must be at least {limit}"),
    "le": Message("{field} must be at most {limit}"),
}


class Model(BaseModel):
    model_config = ConfigDict(defer_build=True, validate_by_name=True, serialize_by_alias=True)

    def dumps(self) -> str:
        """Only what differs from a default is written, so that a new field needs no migration."""
        return self.model_dump_json(exclude_defaults=True)


def cause_of(error: Exception) -> Message | str:
    """What is wrong with some data, in a few words that do not repeat the data."""
    if isinstance(error, ValidationError):
        return first_problem(error.errors())
    return (str(error) if isinstance(error, ValueError) else repr(error))[:200]


def first_problem(problems: Sequence[Any]) -> Message:
    """Of those that pydantic lists. Its own sentences are only in English, so they are not used."""
    kind, limits = problems[0]["type"], problems[0].get("ctx", {})
    field = ".".join(str(part) for part in problems[0]["loc"] if part not in ("body", "query", "path"))[:100]
    if kind == "json_invalid":
        return Message("it is not valid JSON")
    if not field:
        return Message("it is not of the expected form")
    if kind == "missing":
        return Message("{field} is missing", field=field)
    if kind.startswith("int_"):
        return Message("{field} must be a whole number", field=field)
    for name, sentence in LIMITS.items():
        if name in limits:
            return Message(sentence.template, field=field, limit=str(limits[name]).replace(" or ", ", "))
    return Message("{field} is not of the expected form", field=field)
