"""The base of all that a table stores. It is checked as it is read, so a damaged file gets no further."""

from __future__ import annotations

from typing import Any

from pydantic import BaseModel, ConfigDict, ValidationError

Json = dict[str, Any]


class Model(BaseModel):
    model_config = ConfigDict(defer_build=True)

    def dumps(self) -> str:
        """Only what differs from a default is written, so that a new field needs no migration."""
        return self.model_dump_json(exclude_defaults=True)


def cause_of(error: Exception) -> str:
    """What is wrong with some data, in a few words that do not repeat the data."""
    if not isinstance(error, ValidationError):
        return repr(error)[:200]
    first = error.errors(include_input=False)[0]
    place = ".".join(str(part) for part in first["loc"])
    return f"{place[:100]}: {first['msg'][:200]}" if place else first["msg"][:200]
