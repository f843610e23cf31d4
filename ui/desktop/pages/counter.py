"""The hand counter on its own, for any game."""

from tournament.games.presets import GAMES, game_preset
from tournament.language import _, ngettext
from ui.desktop.counter.counter import HandCounter, Sheet
from ui.desktop.pages.page import Host, Page
from ui.desktop.widgets.controls import Choice, column
from ui.desktop.workspace import Workspace


class CounterPage(Page):
    def __init__(self, workspace: Workspace, host: Host) -> None:
        super().__init__(workspace, host)
        self._game = Choice(_("Game"), [(_(game_preset(code).title), code) for code in GAMES])
        self._sides = Choice(_("Players"))
        self._offered = range(0)
        presets = GAMES[self._game.value(str)]
        self.counter = HandCounter(presets, next(iter(presets)), [""], Sheet())
        self.counter.top.insertWidget(0, self._game)
        self.counter.top.insertWidget(1, self._sides)
        self.setLayout(column(self.counter))
        self._game.activated.connect(lambda: self.counter.offer(GAMES[self._game.value(str)]))
        self._sides.activated.connect(self._seat)
        self.counter.counted.connect(self._offer_sides)
        self._offer_sides()

    def heading(self) -> tuple[str, str]:
        return _("Hand counter"), _("Count a hand or check a meld. Nothing here is saved.")

    def take_keyboard(self) -> None:
        self.counter.take_keyboard()

    def _offer_sides(self) -> None:
        sides = self.counter.game.sides
        if sides != self._offered:
            self._offered = sides
            self._sides.offer((ngettext("{count} player", "{count} players", n).format(count=n), n) for n in sides)
            self._sides.setVisible(len(sides) > 1)
            self._seat()

    def _seat(self) -> None:
        words = _("Player {number}") if len(self._offered) > 1 else _("Side {number}")
        self.counter.seat([words.format(number=index + 1) for index in range(self._sides.value(int))])
