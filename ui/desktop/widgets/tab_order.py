"""The order in which Tab goes. Left to itself, Qt puts last whatever is added last."""

from itertools import pairwise

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget


def tab_through(*parts: QWidget) -> None:
    """Each part is a control, or holds some, which keep their own order."""
    for earlier, later in pairwise(stop for part in parts for stop in tab_stops(part)):
        QWidget.setTabOrder(earlier, later)


def tab_stops(part: QWidget) -> list[QWidget]:
    window = part.window()
    chain, widget = [], window.nextInFocusChain()
    while widget is not None and widget is not window:
        if part.isAncestorOf(widget) and widget.focusPolicy() & Qt.FocusPolicy.TabFocus and not widget.focusProxy():
            chain.append(widget)
        widget = widget.nextInFocusChain()
    return chain
