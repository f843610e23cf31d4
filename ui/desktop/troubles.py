"""The menus of what can happen on an evening. Each item is one action."""

from collections.abc import Callable
from functools import partial

from tournament.language import _
from tournament.pairing.oddities import could_meet
from tournament.pairing.seat_taking import seats_to_take
from ui.desktop.dialogs import pair_troubles, seat_troubles, table_troubles
from ui.desktop.dialogs.form import Form
from ui.desktop.pages.page import Page
from ui.desktop.widgets.controls import MenuItem
from ui.desktop.workspace import Workspace


def pair_trouble_items(page: Page, entrant: int | None, round_number: int | None = None) -> list[MenuItem]:
    workspace, tournament = page.workspace, page.workspace.tournament
    items: list[MenuItem] = [
        (_("Somebody leaves or is absent…"), lambda: pair_troubles.withdraw_form(page, workspace, entrant).open()),
    ]
    if any(each.absences for each in tournament.entrants):
        items.append((_("Somebody comes back…"), lambda: pair_troubles.return_form(page, workspace, entrant).open()))
    if tournament.started:
        items += [
            (_("A player is substituted…"), lambda: pair_troubles.substitute_form(page, workspace, entrant).open()),
            (_("Give a warning…"), lambda: pair_troubles.warning_form(page, workspace, entrant, round_number).open()),
            (_("Award VP or MP…"), lambda: pair_troubles.award_form(page, workspace, entrant, round_number).open()),
        ]
    return items


def moving_items(page: Page, number: int, entrant: int | None) -> list[MenuItem]:
    """Only a table of several can take one more."""
    tournament = page.workspace.tournament
    if not (tournament.by_places and len(tournament.rules.game.table_sizes) > 1 and tournament.round(number).matches):
        return []
    return [
        (_("Move to another table…"), lambda: seat_troubles.move_form(page, page.workspace, number, entrant).open())
    ]


def round_troubles(page: Page, number: int, table: int | None, entrant: int | None) -> list[MenuItem]:
    workspace = page.workspace
    round_ = workspace.tournament.round(number)

    def open_at_table(form: Callable[[Page, Workspace, int, int | None], Form]) -> None:
        # The selected table is often just the last one typed, whose result is not in question.
        still_open = table in round_.missing_tables or form is table_troubles.clear_form
        form(page, workspace, number, table if still_open else None).open()

    at_table = {
        _("Late at the table…"): table_troubles.lateness_form,
        _("Walkover…"): table_troubles.walkover_form,
        _("A scoresheet is lost…"): table_troubles.lost_sheet_form,
        _("Clear a table's result…"): table_troubles.clear_form,
    }
    items: list[MenuItem] = [(text, partial(open_at_table, form)) for text, form in at_table.items() if round_.matches]
    items += [
        (_("Sat at the wrong table…"), lambda: seat_troubles.swap_form(page, workspace, number, entrant).open()),
    ]
    if seats_to_take(workspace.tournament, round_):
        items.append((_("Swap seats…"), lambda: seat_troubles.swap_form(page, workspace, number, entrant).open()))
    items += moving_items(page, number, entrant)
    if could_meet(workspace.tournament, round_):
        items.append(
            (_("Seat two together…"), lambda: seat_troubles.seat_together_form(page, workspace, number).open())
        )
    newcomer = (_("A latecomer arrives…"), lambda: workspace.page_wanted.emit("entries"))
    return [*items, None, newcomer, *pair_trouble_items(page, entrant, number)]
