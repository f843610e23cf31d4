"""The menus of what can happen on an evening. Each item is one action."""

from functools import partial

from tournament.language import _
from ui.desktop.dialogs import pair_troubles, seat_troubles, table_troubles
from ui.desktop.pages.page import Page
from ui.desktop.widgets.controls import MenuItem


def pair_trouble_items(page: Page, entrant: int | None, round_number: int | None = None) -> list[MenuItem]:
    workspace, tournament = page.workspace, page.workspace.tournament
    items: list[MenuItem] = [
        (_("A pair leaves or is absent…"), lambda: pair_troubles.withdraw_form(page, workspace, entrant).open()),
    ]
    if any(each.absences for each in tournament.entrants):
        items.append((_("A pair comes back…"), lambda: pair_troubles.return_form(page, workspace, entrant).open()))
    if tournament.started:
        items += [
            (_("A player is substituted…"), lambda: pair_troubles.substitute_form(page, workspace, entrant).open()),
            (_("Give a warning…"), lambda: pair_troubles.warning_form(page, workspace, entrant, round_number).open()),
            (_("Award VP or MP…"), lambda: pair_troubles.award_form(page, workspace, entrant, round_number).open()),
        ]
    return items


def round_troubles(page: Page, number: int, table: int | None, entrant: int | None) -> list[MenuItem]:
    workspace = page.workspace
    at_table = {
        _("A pair is late at its table…"): table_troubles.lateness_form,
        _("Walkover…"): table_troubles.walkover_form,
        _("A scoresheet is lost…"): table_troubles.lost_sheet_form,
        _("Clear a table's result…"): table_troubles.clear_form,
    }
    items: list[MenuItem] = [
        (text, partial(lambda form: form(page, workspace, number, table).open(), form))
        for text, form in at_table.items()
        if workspace.tournament.round(number).matches
    ]
    items += [
        (_("Pairs sat at the wrong table…"), lambda: seat_troubles.swap_form(page, workspace, number, entrant).open()),
    ]
    if len(workspace.tournament.round(number).idle) > 1:
        items.append(
            (_("Seat two together…"), lambda: seat_troubles.seat_together_form(page, workspace, number).open())
        )
    newcomer = (_("A new pair arrives…"), lambda: workspace.page_wanted.emit("entries"))
    return [*items, None, newcomer, *pair_trouble_items(page, entrant, number)]
