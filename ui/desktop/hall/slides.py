"""Drawing for the projector: white on card-table green, as large as the screen allows."""

from collections.abc import Sequence

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QFont, QFontMetricsF, QImage, QPainter

from reports.hall import PodiumStep
from reports.report import Kind, Table, cell_text

FELT, STRIPE = QColor("#0b2e1e"), QColor("#15452f")
WHITE, PALE, GOLD = QColor("#ffffff"), QColor("#b9d8c6"), QColor("#ffd76a")
LEFT, CENTRE, RIGHT = Qt.AlignmentFlag.AlignLeft, Qt.AlignmentFlag.AlignHCenter, Qt.AlignmentFlag.AlignRight
STEP_HEIGHTS = {1: 0.5, 2: 0.38, 3: 0.28}


def part(area: QRectF, left: float, top: float, width: float, height: float) -> QRectF:
    """Given in shares of the area."""
    return QRectF(
        area.x() + left * area.width(), area.y() + top * area.height(), width * area.width(), height * area.height()
    )


def write(
    painter: QPainter,
    area: QRectF,
    text: str,
    size: float,
    colour: QColor = WHITE,
    align: Qt.AlignmentFlag = CENTRE,
    *,
    bold: bool = False,
) -> None:
    """At that size if it fits, else smaller and on more lines. Nothing is ever cut."""
    font = QFont(painter.font())
    font.setBold(bold)
    # A text that comes in lines, such as a pair's names, keeps them.
    flags = int(align | Qt.AlignmentFlag.AlignVCenter) | (0 if "\n" in text else int(Qt.TextFlag.TextWordWrap))
    while True:
        font.setPixelSize(max(round(size), 1))
        needed = QFontMetricsF(font).boundingRect(area, flags, text)
        if size < 4 or (needed.width() <= area.width() and needed.height() <= area.height()):
            break
        size *= 0.92
    painter.setFont(font)
    painter.setPen(colour)
    painter.drawText(area, flags, text)


def draw_rows(painter: QPainter, area: QRectF, table: Table, lines: int) -> None:
    """`lines` is how many rows the area is for, so that a short last page keeps the same type."""
    height = area.height() / (lines + 0.6)
    size = 0.62 * height
    font = QFont(painter.font())
    font.setPixelSize(round(size) or 1)
    font.setBold(True)
    metrics, gap = QFontMetricsF(font), 0.55 * size
    texts = [[cell_text(cell, column) for cell, column in zip(row, table.columns, strict=True)] for row in table.rows]
    widths = [
        min(
            max(0.6 * metrics.horizontalAdvance(column.title), *(metrics.horizontalAdvance(t[n]) for t in texts)),
            4 * size,
        )
        + 2
        for n, column in enumerate(table.columns)
    ]
    names = next(n for n, column in enumerate(table.columns) if column.kind is Kind.TEXT)
    widths[names] = area.width() - sum(widths) + widths[names] - gap * (len(widths) + 1)
    for line in range(0, len(texts), 2):
        painter.fillRect(QRectF(area.x(), area.y() + (line + 0.6) * height, area.width(), height), STRIPE)
    left = area.x() + gap
    for n, (column, width) in enumerate(zip(table.columns, widths, strict=True)):
        align = LEFT if column.kind is Kind.TEXT else RIGHT
        write(painter, QRectF(left, area.y(), width, 0.6 * height), column.title, 0.55 * size, PALE, align)
        figure = column.kind is Kind.NUMBER
        for line, row in enumerate(texts):
            cell = QRectF(left, area.y() + (line + 0.6) * height, width, height)
            write(painter, cell, row[n], size, GOLD if figure else WHITE, align, bold=figure)
        left += width + gap


def draw_podium(painter: QPainter, area: QRectF, steps: Sequence[PodiumStep], revealed: int, unit: str) -> None:
    """The winner in the middle. The last `revealed` steps show their names."""
    for index, (step, place) in enumerate(zip(steps, (1, 0, 2), strict=False)):
        height = STEP_HEIGHTS[step.rank]
        block = part(area, place / 3 + 0.01, 1 - height, 1 / 3 - 0.02, height)
        painter.fillRect(block, STRIPE)
        write(painter, part(block, 0, 0, 1, 0.65), str(step.rank), 0.17 * area.height(), GOLD, bold=True)
        if index >= len(steps) - revealed:
            above = part(area, place / 3 + 0.01, 1 - height - 0.36, 1 / 3 - 0.02, 0.35)
            write(painter, above, "\n".join(step.names), 0.085 * area.height(), bold=True)
            write(painter, part(block, 0, 0.62, 1, 0.3), f"{step.vp} {unit}", 0.06 * area.height(), PALE)


def draw_logo(painter: QPainter, area: QRectF, png: bytes) -> None:
    logo = QImage.fromData(png)
    if not logo.isNull():
        card = QRectF(area.topLeft(), logo.size().toSizeF().scaled(area.size(), Qt.AspectRatioMode.KeepAspectRatio))
        card.moveCenter(area.center())
        margin = area.height() / 16
        painter.fillRect(card.adjusted(-margin, -margin, margin, margin), WHITE)
        painter.drawImage(card, logo)
