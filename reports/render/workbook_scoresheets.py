"""The live scoresheet: type the hands, and formulas give totals, difference and VP."""

from dataclasses import dataclass

from openpyxl.styles import Alignment, Border, Font, Side
from openpyxl.worksheet.datavalidation import DataValidation
from openpyxl.worksheet.worksheet import Worksheet

from reports.render import cells, sheet_words
from reports.render.cells import put, put_across
from reports.render.formula_results import Results
from reports.report import Letterhead, Scoresheet, SheetSide
from tournament.language import _
from tournament.model import Hand
from tournament.rules import MATCH_VP, SCORE_STEP

_WIDTHS = {"A": 5, "B": 19, "C": 25, "D": 25, "E": 2, "F": 7, "G": 7, "H": 5, "I": 5}
_SIDES = {"C": 3, "D": 4}
_SCALE_COLUMN = 6
_NUMBERS_ROW, _HEAD_ROW, _DEALER_ROW, _FIRST_HAND_ROW = 5, 7, 10, 11
_ROW_HEIGHT = 24

_THIN, _FIRM = Side("thin", color="9AA5A0"), Side("medium", color=cells.GREEN)
_CELL = Border(_THIN, _THIN, _THIN, _THIN)
_BLOCK_END = Border(_THIN, _THIN, _THIN, _FIRM)
_MIDDLE = Alignment(horizontal="center", vertical="center", wrap_text=True)
_LABEL = Alignment(horizontal="left", vertical="center", wrap_text=True, indent=1)
_FIGURE = Alignment(horizontal="right", vertical="center", indent=2)
_HUGE = Font(name="Calibri", size=30, bold=True)
_WARNING = Font(name="Calibri", size=11, bold=True, color="A32020")


@dataclass(frozen=True)
class _Rows:
    hands: range  # the first of each one's three
    hands_sum: int
    bonus: int
    total: int
    difference: int
    vp: int
    problem: int


def write_scoresheet(sheet: Worksheet, scoresheet: Scoresheet, head: Letterhead, logo: bytes) -> Results:
    """Returns what each formula gives for the figures as written."""
    hands = range(_FIRST_HAND_ROW, _FIRST_HAND_ROW + 3 * scoresheet.hands, 3)
    rows = _Rows(hands, *range(hands.stop, hands.stop + 6))
    for letter, width in _WIDTHS.items():
        sheet.column_dimensions[letter].width = width
    _write_head(sheet, scoresheet, head, logo)
    _write_names(sheet, scoresheet)
    _write_grid(sheet, rows)
    _write_scale(sheet, scoresheet)
    _write_foot(sheet, scoresheet, rows)
    _query_odd_scores(sheet, rows)
    cells.set_up_printing(sheet, pages_tall=1)
    start = sheet.sheet_view.selection[0]
    start.activeCell = start.sqref = f"C{_FIRST_HAND_ROW}"

    formulas = {f"A{rows.problem}": (_problem_formula(rows), None)} | {
        f"{letter}{row}": formula
        for letter, side in zip(_SIDES, scoresheet.sides, strict=True)
        for row, formula in _write_figures(sheet, letter, side, rows, len(scoresheet.bands)).items()
    }
    for place, (formula, _result) in formulas.items():
        sheet[place] = f"={formula}"
    return {place: result for place, (_formula, result) in formulas.items()}


def _write_figures(
    sheet: Worksheet, own: str, side: SheetSide, rows: _Rows, bands: int
) -> dict[int, tuple[str, int | None]]:
    """Writes what was typed or awarded. Returns the other rows' formulas, each with its result."""
    formulas: dict[int, tuple[str, int | None]] = {}
    played: dict[int, Hand] = dict(zip(rows.hands, side.score.hands if side.score else (), strict=False))
    for row in rows.hands:
        hand, parts = played.get(row), f"{own}{row}:{own}{row + 1}"
        if hand:
            sheet[f"{own}{row}"], sheet[f"{own}{row + 1}"] = hand.base, hand.card_points
        if hand and None in (hand.base, hand.card_points):
            sheet[f"{own}{row + 2}"] = hand.total
        else:
            formulas[row + 2] = (f'IF(COUNT({parts})=2,SUM({parts}),"")', hand.total if hand else None)

    totals, hands_sum = ",".join(f"{own}{row + 2}" for row in rows.hands), f"{own}{rows.hands_sum}"
    if side.score and not played:
        sheet[hands_sum] = side.score.total
    else:
        formulas[rows.hands_sum] = (f'IF(COUNT({totals})=0,"",SUM({totals}))', side.score.total if side.score else None)
    sheet[f"{own}{rows.bonus}"] = side.bonus or None
    formulas[rows.total] = (f'IF(COUNT({hands_sum})=0,"",SUM({hands_sum},{own}{rows.bonus}))', side.total)

    if side.points and side.awarded:
        sheet[f"{own}{rows.difference}"], sheet[f"{own}{rows.vp}"] = side.points.mp, side.points.vp
        return formulas
    (other,) = _SIDES.keys() - {own}
    both_in = f'AND(COUNT(C{rows.total}:D{rows.total})=2,A{rows.problem}="")'
    mp, vp = (side.points.mp, side.points.vp) if side.points else (None, None)
    formulas[rows.difference] = (f'IF({both_in},{own}{rows.total}-{other}{rows.total},"")', mp)
    formulas[rows.vp] = (_vp_formula(f"{own}{rows.difference}", bands), vp)
    return formulas


