"""The base of all that a table stores. It is checked as it is read, so a damaged file gets no further."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

from pydantic import BaseModel, ConfigDict, ValidationError

Json = dict[str, Any]


class Model(BaseModel):
    model_config = ConfigDict(defer_build=True, validate_by_name=True, serialize_by_alias=True)

    def dumps(self) -> str:
        """Only what differs from a default is written, so that a new field needs no migration."""
        return self.model_dump_json(exclude_defaults=True)


def cause_of(error: Exception) -> str:
    """What is wrong with some data, in a few words that do not repeat the data."""
    if isinstance(error, ValidationError):
        return first_problem(error.errors())
    return (str(error) if isinstance(error, ValueError) else repr(error))[:200]


def first_problem(problems: Sequence[Any]) -> str:
    """Of those that pydantic lists."""
    place, problem = ".".join(str(part) for part in problems[0]["loc"])[:100], str(problems[0]["msg"])[:100]
    return f"{place}: {problem}" if place else problem
