"""Keep what a release promises, in a folder named after its version: `python -m tests.releases.record`.

All the players are invented. The folder of an earlier release is never made again.
"""

import json
import os
import shutil
import tempfile
from importlib.metadata import version
from pathlib import Path

from tests.ui.cli.calling import ask
from tournament.store.places import default_club_path
from ui.cli.app import program

FOLDER = Path(__file__).parent
FIRST_NAMES = ("Ada", "Bice", "Ciro", "Dora", "Elio", "Febe", "Gino", "Ida")
PLAYERS = [f"{first} {last}" for last in ("Calì", "Muñoz") for first in FIRST_NAMES]
PAST_EVENING = (
    "date,player 1,player 2,vp,mp\n2026-01-09,Ada Calì,Bice Calì,51,1200\n2026-01-09,Ciro Calì,Dora Calì,29,-1200\n"
)


def _entrants(count, size):
    return ["register " + " ".join(f"'{name}'" for name in PLAYERS[n * size : (n + 1) * size]) for n in range(count)]


# Between them, these fill every table of a club file but the preferences.
CALLS = [
    "club --name 'Circolo Inventato'",
    "save-rules Circolo --from fitab 4.rest=12/305",
    "add-player 'Ada Calì' --card 17 --category A --home-club Nord --phone 000 --notes invented",
    "save-season 2026 --from 2026-01-01 --to 2026-12-31",
    "import-results past.csv",
    "new Pairs --date 2026-02-06 --seed 1 --rules Circolo --first-round entry --rounds mitchell:1,swiss:1",
    *_entrants(5, 2),
    "wait 'Ida Muñoz'",
    "keep-apart 1 3",
    "fix-table 1 2",
    "fee 10 --club-share 15",
    "pay 2 'Ada Calì'",
    "prize-plan 50/30/20",
    "draw",
    "late 1 ew 4",
    "score 1 1540 920",
    "score 2 400/240,0/-35 100/145,200/310",
    "warn 3",
    "adjust 4 --vp -1 --mp 0 --reason Invented",
    "substitute 2 'Ciro Calì' 'Gino Muñoz'",
    "withdraw 5",
    "draw --seats 1:4,2:3",
    "score 1 800 1105",
    "walkover 2 ns",
    "close",
    "new Teams --date 2026-03-06 --seed 1 --format teams --rounds round-robin:groups=2:equal,knockout:top=2",
    *_entrants(4, 4),
    "draw",
    "score 1 1200 900",
    "score 2 700 1000",
    "new Heats --date 2026-04-03 --seed 1 --game scala40 --first-round entry --rounds heats",
    *_entrants(8, 1),
    "draw",
    "score 1 0,0 60,50 105,- 90,40",
    "score 2 0,0 70,50 110,- 80,30",
    "draw",
    "score 1 0,0 60,50 105,- 90,40",
    "close",
    "game new burraco Ada Ugo Lia --set partners-halve=yes",
    "game hand 640 245 --alone Ada",
    "game new scala40 'Ada Calì' Ugo Lia --set re-entry=yes",
    "game hand 0 105 40",
    "game re-enter Ugo",
    "game hand 20 0 15",
]
READINGS = [
    *(f"--tournament {n} {reading}" for n in (1, 2, 3) for reading in ("plan", "entries", "seating", "standings")),
    *(f"--tournament 1 {reading}" for reading in ("card 3", "prizes", "keep-apart", "history")),
    "--tournament 3 bracket",
    "tournaments",
    "players --contacts",
    "past-evenings",
    "weights 2026",
    "rules Circolo",
    "ranking --season 2026",
    "ranking --game scala40",
    "ratings",
    "game list",
    "game show",
]


def offered(group, prefix=""):
    """Each command's flags."""
    flags = {}
    for name, command in group.commands.items():
        words = (word for parameter in command.params for word in (*parameter.opts, *parameter.secondary_opts))
        flags[prefix + name] = sorted(word for word in words if word.startswith("-"))
        if hasattr(command, "commands"):
            flags |= offered(command, f"{name} ")
    return flags


def main():
    release = FOLDER / version("pozzetto")
    with tempfile.TemporaryDirectory() as scratch:
        os.environ.update(POZZETTO_HOME=scratch, LANGUAGE="en")
        os.chdir(scratch)
        Path("past.csv").write_text(PAST_EVENING, encoding="utf-8")
        promised = {
            "flags": offered(program()),
            "calls": [[line, sorted(ask(line))] for line in CALLS],
            "readings": [[line, ask(line)] for line in READINGS],
        }
        release.mkdir()
        shutil.copy(default_club_path(), release / "club.pozzetto")
        shutil.copy("past.csv", release)
        os.chdir(FOLDER)
    for part, content in promised.items():
        lines = map(json.dumps, content.items() if isinstance(content, dict) else content)
        (release / f"{part}.jsonl").write_text("\n".join(lines) + "\n", encoding="utf-8")


if __name__ == "__main__":
    main()