def _vp_formula(difference: str, bands: int) -> str:
    first, last = _FIRST_HAND_ROW, _FIRST_HAND_ROW + bands - 1
    # By the bands' tops, so that a difference between two bands (no multiple of 5) counts as it does in the program.
    band = f'1+COUNTIF($G${first}:$G${last - 1},"<"&ABS({difference}))'
    return f'IF(COUNT({difference})=0,"",INDEX($H${first}:$I${last},{band},IF({difference}<0,2,1)))'


def _problem_formula(rows: _Rows) -> str:
    """Blank is not zero: a hand that is partly typed holds the result back."""
    begun = (
        f'AND(COUNT(C{row + 2}:D{row + 2})<2,{"&".join(f"{c}{row + r}" for c in _SIDES for r in range(3))}<>"")'
        for row in rows.hands
    )
    message = _("A figure is missing. Type 0 where a pair made nothing.").replace('"', '""')
    return f'IF(OR({",".join(begun)},COUNT(C{rows.total}:D{rows.total})=1),"{message}","")'


def _write_head(sheet: Worksheet, scoresheet: Scoresheet, head: Letterhead, logo: bytes) -> None:
    widths = list(_WIDTHS.values())[:4]
    put_across(sheet, 1, head.event, cells.TITLE, widths)
    put_across(sheet, 2, head.club, cells.STRONG, widths)
    put_across(sheet, 3, head.date, cells.PLAIN, widths)
    cells.add_logo(sheet, logo, "G1")
    for column, title, number in ((3, _("Round"), scoresheet.round), (4, _("Table"), scoresheet.table)):
        put(sheet, _NUMBERS_ROW - 1, column, title, cells.STRONG).alignment = _MIDDLE
        cell = put(sheet, _NUMBERS_ROW, column, number, _HUGE)
        cell.alignment, cell.border = _MIDDLE, Border(_FIRM, _FIRM, _FIRM, _FIRM)
    sheet.row_dimensions[_NUMBERS_ROW].height = 42


def _write_label(sheet: Worksheet, row: int, text: str, font: Font = cells.PLAIN) -> None:
    cell = put(sheet, row, 1, text, font)
    cell.alignment, cell.border = _LABEL, _CELL
    sheet.merge_cells(start_row=row, end_row=row, start_column=1, end_column=2)
    sheet.row_dimensions[row].height = _ROW_HEIGHT


def _write_names(sheet: Worksheet, scoresheet: Scoresheet) -> None:
    for row, names in enumerate(zip(*(side.names for side in scoresheet.sides), strict=True), _HEAD_ROW + 1):
        _write_label(sheet, row, _("Player {number}").format(number=row - _HEAD_ROW))
        for column, name in zip(_SIDES.values(), names, strict=True):
            cell = put(sheet, row, column, name)
            cell.alignment, cell.border = _MIDDLE, _CELL
        lines = max(cells.lines_needed(name, _WIDTHS["C"]) for name in names)
        sheet.row_dimensions[row].height = max(_ROW_HEIGHT, lines * cells.LINE_HEIGHT)
    titles = map(sheet_words.side_title, scoresheet.sides)
    for column, title in enumerate(("", "", *titles), 1):
        cell = put(sheet, _HEAD_ROW, column, title, cells.HEAD)
        cell.alignment, cell.fill = _MIDDLE, cells.HEAD_FILL
    sheet.row_dimensions[_HEAD_ROW].height = _ROW_HEIGHT
    _write_label(sheet, _DEALER_ROW, _("First dealer"))
    for column in _SIDES.values():
        put(sheet, _DEALER_ROW, column, None).border = _BLOCK_END


