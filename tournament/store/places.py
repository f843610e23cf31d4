"""Where the program keeps things on this computer."""

import os
from pathlib import Path

from platformdirs import user_data_path

SUFFIX = ".pozzetto"


def data_folder() -> Path:
    chosen = os.environ.get("POZZETTO_HOME")
    return Path(chosen) if chosen else user_data_path("Pozzetto", appauthor=False)


def default_club_path() -> Path:
    return data_folder() / f"club{SUFFIX}"
