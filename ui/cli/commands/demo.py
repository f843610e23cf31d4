"""A simulated evening to look at."""

from itertools import count
from pathlib import Path
from typing import Annotated

from typer import Option, Typer

from reports.catalogue import build
from reports.export import export
from reports.standings import standings_table
from tournament.actions.guards import require_storable_seed
from tournament.errors import Refused
from tournament.language import N_, _
from tournament.store.places import SUFFIX
from ui.cli.call import Call
from ui.cli.terminal import tell

commands = Typer()

_EXPORTS = [(report, suffix) for report in ("standings", "scoresheets") for suffix in (".pdf", ".xlsx")]


@commands.command(help=N_("Play a simulated evening into a folder: a club file, standings and scoresheets."))
def demo(
    call: Call,
    out: Annotated[Path, Option(metavar="DIR", readable=False, help=N_("The folder. Nothing in it is overwritten."))],
    pairs: Annotated[int, Option(metavar="N", help=N_("How many pairs play."))] = 12,
    seed: Annotated[int, Option(metavar="N", help=N_("The same seed plays the same evening."))] = 1,
) -> None:
    from tournament.simulation import play_sample, require_sample_size
    from tournament.store.club_file import ClubFile

    require_sample_size(pairs)
    require_storable_seed(seed)
    if out.exists() and not out.is_dir():
        raise Refused(_("{path} is not a folder.").format(path=out))
    club_path, *paths = _unused_paths(out)
    with ClubFile(club_path, create=True, backups=False) as file:
        tournament = file.tournament(play_sample(file, pairs=pairs, seed=seed))
    for (report, _suffix), path in zip(_EXPORTS, paths, strict=True):
        export(build(report, tournament), path)
    tell(*(_("Saved {path}").format(path=path) for path in (club_path, *paths)))
    call.answer(
        {"club": str(club_path), "tournament": tournament.id, "files": [str(path) for path in paths]},
        lambda: standings_table(tournament, None),
    )


def _unused_paths(folder: Path) -> list[Path]:
    """The club file, then the exports. A second demo in one folder is numbered."""
    numbered = (
        [folder / f"{stem}{f'-{run}' if run > 1 else ''}{suffix}" for stem, suffix in (("demo", SUFFIX), *_EXPORTS)]
        for run in count(1)
    )
    return next(paths for paths in numbered if not any(path.exists() for path in paths))
