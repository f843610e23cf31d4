"""The scoresheet, drawn at A5 and scaled to lie one, two or four on an A4 page."""

from dataclasses import replace
from math import ceil

from reportlab.lib.pagesizes import A4, landscape
from reportlab.pdfgen.canvas import Canvas

from reports.render import pen, sheet_words
from reports.render.pen import BOLD, CENTRE, GREEN, GREY, HAIRLINE, RIGHT, TINT, Box, Style
from reports.report import Letterhead, Progress, Report, Scoresheet, SheetSide
from tournament.language import _, format_date

WIDTH, HEIGHT = A4[1] / 2, A4[0]
# Scoresheets to a page: its size, and how many lie across it.
_PAGES = {1: (A4, 1), 2: (landscape(A4), 2), 4: (A4, 2)}

_LEFT = 22
_INNER = WIDTH - 2 * _LEFT
_LABELS = 101
_SIDE = (_INNER - _LABELS) / 2
_ROUND = Box(_LEFT + _INNER - 150, 22, 60, 56)
_TABLE = Box(_LEFT + _INNER - 84, 22, 84, 56)
_SIDES_TOP, _NAMES_TOP, _HANDS_TOP, _RESULTS_TOP, _GRID_BOTTOM = 84, 101, 145, 385, 469
_RESULT_HEIGHTS = (18, 22, 20, 24)
_SCALE = Box(_LEFT, 484, _INNER, 32)
_REMARKS = Box(_LEFT, 518, _INNER, 11)
_ONWARD = Box(_LEFT, 529, _INNER, 13)
_SIGNATURE_LINE = 562
_FOOTER = Box(_LEFT, 572, _INNER, 9)

_SMALL = Style(8, colour=GREY)
_FIGURE = Style(12, align=RIGHT)
_SUM = Style(12, BOLD, RIGHT)
_NAME = Style(11)
_SIDE_TITLE = Style(12, BOLD, colour=GREEN)
_HUGE = Style(36, BOLD, CENTRE)


