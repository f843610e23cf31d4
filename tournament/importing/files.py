"""A file as grids: one for text, one for each sheet of a workbook. Its content decides, not its extension."""

import io
import re
import zipfile
import zlib
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import IO

from tournament.errors import Refused
from tournament.importing.grid import MAX_MEGABYTES, MEGABYTE, Grid, grid_of, require_within_limits, text_grid
from tournament.language import _

MAX_UNPACKED_MEGABYTES = 200

_ZIP, _OLD_OFFICE = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"
_FILLED_CELL = re.compile(rb'<c r="([A-Z]{1,3})(\d{1,7})"[^<>/]*><[vfi]')
_NOT_PLAIN_TEXT = re.compile(r"[\x00-\x08\x0e-\x19\x1b]|\A\s*(?:%PDF|\{\\rtf|<(?:\?xml|!doctype|html|table))", re.I)


def read_grids(path: Path) -> list[Grid]:
    """Those that are visible and hold something; at least one."""
    data = _contents(path)
    is_workbook = data.startswith((_ZIP, _OLD_OFFICE))
    grids = _sheets(data, path.name) if is_workbook else [text_grid(_decoded(data, path.name))]
    if not any(grid.rows for grid in grids):
        raise Refused(_("{file} is empty.").format(file=path.name))
    return [grid for grid in grids if grid.rows]


def named_sheets(grids: Sequence[Grid], name: str) -> list[Grid]:
    """The one of that name, or with no name all of them."""
    found = [grid for grid in grids if not name or grid.sheet.casefold() == name.casefold()]
    if not found:
        raise Refused(_("The file has no sheet “{name}”.").format(name=name))
    return found


def only_sheet(grids: Sequence[Grid], fits: Callable[[Grid], bool]) -> Grid:
    """The one sheet that holds what is wanted. If none does, the first, so that reading it names the cause."""
    fitting = [grid for grid in grids if len(grids) == 1 or fits(grid)]
    if len(fitting) > 1:
        raise Refused(
            _("Several sheets could be meant: {sheets}. Save the right one in a file of its own.").format(
                sheets=", ".join(grid.sheet for grid in fitting[:10])
            )
        )
    return (fitting or grids)[0]


def _contents(path: Path) -> bytes:
    try:
        if path.is_dir():
            raise Refused(_("{file} is a folder, not a file.").format(file=path))
        if not path.is_file():
            raise Refused(_("There is no file {file}.").format(file=path))
        if path.stat().st_size > MAX_MEGABYTES * MEGABYTE:
            raise Refused(_("{file} is larger than {limit} MB.").format(file=path.name, limit=MAX_MEGABYTES))
        return path.read_bytes()
    except OSError as error:
        raise Refused(_("{file} cannot be read: {cause}").format(file=path.name, cause=error.strerror)) from None


def _decoded(data: bytes, name: str) -> str:
    from charset_normalizer import from_bytes

    # Left to choose among all encodings, it garbles the accents of short Windows files.
    matches = from_bytes(data, cp_isolation=["utf_8", "utf_16", "cp1252"], threshold=1)
    # Its own ranking takes some short UTF-8 lists for Windows ones; the reverse cannot happen by chance.
    match = min(matches, key=lambda match: match.encoding == "cp1252", default=None)
    if match is None or _NOT_PLAIN_TEXT.search(str(match)):
        raise Refused(
            _("{file} is neither a spreadsheet nor plain text. Save it as xlsx or as CSV UTF-8.").format(file=name)
        )
    return str(match)


def _sheets(data: bytes, name: str) -> list[Grid]:
    from python_calamine import CalamineError, CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

    grids = []
    try:
        if data.startswith(_ZIP):
            _require_small_unpacked(data, name)
        with CalamineWorkbook.from_filelike(io.BytesIO(data)) as workbook:
            for about in workbook.sheets_metadata:
                if (about.typ, about.visible) != (SheetTypeEnum.WorkSheet, SheetVisibleEnum.Visible):
                    continue
                sheet = workbook.get_sheet_by_name(about.name)
                height, width = (last + 1 for last in sheet.end or (0, 0))
                require_within_limits(height, width)
                records = sheet.to_python(skip_empty_area=False)
                grids.append(grid_of((map(_cell_text, record) for record in records), about.name))
    except (CalamineError, zipfile.BadZipFile, zlib.error, EOFError, OSError, ValueError, RuntimeError):
        raise Refused(
            _("{file} cannot be read as a spreadsheet. It may be damaged, too large or locked by a password.").format(
                file=name
            )
        ) from None
    return grids


def _require_small_unpacked(data: bytes, name: str) -> None:
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        if sum(member.file_size for member in archive.infolist()) > MAX_UNPACKED_MEGABYTES * MEGABYTE:
            raise Refused(_("{file} unpacks to more than {limit} MB.").format(file=name, limit=MAX_UNPACKED_MEGABYTES))
        for member in archive.namelist():
            if member.startswith("xl/worksheets/"):
                with archive.open(member) as sheet:
                    _require_no_far_cell(sheet)


def _require_no_far_cell(sheet: IO[bytes]) -> None:
    """Calamine fills the whole rectangle up to the last cell: one stray value can cost it gigabytes."""
    height = width = 0
    while chunk := sheet.read(MEGABYTE):
        cells = _FILLED_CELL.findall(chunk)
        for letters in {letters for letters, _row in cells}:
            width = max(width, sum((letter - 64) * 26**place for place, letter in enumerate(reversed(letters))))
        height = max(height, int(cells[-1][1]) if cells else 0)
        require_within_limits(height, width)


def _cell_text(value: object) -> str:
    if not isinstance(value, float):
        return str(value)
    # Never three decimals: as text, 1.125 would be taken for a thousand and more.
    return re.sub(r"\.\d{3}$", r"\g<0>0", f"{value:.6f}".rstrip("0").rstrip("."))
