"""Where the program keeps things on this computer."""

import hashlib
import os
from pathlib import Path

from platformdirs import user_data_path

SUFFIX = ".pozzetto"


def data_folder() -> Path:
    chosen = os.environ.get("POZZETTO_HOME")
    return Path(chosen) if chosen else user_data_path("Pozzetto", appauthor=False)


def default_club_path() -> Path:
    return data_folder() / f"club{SUFFIX}"


def backup_folder(club_path: Path) -> Path:
    """Known from the club file's path alone, so it is found when that file is damaged or gone."""
    whole = Path(os.path.realpath(club_path))
    digest = hashlib.sha256(os.fsencode(os.path.normcase(whole))).hexdigest()[:10]
    return data_folder() / "backups" / f"{whole.stem[:40]}-{digest}"
