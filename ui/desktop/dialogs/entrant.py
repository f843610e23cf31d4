"""Forms that correct an entry."""

from PySide6.QtWidgets import QWidget

from tournament.actions.club import respell_player
from tournament.actions.entries import edit_entrant, fix_table
from tournament.language import _
from tournament.model import MAX_TABLE, Player
from tournament.words import entrant_label
from ui.desktop.dialogs.form import Form
from ui.desktop.widgets.controls import Field, number_box
from ui.desktop.widgets.player_field import PlayerField
from ui.desktop.workspace import Workspace


def players_form(parent: QWidget, workspace: Workspace, number: int) -> Form:
    tournament = workspace.tournament
    note = _("This corrects who was entered, in every round. If a player leaves midway, substitute them instead.")
    form = Form(parent, _("Pair {number}").format(number=number), _("Change"), note if tournament.started else "")
    players, fields = tournament.entrant(number).players(), list[PlayerField]()
    for place, player in enumerate(players, start=1):
        field = PlayerField(_("Player {number}").format(number=place), workspace, welcome=players)
        field.set_player(tournament.club.players[player])
        field.chosen.connect(form.focusNextChild)
        fields.append(field)
        form.add(field)
    fields[0].selectAll()
    form.submits(lambda _consent: workspace.do(edit_entrant, number, [field.choice for field in fields]))
    return form


def spelling_form(parent: QWidget, workspace: Workspace, player: Player) -> Form:
    form = Form(parent, _("Correct a name"), _("Correct"), _("It is corrected in all the club's tournaments."))
    name = Field(_("Name"), text=player.name)
    form.add(name)
    form.submits(lambda _consent: workspace.do(respell_player, player.id, name.text()))
    return form


def fixed_table_form(parent: QWidget, workspace: Workspace, number: int) -> Form:
    tournament = workspace.tournament
    note = _("Pair {pair} sits at this table in every round drawn from now on. Its opponents do not change.")
    form = Form(parent, _("Fixed table"), _("Change"), note.format(pair=entrant_label(tournament, number)))
    table = number_box(_("Table"), 0, MAX_TABLE, tournament.entrant(number).fixed_table or 1)
    table.setSpecialValueText(_("No fixed table"))
    table.selectAll()
    form.add(table)
    form.submits(lambda _consent: workspace.do(fix_table, number, table.value() or None))
    return form
