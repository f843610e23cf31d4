import csv

import openpyxl
import pytest

from tests.past import THREE_EVENINGS, club_with, store
from tests.reports.examples import pdf_pages
from tests.ui.cli.calling import ask, refused, run, score_round, start
from tournament.store.club_file import ClubFile
from tournament.store.places import default_club_path


@pytest.fixture
def past():
    club = club_with(A={"phone": "555 0100"}, B={"category": "B"}, C={"name": "=Carlo <b>&"}, D={"category": "B"})
    with ClubFile(default_club_path(), create=True) as file:
        store(file, *THREE_EVENINGS, club=club)


def first(options=""):
    row = ask(f"ranking {options}")["rows"][0]
    return tuple(row[key] for key in ("rank", "players", "points", "mp", "played"))


def test_the_ranking_keeps_its_promise_to_scripts(past):
    assert first() == (1, ["Ada"], 150, 1000, 3)
    assert first("--best 2") == (1, ["Ada"], 110, 1200, 3)
    assert first("--by pairs") == (1, ["Ada", "Bice"], 100, 700, 2)
    assert first("--category b") == (1, ["Bice"], 130, 400, 3)


def test_a_tournament_is_ranked_once_its_last_round_is_scored():
    start(2, "--rounds danese:1")
    assert ask("ranking")["rows"] == []
    assert "Ranking of players" in run("ranking --details").out
    score_round()
    assert first() == (1, ["North 1"], 12, 400, 1)
    assert [(row["name"], row["provisional"]) for row in ask("ratings")["rows"]][::2] == [
        ("North 1", True),
        ("North 2", True),
    ]
    met = ask("record 'north 2'")["opponents"][0]
    assert met == {"name": "North 1", "id": 1, "won": 0, "drawn": 0, "lost": 1, "vp": 8, "mp": -400}


def test_the_current_season_is_the_default(past):
    run("save-season Old --to 2020-01-01")
    run("save-season New --from 2020-01-02 --scoring vp-average --minimum 2")
    assert first() == (1, ["=Carlo <b>&"], 47.5, 250, 2)
    assert (first("--season old")[2], first("--all")[2]) == (60, 150)
    assert [season["current"] for season in ask("seasons")["seasons"]] == [False, True]
    assert "47.50" in run("ranking").out
    run("delete-season New")
    assert first()[2] == 60


def test_a_circuit_is_made_of_weighed_evenings_and_explains_its_totals(past):
    run("save-season Cup --circuit --scoring placing --places 10,6 --best 1")
    run("weigh Cup i1 i3")
    run("weigh Cup i3 --percent 200")
    assert [each["weight"] for each in ask("weights Cup")["evenings"]] == [100, 0, 200]
    ada = next(row for row in ask("ranking --season Cup --details")["rows"] if row["players"] == ["Ada"])
    assert [(each["points"], each["counted"]) for each in ada["results"]] == [(10, False), (12, True)]
    assert "not among the best" in run("ranking --season Cup --details").out
    assert ask("save-season Cup --best 0")["season"]["places"] == [10, 6]
    assert "left out" in run("weights Cup").out
    assert "From the first place down: 10, 6" in run("seasons").out


@pytest.mark.parametrize(
    ("line", "status", "cause"),
    [
        ("ranking --season Nope", 1, "no season"),
        ("ranking --category Z", 1, "category"),
        ("ranking --best 0", 2, "--best"),
        ("ranking --all --season Cup", 2, "either"),
        ("record Nobody", 1, "no player"),
        ("export record out.pdf", 2, "--player"),
        ("export rankin out.pdf", 1, "ranking"),
        ("weigh Cup 7", 1, "no evening 7"),
        ("save-season Cup --from 2020-01-01", 2, "no dates"),
        ("save-season Cup --places 10,6", 2, "--scoring placing"),
        ("save-season Cup --tie-breaks luck", 2, "most-played"),
        ("save-season Cup --best 99999999999999999999", 1, "9999"),
    ],
)
def test_a_bad_call_names_its_cause(past, line, status, cause):
    run("save-season Cup --circuit")
    assert cause in refused(line, status=status)


def test_reading_a_ranking_never_makes_a_club_file():
    assert "no club file" in refused("ranking")


def test_a_ranking_exports_without_any_tournament_and_a_name_stays_text(past, tmp_path):
    for suffix in ("pdf", "xlsx", "csv"):
        run("export ranking --best 2", tmp_path / f"r.{suffix}")
    assert "3 =Carlo <b>& 95 +500 3" in pdf_pages(tmp_path / "r.pdf")[0]
    with (tmp_path / "r.csv").open(encoding="utf-8-sig", newline="") as file:
        rows = [(row["Player"], row["VP"]) for row in csv.DictReader(file)]
    assert rows[:3] == [("Ada", "110"), ("Bice", "100"), ("'=Carlo <b>&", "95")]
    book = openpyxl.load_workbook(tmp_path / "r.xlsx")
    assert book.sheetnames == ["Ranking", "Breakdown", "Evenings"]
    assert {c.data_type for sheet in book for row in sheet for c in row if c.value == "=Carlo <b>&"} == {"s"}


