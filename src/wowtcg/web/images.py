"""The user's own card images, from a folder that they name."""

from __future__ import annotations

import os
from contextlib import suppress
from functools import cached_property
from itertools import islice
from pathlib import Path
from typing import Final

from wowtcg.data_folder import data_folder
from wowtcg.decks.folding import fold
from wowtcg.engine.model.definition import Definition
from wowtcg.errors import WowtcgError
from wowtcg.message import Message

SUFFIXES: Final = {".png", ".jpg", ".jpeg", ".webp", ".gif", ".avif"}
MOST_FILES: Final = 50_000  # looked at, should the folder be a whole disk


class Images:
    """A file is named for its card's key or English name, with "back" after it for a hero's or a boss's other face."""

    def __init__(self) -> None:
        self._setting: Final = data_folder() / "card-images.txt"
        self.folder: Path | None = None
        with suppress(OSError, ValueError):
            chosen = self._setting.read_text("utf-8").strip()
            self.folder = Path(chosen) if chosen else None

    def choose(self, name: str | None) -> None:
        # Windows copies a path with quotes around it.
        typed = (name or "").strip().strip('"')
        folder = Path(os.path.expanduser(typed)).absolute() if typed else None
        if folder is not None and not os.path.isdir(folder):
            raise WowtcgError(Message("There is no folder {path}.", path=typed))
        try:
            self._setting.parent.mkdir(parents=True, exist_ok=True)
            self._setting.write_text(str(folder or ""), "utf-8")
        except OSError as error:
            raise WowtcgError(Message("This setting could not be saved ({cause}).", cause=error.strerror)) from error
        self.folder = folder
        vars(self).pop("files", None)

    @cached_property
    def files(self) -> dict[str, Path]:
        if self.folder is None:
            return {}
        paths = (Path(folder, name) for folder, _, names in os.walk(self.folder) for name in sorted(names))
        return {fold(path.stem): path for path in islice(paths, MOST_FILES) if path.suffix.lower() in SUFFIXES}

    def of(self, card: Definition) -> Path | None:
        if not self.files:
            return None
        name = f"{card.name} back" if card.key.endswith("/back") else card.name
        return self.files.get(fold(card.key)) or self.files.get(fold(name))
