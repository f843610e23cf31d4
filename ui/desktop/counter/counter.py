"""The counter of one hand, for any game."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import partial
from itertools import pairwise
from typing import Any

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QTabWidget, QWidget

from tournament.games.counting import count_hand
from tournament.games.game import FIRST_DEAL, Game
from tournament.games.hands import Count, Deal, Fact, Holding
from tournament.games.settings import Switch
from tournament.language import _
from ui.desktop.counter.exact import ExactForm
from ui.desktop.counter.results import Results
from ui.desktop.counter.side import Entered, SideForm
from ui.desktop.widgets.controls import STRETCH, Choice, Label, MenuItem, button, column, frame, menu_button, row


@dataclass(frozen=True)
class Sheet:
    """All that was entered for a hand."""

    sides: tuple[Entered, ...] = ()
    deal: Deal = FIRST_DEAL
    exact: bool = False


class HandCounter(QWidget):
    counted = Signal()

    def __init__(self, presets: Mapping[str, Game], chosen: str, names: Sequence[str], start: Sheet) -> None:
        super().__init__()
        self._presets, self.game, self._names = presets, presets[chosen], names
        self.counts: tuple[Count, ...] = ()
        self.sides: list[SideForm] = []
        self._unread, self._queried, self._deal = False, False, start.deal
        self._deal_choices: dict[str, Choice] = {}
        self._deal_row = frame(row())
        self.rules = Choice(_("Rules"), [(_(game.name), key) for key, game in presets.items()], chosen)
        self._way = Choice(_("How to count"), [(_("Quick"), False), (_("Exact"), True)], start.exact)
        self._settings = menu_button(_("Settings"), "settings", self._switches)
        self.tabs, self.results = QTabWidget(), Results()
        self.tabs.tabBar().setAccessibleName(_("Sides"))
        self.tabs.setAccessibleName(_("Hand counter"))
        self._clear = button(_("Clear"), self.clear, "remove")
        self.top = row(self._way, self.rules, self._settings, STRETCH, self._clear, gap=8)
        self._column = column(self.top, self._deal_row, row(self.tabs, self.results, grow=0), gap=8, grow=2)
        self.setLayout(self._column)
        self._build(start.sides)
        self.rules.activated.connect(lambda: self._play(self._presets[self.rules.value(str)], self.sheet.sides))
        self._way.activated.connect(self._way_chosen)
        self.tabs.currentChanged.connect(self._recount)
        self.tabs.tabBarClicked.connect(self._tab_clicked)
        self.results.upheld.toggled.connect(self.counted)

    @property
    def sheet(self) -> Sheet:
        return Sheet(tuple(side.entered for side in self.sides), self._deal, self._way.value(bool))

    @property
    def settled(self) -> bool:
        """Every card is read, and nothing is queried that the arbiter has not upheld."""
        return not self._unread and (not self._queried or self.results.upheld.isChecked())

    def offer(self, presets: Mapping[str, Game]) -> None:
        """Another game."""
        self._presets, self._deal = presets, FIRST_DEAL
        self.rules.offer((_(game.name), key) for key, game in presets.items())
        self._play(presets[self.rules.value(str)], ())

    def seat(self, names: Sequence[str]) -> None:
        self._names = names
        self._build(self.sheet.sides)

    def clear(self) -> None:
        self._deal = Deal(self._deal.number)
        self._build(())
        self.take_keyboard()

    def take_keyboard(self) -> None:
        self.sides[self.tabs.currentIndex()].form.take_keyboard()

    def _tab_clicked(self, index: int) -> None:
        self.tabs.setCurrentIndex(index)
        self.take_keyboard()

    def _way_chosen(self) -> None:
        self._build(self.sheet.sides)
        self.take_keyboard()

    def _switches(self) -> list[MenuItem]:
        return [
            (("☑ " if getattr(self.game, setting) else "☐ ") + _(words), partial(self._switch, setting))
            for setting, words in ((each.key, each.words) for each in self.game.settings if isinstance(each, Switch))
        ]

    def _switch(self, setting: str) -> None:
        self._play(self.game.changed(**{setting: not getattr(self.game, setting)}), self.sheet.sides)

    def _play(self, game: Game, entered: Sequence[Entered]) -> None:
        self.game = game
        self._build(entered)

    def _deal_chosen(self) -> None:
        self._read_deal()
        self._build_sides(self.sheet.sides)

    def _read_deal(self) -> None:
        chosen: dict[str, Any] = {name: choice.value(object) for name, choice in self._deal_choices.items()}
        self._deal = replace(FIRST_DEAL, **chosen)

    def _build(self, entered: Sequence[Entered]) -> None:
        self._deal_choices = {
            name: Choice(words, options, getattr(self._deal, name))
            for name, (words, options) in self.game.deal_choices().items()
        }
        choices = self._deal_choices.values()
        parts = (part for choice in choices for part in (Label(choice.accessibleName(), "muted"), choice))
        old, self._deal_row = self._deal_row, frame(row(*parts, STRETCH, gap=8))
        self._column.replaceWidget(old, self._deal_row)
        old.hide()
        old.deleteLater()
        for choice in choices:
            choice.activated.connect(self._deal_chosen)
        for earlier, later in pairwise([self._way, self.rules, self._settings, self._clear, *choices, self.tabs]):
            self.setTabOrder(earlier, later)
        self._read_deal()
        self._build_sides(entered)

    def _build_sides(self, entered: Sequence[Entered]) -> None:
        shown, exact = self.tabs.currentIndex(), self._way.value(bool)
        self.tabs.blockSignals(True)
        self.tabs.clear()
        for side in self.sides:
            side.deleteLater()
        starts = [*entered, *[Entered()] * len(self._names)][: len(self._names)]
        self.sides = [SideForm(self.game, self._deal, start, exact=exact) for start in starts]
        for name, side in zip(self._names, self.sides, strict=True):
            self.tabs.addTab(side, name.replace("&", "&&"))
            side.changed.connect(self._recount)
        self.tabs.setCurrentIndex(shown)
        self.tabs.blockSignals(False)
        self._recount()

    def _recount(self) -> None:
        hands, shown = [side.hand for side in self.sides], self.tabs.currentIndex()
        reckoning = count_hand(self.game, hands, self._deal, self._names)
        used = Counter(c for hand in hands if isinstance(hand, Holding) for m in (*hand.melds, hand.in_hand) for c in m)
        unread = []
        for name, side, melds in zip(self._names, self.sides, reckoning.melds, strict=True):
            if isinstance(side.form, ExactForm):
                side.form.show_verdicts(melds)
                side.form.deck.show_used(used)
                unread += [f"{name}: {fault}"] if (fault := side.form.unread) else []
        self.counts, self._unread, self._queried = reckoning.counts, bool(unread), bool(reckoning.queries)
        melds, total = reckoning.melds[shown], hands[shown].facts.get(Fact.TOTAL_SO_FAR, 0)
        self.results.show_opening(self.game.opening(melds, self._deal, total) if melds else None)
        self.results.show_queries(unread or reckoning.queries, may_overrule=not unread)
        self.results.show_counts(self._names, self.counts, with_base=not self.game.low_wins)
        self.counted.emit()
