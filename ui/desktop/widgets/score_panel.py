"""Score entry on the number pad: table, Enter, NS, Enter, EW, Enter."""

from itertools import pairwise

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QApplication, QFrame, QSizePolicy

from tournament.actions.scoring import SeatExchange, enter_scores, seat_exchange
from tournament.errors import FileTrouble, Queried, ReasonNeeded, Refused
from tournament.language import _
from tournament.model import Match, Round, Score
from tournament.results import split
from tournament.score_form import (
    Box,
    BoxRefused,
    Depth,
    depth_name,
    doubtful_box,
    figure_in,
    form_queries,
    running_totals,
    scores_of,
    texts_of,
    typed_totals,
)
from tournament.words import award_name, side_name, side_names
from ui.desktop.dialogs.form import Consent, Form
from ui.desktop.theme import px
from ui.desktop.widgets.controls import Choice, Field, Label, button, column, row
from ui.desktop.widgets.score_grid import ScoreGrid
from ui.desktop.workspace import Workspace


class ScorePanel(QFrame):
    table_opened = Signal(int)
    exchange_offered = Signal(SeatExchange, tuple)  # with the correction's notices

    def __init__(self, workspace: Workspace, round_number: int) -> None:
        super().__init__()
        self._workspace, self._round_number = workspace, round_number
        self.match: Match | None = None  # as it was when its table was opened
        self._saved: Match | None = None  # left in sight, to compare with the paper
        self._queried: dict[Box, str] | None = None
        self.setProperty("look", "card")
        self.setFixedWidth(px(392))
        self.table = Field(_("Table"), "table")
        self.table.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.table.setFixedWidth(px(86))
        self.table.returnPressed.connect(self._open_typed_table)
        self.depth_choice = Choice(
            _("What to type"), [(depth_name(depth), depth) for depth in Depth], self._remembered_depth()
        )
        self.depth_choice.activated.connect(self._depth_chosen)
        self.grid = self._new_grid()
        self.difference, self.state = Label(look="muted"), Label(wrap=True)
        self.difference.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.state.setAlignment(Qt.AlignmentFlag.AlignTop)
        self.state.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Expanding)
        self.buttons = [
            button(_("Save"), self._save, look="quiet", symbol="check"),
            button(_("Swap ( / )"), self._swap_sides, "swap", "quiet"),
            button(_("Esc"), self.cancel, "close", "quiet"),
        ]
        for each in self.buttons:
            each.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        top = row(Label(_("Table"), "figure"), self.table, self.depth_choice, grow=2)
        self._column = column(top, self.grid, self.difference, self.state, row(*self.buttons, gap=2), gap=6, margin=12)
        self.setLayout(self._column)
        self._order_tabs()
        self._blank()

    @property
    def _round(self) -> Round:
        return self._workspace.tournament.round(self._round_number)

    def refresh(self) -> None:
        if self.match is None and self.grid.hands != self._round.hands:
            self._replace_grid()
        if self._saved and self._round.tables.get(self._saved.table) != self._saved:
            self._blank()

    def take_keyboard(self) -> None:
        if self.match is None:
            # The depth is the tournament's, and may have been changed on another round's page.
            self.depth_choice.choose(self._remembered_depth())
            if self.depth_choice.value(Depth) is not self.grid.detail:
                self._replace_grid()
            self.table.setFocus()
        else:
            self.grid.focus(next((box for box, text in self.grid.texts().items() if not text), self.grid.order[-1]))

    def open_table(self, table: int) -> None:
        if self.match and self.match.table == table:
            self.take_keyboard()
            return
        try:
            match = self._round.match(table)
        except Refused as refusal:
            self._object(str(refusal), "error")
            self.table.selectAll()
            return
        # Figures typed under the wrong table number follow to the right one.
        typed = self.grid.texts() if self._has_typing() else texts_of(match, self.grid.detail)
        self.match, self._saved, self._queried = match, None, None
        self.table.setText(str(table))
        self._show_sides(match)
        self.grid.set_texts(typed)
        self.grid.set_open(True)
        self._recount()
        self.state.say(*self._opening_words(match))
        self.grid.focus(self.grid.order[0])
        self.table_opened.emit(table)

    def cancel(self) -> None:
        self._close()
        self._blank()

    def _has_typing(self) -> bool:
        typed = {box: text for box, text in self.grid.texts().items() if text}
        return self.match is not None and bool(typed) and typed != texts_of(self.match, self.grid.detail)

    def _open_typed_table(self) -> None:
        typed = self.table.text().strip()
        if typed.isdecimal() and len(typed) < 10:
            self.open_table(int(typed))
        elif typed:
            self._object(_("“{text}” is not a table number.").format(text=typed[:20]), "error")
            self.table.selectAll()

    def _opening_words(self, match: Match) -> tuple[str, str]:
        if match.scored:
            old = typed_totals(match)
            return _("Already entered: {score}. Type over it, or press Esc to keep it.").format(score=old), "warning"
        if kinds := [kind for number in match.entrants if (kind := self._round.stand_ins.get(number))]:
            result = " / ".join(dict.fromkeys(map(award_name, kinds)))
            return _("Already decided: {result}. Press Esc to keep it.").format(result=result), "warning"
        if any(side.bonus for side in match.sides):
            return _("The bonus for lateness is added here: leave it out of what you type."), "warning"
        return _("Press Enter after each figure."), "muted"

    def _box_entered(self, box: Box) -> None:
        texts, order = self.grid.texts(), self.grid.order
        rest = order[order.index(box) :]
        ends_early = box.hand > 0 and box.side == box.part == 0 and not any(texts[later].strip() for later in rest)
        if len(rest) == 1 or ends_early or texts == self._queried:
            self._save()
            return
        try:
            figure_in(box, texts[box])
        except BoxRefused as refusal:
            self._object(str(refusal), "error", box)
        else:
            self.grid.focus(rest[1])

    def _save(self) -> None:
        match, texts = self.match, self.grid.texts()
        if match is None:
            return
        overruled, scores = texts == self._queried, []
        try:
            scores = scores_of(texts, self.grid.detail)
            self._workspace.notice_outside_changes()
            now = self._round.match(match.table)
            if now == match and not self._has_typing():
                self._finish(match, _("Table {table} is unchanged."))
                return
            self._show_sides(now)
            if not overruled and (queries := form_queries(match, now, scores, self.grid.hands)):
                raise Queried(" ".join(queries))
            self._enter(match.table, scores, Consent(force=overruled))
        except BoxRefused as refusal:
            self._object(str(refusal), "error", refusal.box)
        except Queried as query:
            self._queried = texts
            advice = _("Correct it, or press Enter again to save it anyway.")
            self._object(f"{query} {advice}", "warning", doubtful_box(scores, self.grid.hands))
        except ReasonNeeded as need:
            form = Form(self, _("Correct final standings"), _("Correct"))
            form.submits(lambda consent: self._enter(match.table, scores, Consent(True, consent.reason)))
            form.ask_reason(str(need))
            form.open()
        except FileTrouble as trouble:
            self._object(_("This score is not saved."), "error")
            self._workspace.refuse(trouble)
        except Refused as refusal:
            self._object(str(refusal), "error")

    def _enter(self, table: int, scores: list[Score], consent: Consent) -> None:
        before = self._workspace.tournament
        change = self._workspace.do(
            enter_scores, self._round_number, {table: scores}, force=consent.force, reason=consent.reason
        )
        self._finish(self._round.match(table), _("Table {table} is saved."))
        if exchange := seat_exchange(before, change.tournament, self._round_number, table):
            self.exchange_offered.emit(exchange, change.notices)

    def _finish(self, match: Match, words: str) -> None:
        self._close()
        self._saved = match
        self.state.say(words.format(table=match.table), "done")

    def _close(self) -> None:
        self.match = self._queried = None
        self.table.clear()
        self.table.setFocus()
        self.grid.set_open(False)

    def _blank(self) -> None:
        self._saved = None
        self.grid.set_texts({})
        self.grid.set_open(False)
        self._show_sides(None)
        self._recount()
        self.state.say(_("Type a table's number and press Enter."), "muted")

    def _show_sides(self, match: Match | None) -> None:
        for index, (heading, names) in enumerate(zip(self.grid.headings, self.grid.names, strict=True)):
            side = match.sides[index] if match else None
            number = f" · {side.entrants[0]}" if side else ""
            heading.setText(side_name(index) + number + (f" (+{side.bonus})" if side and side.bonus else ""))
            names.setText(side_names(self._workspace.tournament, side) if side else "")

    def _recount(self) -> None:
        ns, ew = running_totals(self.match, self.grid.texts()) if self.match else (None, None)
        both = None if ns is None or ew is None else split((ns, ew), self._workspace.tournament.scale(self._round))
        for index, total in enumerate((ns, ew)):
            self.grid.totals[index].setText("–" if total is None else str(total))
            self.grid.points[index].setText(str(both[index].vp) if both else "–")
        self.difference.setText(_("Difference: {points}").format(points=abs(both[0].mp) if both else "–"))

    def _edited(self) -> None:
        self._recount()
        if self.match and (self._queried or self.state.property("look") == "error"):
            self._queried = None
            self.state.say(*self._opening_words(self.match))

    def _swap_sides(self) -> None:
        if self.match:
            self.grid.set_texts({box._replace(side=1 - box.side): text for box, text in self.grid.texts().items()})
            self._edited()
            self.take_keyboard()

    def _object(self, words: str, look: str, box: Box | None = None) -> None:
        # The typist's eyes are on the paper.
        QApplication.beep()
        self.state.say(words, look)
        if box:
            self.grid.focus(box)

    def _depth_name(self) -> str:
        return f"score-depth/{self._workspace.tournament_id}"

    def _remembered_depth(self) -> Depth:
        return Depth(self._workspace.file.preference(self._depth_name(), Depth.TOTALS))

    def _depth_chosen(self) -> None:
        self._replace_grid()
        self._workspace.file.set_preference(self._depth_name(), self.depth_choice.value(Depth))

    def _new_grid(self) -> ScoreGrid:
        grid = ScoreGrid(self.depth_choice.value(Depth), self._round.hands)
        grid.edited.connect(self._edited)
        grid.entered.connect(self._box_entered)
        grid.swap_wanted.connect(self._swap_sides)
        grid.cancelled.connect(self.cancel)
        return grid

    def _replace_grid(self) -> None:
        old, opened, self.grid = self.grid, self.match, self._new_grid()
        self._column.replaceWidget(old, self.grid)
        old.hide()
        old.deleteLater()
        self._order_tabs()
        self.grid.show()
        self.cancel()
        if opened:
            self.open_table(opened.table)

    def _order_tabs(self) -> None:
        for earlier, later in pairwise([self.table, *self.grid.fields.values(), self.depth_choice]):
            self.setTabOrder(earlier, later)