def test_a_printed_record_has_its_plot_and_no_contacts(past, tmp_path):
    run("export record --player Ada", tmp_path / "ada.pdf")
    plot, tables = pdf_pages(tmp_path / "ada.pdf")
    assert "Rank over time" in plot
    assert "03/01/20" in plot
    assert "Bice 2 50.0" in tables
    assert "555" not in plot + tables + run("record Ada").out + run("--json record Ada").out


@pytest.mark.parametrize("suffix", ["pdf", "xlsx", "csv"])
@pytest.mark.parametrize("report", ["ratings", "race", "record --player 'North 1'"])
def test_the_others_export_in_every_format(tmp_path, report, suffix):
    start(2, "--rounds danese:1")
    score_round()
    path = tmp_path / f"out.{suffix}"
    run(f"export {report}", path)
    if suffix == "xlsx":
        text = str(list(openpyxl.load_workbook(path).worksheets[0].values))
    else:
        text = " ".join(pdf_pages(path)) if suffix == "pdf" else path.read_text(encoding="utf-8-sig")
    assert "South 1" in text


def test_imported_results_are_ranked_once_however_often_they_are_imported(tmp_path):
    path = tmp_path / "results.csv"
    path.write_text("evening,player1,player2,vp,mp\n1,Ada Riva,Ugo Sala,50,900\n2,Ugo Sala,Ada Riva,45,-200\n")
    run("import-results", path)
    run("import-results", path)
    assert first("--by pairs") == (1, ["Ada Riva", "Ugo Sala"], 95, 700, 2)


def test_namesakes_are_ranked_apart_and_told_apart_by_their_clubs():
    with ClubFile(default_club_path(), create=True) as file:
        store(file, {"A": (50, 0), "B": (30, 0)}, club=club_with(A={"club": "Nord"}, B={"name": "Ada", "club": "Sud"}))
    rows = [line.split()[:5] for line in run("ranking").out.splitlines() if "Ada" in line]
    assert rows == [["1", "Ada", "[1]", "Nord", "50"], ["2", "Ada", "[2]", "Sud", "30"]]
    assert run("ranking --json").out.count('"players": ["Ada"]') == 2


def test_each_game_has_its_own_ranking_seasons_and_seeds(past):
    run("edit-evening 1 --game canasta")
    assert first() == (1, ["=Carlo <b>&"], 95, 500, 2)
    assert first("--game canasta") == (1, ["Ada"], 60, 900, 1)
    assert ask("ranking --game scala40")["rows"] == []
    run("save-season Later --from 2020-01-02 --game canasta")
    assert (ask("ranking")["season"], ask("ranking --game Canasta")["season"]) == (None, "Later")
    assert (ask("ranking --season Later")["game"], ask("ranking --season Later")["rows"]) == ("canasta", [])
    assert [each["vp"] for each in ask("record Ada --game canasta --all")["results"]] == [60]
    assert "of Canasta" in refused("ranking --season Later --game burraco")
    assert "Choose from: burraco" in refused("ratings --game poker")
    run("delete-season Later")
    run("new Cup --game canasta --first-round ranking")
    for pair in ("Elio Fausto", "Dino '#3'", "Ada Bice"):
        run(f"register {pair}")
    assert ask("draw")["tables"][0]["sides"] == [[3], [2]]


def test_the_same_evening_imported_for_another_game_replaces_nothing(tmp_path):
    (tmp_path / "past.csv").write_text("date,player,vp\n2026-03-05,Ada,40\n2026-03-05,Bice,20\n")
    added = [ask(f"import-results {tmp_path / 'past.csv'} {game}")["added"] for game in ("", "--game scala40") * 2]
    assert added == [1, 1, 0, 0]
    assert first() == first("--game scala40") == (1, ["Ada"], 40, 0, 1)


def test_the_whole_clubs_workbook_is_imported_one_game_at_a_time(past, tmp_path):
    run("edit-evening 1 --game canasta")
    run("export-club", tmp_path / "club.xlsx")
    other = f"--club {tmp_path / 'other.pozzetto'}"
    assert "Canasta were left out" in run(f"import-results {other}", tmp_path / "club.xlsx").err
    run(f"import-results --game canasta {other}", tmp_path / "club.xlsx")
    assert (first(other), first(f"--game canasta {other}")) == (first(), (1, ["Ada"], 60, 900, 1))


def test_a_flag_can_be_given_its_other_way_and_its_help_shows_no_type():
    assert ask("save-season Spring --guests yes")["season"]["guests"]
    assert not ask("save-season Spring --guests no --by-dates")["season"]["guests"]
    assert ask("save-season Spring --name Easter")["season"]["name"] == "Easter"
    assert "Spring" in refused("save-season Spring --name Summer")
    assert "bool" not in run("save-season --help").out + run("--help").out