def draw_scoresheets(canvas: Canvas, report: Report, progress: Progress) -> None:
    (width, height), across = _PAGES[report.per_page]
    scale = width / across / WIDTH
    canvas.setPageSize((width, height))
    forms = _define_forms(canvas, report)
    starts = range(0, len(report.scoresheets), report.per_page)
    for number, start in enumerate(starts, 1):
        page = _("Page {page} of {pages}").format(page=number, pages=len(starts))
        canvas.translate(0, height)
        _draw_cutting_lines(canvas, Box(0, 0, width, height), report.per_page)
        for place, sheet in enumerate(report.scoresheets[start : start + report.per_page]):
            canvas.saveState()
            canvas.transform(scale, 0, 0, scale, place % across * WIDTH * scale, -(place // across) * HEIGHT * scale)
            canvas.doForm(forms[sheet.rules])
            _fill_in(canvas, sheet)
            pen.write(canvas, page, _FOOTER, Style(7, align=RIGHT, colour=GREY))
            canvas.restoreState()
        canvas.showPage()
        progress(number, len(starts))


def _define_forms(canvas: Canvas, report: Report) -> dict[str, str]:
    """What is alike on all sheets of one scale is stored in the file once."""
    forms: dict[str, str] = {}
    for sheet in report.scoresheets:
        if sheet.rules not in forms:
            forms[sheet.rules] = f"sheet{len(forms)}"
            canvas.beginForm(forms[sheet.rules], 0, -ceil(HEIGHT), WIDTH, 0)
            _draw_head(canvas, report.letterhead)
            _draw_grid(canvas, sheet)
            _draw_scale(canvas, sheet)
            _draw_signatures(canvas, sheet)
            canvas.endForm()
    return forms


def _draw_cutting_lines(canvas: Canvas, page: Box, per_page: int) -> None:
    canvas.setDash(3, 4)
    if per_page > 1:
        pen.rule(canvas, Box(page.width / 2, 0, 0, page.height), 0.4, HAIRLINE)
    if per_page > 2:
        pen.rule(canvas, Box(0, page.height / 2, page.width, 0), 0.4, HAIRLINE)
    canvas.setDash()


def _draw_head(canvas: Canvas, head: Letterhead) -> None:
    x = _LEFT + pen.draw_logo(canvas, head.logo, Box(_LEFT, 26, 52, 48))
    room = _ROUND.x - x - 6
    pen.write(canvas, head.club, Box(x, 20, room, 19), Style(9, colour=GREY))
    pen.write(canvas, head.event, Box(x, 39, room, 28), Style(13, BOLD, colour=GREEN))
    pen.write(canvas, format_date(head.date), Box(x, 67, room, 12), Style(9))
    for box, title in ((_ROUND, _("Round")), (_TABLE, _("Table"))):
        pen.frame(canvas, box, 1.4, GREEN, radius=5)
        pen.write(canvas, title.upper(), replace(box, y=box.y + 3, height=12).inset(3), Style(8.5, BOLD, CENTRE, GREEN))


def _column(side: int, y: float, height: float) -> Box:
    return Box(_LEFT + _LABELS + side * _SIDE, y, _SIDE, height)


def _hand_row(sheet: Scoresheet, hand: int, row: int) -> tuple[float, float]:
    """Its top and its height."""
    height = (_RESULTS_TOP - _HANDS_TOP) / sheet.hands / 3
    return _HANDS_TOP + (hand * 3 + row) * height, height


def _result_row(row: int) -> tuple[float, float]:
    return _RESULTS_TOP + sum(_RESULT_HEIGHTS[:row]), _RESULT_HEIGHTS[row]


def _name_box(side: int, place: int, players: int) -> Box:
    height = (_HANDS_TOP - _NAMES_TOP) / players
    return Box(_column(side, 0, 0).x + 17, _NAMES_TOP + place * height + 0.5, _SIDE - 20, height - 1)


def _draw_grid(canvas: Canvas, sheet: Scoresheet) -> None:
    pen.fill(canvas, Box(_LEFT, _SIDES_TOP, _INNER, _NAMES_TOP - _SIDES_TOP), TINT)
    dealer = Box(_LEFT, _NAMES_TOP, _LABELS, _HANDS_TOP - _NAMES_TOP).inset(6)
    pen.write(canvas, _("Tick the player who deals first"), dealer, Style(8.5, colour=GREY))
    for index, side in enumerate(sheet.sides):
        for place in range(len(side.names)):
            name = _name_box(index, place, len(side.names))
            pen.frame(canvas, Box(name.x - 12, name.y + name.height / 2 - 4, 8, 8), 0.6, GREY)
    for hand in range(sheet.hands):
        for row, label in enumerate(sheet_words.hand_rows()):
            y, height = _hand_row(sheet, hand, row)
            if row == 2:
                pen.fill(canvas, Box(_LEFT + 22, y, _INNER - 22, height), TINT)
            if row:
                pen.rule(canvas, Box(_LEFT + 22, y, _INNER - 22, 0), 0.4, HAIRLINE)
            style = Style(9, BOLD) if row == 2 else Style(9)
            pen.write(canvas, label, Box(_LEFT + 22, y, _LABELS - 22, height).inset(4), style)
    for hand in range(sheet.hands):
        y, height = _hand_row(sheet, hand, 0)
        pen.write(canvas, str(hand + 1), Box(_LEFT, y, 22, height * 3), Style(15, BOLD, CENTRE, GREEN))
        pen.rule(canvas, Box(_LEFT, y, _INNER, 0), 0.9)
    pen.rule(canvas, Box(_LEFT + 22, _HANDS_TOP, 0, _RESULTS_TOP - _HANDS_TOP), 0.4, HAIRLINE)
    _draw_result_rows(canvas)
    for index in range(len(sheet.sides)):
        pen.rule(canvas, replace(_column(index, _SIDES_TOP, _GRID_BOTTOM - _SIDES_TOP), width=0), 0.9)
    pen.frame(canvas, Box(_LEFT, _SIDES_TOP, _INNER, _GRID_BOTTOM - _SIDES_TOP), 1.2)


def _draw_result_rows(canvas: Canvas) -> None:
    for row, label in enumerate(sheet_words.result_rows()):
        y, height = _result_row(row)
        strong = row % 2
        if strong:
            pen.fill(canvas, Box(_LEFT, y, _INNER, height), TINT)
        pen.rule(canvas, Box(_LEFT, y, _INNER, 0), 0.6 if row else 1.4)
        pen.write(canvas, label, Box(_LEFT, y, _LABELS, height).inset(6), Style(10, BOLD) if strong else Style(9))


def _draw_scale(canvas: Canvas, sheet: Scoresheet) -> None:
    pen.write(canvas, sheet_words.scale_title(sheet), replace(_SCALE, y=_SCALE.y - 12, height=11), _SMALL)
    pen.fill(canvas, replace(_SCALE, height=12), TINT)
    width = _SCALE.width / len(sheet.bands)
    for index, band in enumerate(sheet.bands):
        box = Box(_SCALE.x + index * width, _SCALE.y, width, 12)
        pen.write(canvas, sheet_words.split_text(band), box.inset(1), Style(8.5, BOLD, CENTRE))
        edges = [f"{band.lowest}+"] if band.highest is None else [f"{band.lowest}–", str(band.highest)]
        pen.write_lines(canvas, edges, replace(box, y=box.y + 12, height=20), Style(8, align=CENTRE))
        if index:
            pen.rule(canvas, replace(box, width=0, height=_SCALE.height), 0.4, HAIRLINE)
    pen.frame(canvas, _SCALE, 0.6, GREY)


def _draw_signatures(canvas: Canvas, sheet: Scoresheet) -> None:
    width = (_INNER - 20) / 2
    for index, side in enumerate(sheet.sides):
        line = Box(_LEFT + index * (width + 20), _SIGNATURE_LINE, width, 0)
        pen.rule(canvas, line, 0.6, GREY)
        pen.write(canvas, sheet_words.signature(side.title), replace(line, y=line.y + 1, height=10), _SMALL)


def _fill_in(canvas: Canvas, sheet: Scoresheet) -> None:
    for box, number in ((_ROUND, sheet.round), (_TABLE, sheet.table)):
        pen.write(canvas, str(number or ""), Box(box.x + 3, box.y + 14, box.width - 6, 40), _HUGE)
    for index, side in enumerate(sheet.sides):
        pen.write(canvas, sheet_words.side_title(side), _column(index, _SIDES_TOP, 17).inset(5), _SIDE_TITLE)
        for place, name in enumerate(side.names):
            pen.write(canvas, name, _name_box(index, place, len(side.names)), _NAME)
        _fill_in_figures(canvas, sheet, index, side)
    pen.write(canvas, sheet.remarks, _REMARKS, Style(8.5))
    pen.write(canvas, sheet.onward, _ONWARD if sheet.remarks else replace(_ONWARD, y=_REMARKS.y + 5), Style(11, BOLD))


def _fill_in_figures(canvas: Canvas, sheet: Scoresheet, index: int, side: SheetSide) -> None:
    def put(figure: object, row: tuple[float, float], style: Style) -> None:
        if figure is not None:
            pen.write(canvas, str(figure), _column(index, *row).inset(14), style)

    for number, hand in enumerate(side.score.hands if side.score else ()):
        put(hand.base, _hand_row(sheet, number, 0), _FIGURE)
        put(hand.card_points, _hand_row(sheet, number, 1), _FIGURE)
        put(hand.total, _hand_row(sheet, number, 2), _SUM)
    put(f"+{side.bonus}" if side.bonus else None, _result_row(0), _FIGURE)
    put(side.total, _result_row(1), _SUM)
    if side.points:
        put(f"{side.points.mp:+}" if side.points.mp else 0, _result_row(2), _FIGURE)
        put(side.points.vp, _result_row(3), Style(16, BOLD, RIGHT))
