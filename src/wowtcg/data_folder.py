"""Where a user's decks, saves and settings are kept."""

import os
from pathlib import Path

from platformdirs import user_data_path


def data_folder() -> Path:
    """It may not exist yet: whoever writes there makes it."""
    chosen = os.environ.get("WOWTCG_DATA_DIR")
    return Path(chosen).expanduser() if chosen else user_data_path("wowtcg", appauthor=False)
