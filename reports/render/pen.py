"""Text and lines on a PDF page. Measures are in points, and `y` runs down from the top of the page."""

from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path

from reportlab.lib.colors import Color, HexColor, black, white
from reportlab.lib.utils import ImageReader
from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.ttfonts import TTFont
from reportlab.pdfgen.canvas import Canvas

from reports.render.logo import scaled_logo

# The PDF standard's own fonts lack letters such as Ș and ő.
REGULAR, BOLD = "DejaVuSans", "DejaVuSans-Bold"
FONT_FILES = {font: Path(__file__).parent / "fonts" / f"{font}.ttf" for font in (REGULAR, BOLD)}
for _font, _file in FONT_FILES.items():
    pdfmetrics.registerFont(TTFont(_font, str(_file)))

INK, PAPER = black, white
GREEN, TINT, GREY, HAIRLINE = map(HexColor, ("#14573A", "#E9F1EC", "#444444", "#9AA5A0"))
LEFT, CENTRE, RIGHT = 0.0, 0.5, 1.0
LEADING = 1.2
_LOGO_PIXELS = 600


@dataclass(frozen=True, slots=True)
class Box:
    x: float
    y: float
    width: float
    height: float

    def inset(self, across: float, down: float = 0) -> "Box":
        return Box(self.x + across, self.y + down, self.width - 2 * across, self.height - 2 * down)


@dataclass(frozen=True, slots=True)
class Style:
    size: float
    font: str = REGULAR
    align: float = LEFT
    colour: Color = INK


@lru_cache(maxsize=20_000)
def _unit_width(text: str, font: str) -> float:
    return pdfmetrics.stringWidth(text, font, 1)


def text_width(text: str, font: str, size: float) -> float:
    return _unit_width(text, font) * size


def wrapped(text: str, font: str, size: float, width: float) -> list[str]:
    """Lines that fit. They break between two names if that will do, else between words, else within one."""
    width += 0.01
    if text_width(text, font, size) <= width:
        return [text]
    first, dash, second = text.partition(" – ")
    if dash and max(text_width(part, font, size) for part in (f"{first} –", second)) <= width:
        return [f"{first} –", second]
    lines = [""]
    for word in text.split(" "):
        if text_width(joined := f"{lines[-1]} {word}".lstrip(), font, size) <= width:
            lines[-1] = joined
            continue
        used = width if lines[-1] else 0
        for letter in word:
            used += (step := text_width(letter, font, size))
            if used > width and lines[-1]:
                lines.append("")
                used = step
            lines[-1] += letter
    return lines


def write_lines(canvas: Canvas, lines: list[str], box: Box, style: Style) -> None:
    """In the middle of the box's height."""
    canvas.setFont(style.font, style.size)
    canvas.setFillColor(style.colour)
    baseline = box.y + (box.height - (len(lines) - 1) * style.size * LEADING) / 2 + style.size * 0.36
    for line in lines:
        x = box.x + (box.width - text_width(line, style.font, style.size)) * style.align
        canvas.drawString(x, -baseline, line)
        baseline += style.size * LEADING


def write(canvas: Canvas, text: str, box: Box, style: Style) -> None:
    """All of the text inside the box: a little smaller if that keeps it on one line, else wrapped and shrunk."""
    if not text:
        return
    size = min(style.size, box.width / (_unit_width(text, style.font) or 1))
    lines = [text]
    if size < style.size * 0.8:
        one_line, size = size, style.size
        while size > one_line:
            if len(broken := wrapped(text, style.font, size, box.width)) * size * LEADING <= box.height:
                lines = broken
                break
            size = max(size * 0.94, one_line)
    write_lines(canvas, lines, box, style if size == style.size else Style(size, style.font, style.align, style.colour))


def fill(canvas: Canvas, box: Box, colour: Color) -> None:
    canvas.setFillColor(colour)
    canvas.rect(box.x, -box.y - box.height, box.width, box.height, stroke=0, fill=1)


def frame(canvas: Canvas, box: Box, weight: float, colour: Color = INK, radius: float = 0) -> None:
    canvas.setStrokeColor(colour)
    canvas.setLineWidth(weight)
    canvas.setLineJoin(1)
    canvas.roundRect(box.x, -box.y - box.height, box.width, box.height, radius)


def rule(canvas: Canvas, line: Box, weight: float, colour: Color = INK) -> None:
    """`line` is a box with no height, or with no width."""
    canvas.setStrokeColor(colour)
    canvas.setLineWidth(weight)
    canvas.line(line.x, -line.y, line.x + line.width, -line.y - line.height)


def cutting_line(canvas: Canvas, line: Box) -> None:
    canvas.setDash(3, 4)
    rule(canvas, line, 0.4, HAIRLINE)
    canvas.setDash()


def draw_logo(canvas: Canvas, png: bytes, box: Box) -> float:
    """At the left of the box. Returns the width that it takes, with a gap after it."""
    if not png:
        return 0
    logo = scaled_logo(png, _LOGO_PIXELS, _LOGO_PIXELS)
    width = min(box.width, box.height * logo.width / logo.height)
    canvas.drawImage(
        ImageReader(logo), box.x, -box.y - box.height, width, box.height, mask="auto", preserveAspectRatio=True
    )
    return width + 8
