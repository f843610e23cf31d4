"""A sheet half typed is there again after a restart. It is no score until it is saved."""

import json
from pathlib import Path

from tournament.model import Round
from tournament.score_form import Box, Depth, ScoreForm, Texts
from ui.desktop.workspace import Workspace


def put_aside(workspace: Workspace, form: ScoreForm, texts: Texts) -> None:
    shape = [form.depth, form.round.hands, len(form.match.sides)]
    workspace.settings.half_typed[_name(workspace, form.round)] = json.dumps(
        [form.match.table, shape, [*texts.items()]]
    )


def take_up(workspace: Workspace, round_: Round, depth: Depth) -> tuple[int, Texts] | None:
    """Its table and texts, provided that the table still has those boxes."""
    if kept := workspace.settings.half_typed.pop(_name(workspace, round_), ""):
        table, shape, texts = json.loads(kept)
        if table in round_.tables and shape == [depth, round_.hands, len(round_.match(table).sides)]:
            return table, {Box(*box): text for box, text in texts}
    return None


def move_to(workspace: Workspace, copy: Path) -> None:
    kept, here = workspace.settings.half_typed, f"{workspace.file.path}/"
    for name in [name for name in kept if name.startswith(here)]:
        kept[f"{copy.absolute()}/{name.removeprefix(here)}"] = kept.pop(name)


def _name(workspace: Workspace, round_: Round) -> str:
    return f"{workspace.file.path}/{workspace.tournament_id}/{round_.number}"
