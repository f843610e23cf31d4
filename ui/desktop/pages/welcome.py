"""The first start."""

from tournament.language import _
from ui.desktop.dialogs.setup import new_tournament_form
from ui.desktop.pages.page import EmptyState, Host, Page
from ui.desktop.widgets.controls import button, column, restyle
from ui.desktop.workspace import Workspace


class WelcomePage(Page):
    def __init__(self, workspace: Workspace, host: Host) -> None:
        super().__init__(workspace, host)
        self.new = button(_("New tournament"), self.take_next_step, "add", "primary")
        advice = _(
            "Register the pairs, draw the rounds, type the scores and print the standings.\n"
            "Everything is saved as you go, and anything can be undone."
        )
        sample = button(_("Try a sample evening"), host.open_sample, "cards")
        start = EmptyState("cards", _("Ready for tonight's tournament"), advice, self.new, sample)
        restyle(start.title, "hero")
        self.setLayout(column(start))

    def heading(self) -> tuple[str, str]:
        return _("Welcome"), self.workspace.club.name

    def take_keyboard(self) -> None:
        self.new.setFocus()

    def take_next_step(self) -> None:
        new_tournament_form(self, self.workspace).open()
