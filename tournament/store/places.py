"""Where the program keeps things on this computer."""

import hashlib
import os
import re
import sys
from pathlib import Path

from platformdirs import user_data_path

SUFFIX = ".pozzetto"
BACKUP_NAME = re.compile(rf"(\d+)_(\d{{4}}-\d\d-\d\d_\d{{6}}Z)_([a-z-]+)_(\w*){re.escape(SUFFIX)}")
PORTABLE_MARK = "portable.txt"  # in the portable copy's own Python


def data_folder() -> Path:
    chosen = os.environ.get("POZZETTO_HOME")
    if chosen:
        return Path(chosen)
    portable = _portable_folder()
    return portable / "data" if portable else user_data_path("Pozzetto", appauthor=False)


def default_club_path() -> Path:
    return data_folder() / f"club{SUFFIX}"


def backup_folder(club_path: Path) -> Path:
    """Known from the club file's path alone, so it is found when that file is damaged or gone."""
    whole = Path(os.path.realpath(club_path))
    digest = hashlib.sha256(os.fsencode(os.path.normcase(packed(whole)))).hexdigest()[:10]
    return data_folder() / "backups" / f"{whole.stem[:40]}-{digest}"


def is_backup(path: Path) -> bool:
    """Told by its name, which it keeps in a second folder and on another computer."""
    return bool(BACKUP_NAME.fullmatch(Path(os.path.realpath(path)).name))


def packed(path: Path) -> Path:
    """As it is to be remembered. A USB stick gets another drive letter on the next computer."""
    portable = _portable_folder()
    if portable and (whole := Path(os.path.realpath(path))).is_relative_to(portable):
        return whole.relative_to(portable)
    return path


def unpacked(path: Path) -> Path:
    portable = _portable_folder()
    return portable / path if portable else path


def _portable_folder() -> Path | None:
    return Path(os.path.realpath(sys.prefix)).parent if Path(sys.prefix, PORTABLE_MARK).is_file() else None