def _write_grid(sheet: Worksheet, rows: _Rows) -> None:
    def figures(row: int, *, computed: bool, border: Border = _CELL) -> None:
        for column in _SIDES.values():
            cell = put(sheet, row, column, None, cells.STRONG if computed else cells.PLAIN)
            cell.alignment, cell.border = _FIGURE, border
            cell.number_format = cells.SIGNED_FORMAT if row == rows.difference else "0"
            if computed:
                cell.fill = cells.TINT_FILL

    for number, first in enumerate(rows.hands, 1):
        for row, label in enumerate(sheet_words.hand_rows(), first):
            last = row == first + 2
            cell = put(sheet, row, 2, label, cells.STRONG if last else cells.PLAIN)
            cell.alignment, cell.border = _LABEL, _BLOCK_END if last else _CELL
            figures(row, computed=last, border=_BLOCK_END if last else _CELL)
            sheet.row_dimensions[row].height = _ROW_HEIGHT
        cell = put(sheet, first, 1, number, cells.TITLE)
        cell.alignment, cell.border = _MIDDLE, _BLOCK_END
        sheet.merge_cells(start_row=first, end_row=first + 2, start_column=1, end_column=1)
    for row, label in enumerate((_("Sum of the hands"), *sheet_words.result_rows()), rows.hands_sum):
        _write_label(sheet, row, label, cells.PLAIN if row == rows.bonus else cells.STRONG)
        figures(row, computed=row != rows.bonus)
    for letter in _SIDES:
        sheet[f"{letter}{rows.vp}"].font = cells.TITLE


def _write_scale(sheet: Worksheet, scoresheet: Scoresheet) -> None:
    title = put(sheet, _HEAD_ROW + 1, _SCALE_COLUMN, sheet_words.scale_title(scoresheet), cells.QUIET)
    title.alignment = Alignment(wrap_text=True, vertical="bottom")
    sheet.merge_cells(f"F{_HEAD_ROW + 1}:I{_DEALER_ROW - 1}")
    for column, text in enumerate((_("From"), _("To"), _("VP")), _SCALE_COLUMN):
        cell = put(sheet, _DEALER_ROW, column, text, cells.HEAD)
        cell.alignment, cell.fill = _MIDDLE, cells.HEAD_FILL
    sheet.merge_cells(f"H{_DEALER_ROW}:I{_DEALER_ROW}")
    for row, band in enumerate(scoresheet.bands, _FIRST_HAND_ROW):
        for column, value in enumerate((band.lowest, band.highest, band.vp, MATCH_VP - band.vp), _SCALE_COLUMN):
            cell = put(sheet, row, column, value, cells.STRONG if column > _SCALE_COLUMN + 1 else cells.PLAIN)
            cell.alignment, cell.border = _MIDDLE, _CELL


def _write_foot(sheet: Worksheet, scoresheet: Scoresheet, rows: _Rows) -> None:
    widths = list(_WIDTHS.values())
    put_across(sheet, rows.problem, "", _WARNING, widths)
    put_across(sheet, rows.problem + 1, f"{scoresheet.remarks} {scoresheet.onward}".strip(), cells.STRONG, widths)
    sheet.row_dimensions[rows.problem + 2].height = 30
    for column, side in zip(_SIDES.values(), scoresheet.sides, strict=True):
        cell = put(sheet, rows.problem + 3, column, sheet_words.signature(side.title), cells.QUIET)
        cell.border = Border(top=_THIN)
    help_text = _("Type base and card points, or type over a hand's total or the sum of the hands. The rest follows.")
    put_across(sheet, rows.problem + 5, help_text, cells.QUIET, widths)


def _query_odd_scores(sheet: Worksheet, rows: _Rows) -> None:
    query = DataValidation(
        type="custom",
        formula1=f"MOD(C{_FIRST_HAND_ROW},{SCORE_STEP})=0",
        allow_blank=True,
        showErrorMessage=True,
        errorStyle="warning",
        error=_("A score is a multiple of {step}.").format(step=SCORE_STEP),
    )
    query.add(f"C{_FIRST_HAND_ROW}:D{rows.bonus}")
    sheet.add_data_validation(query)
