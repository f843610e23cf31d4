"""The club's own rules."""

import pytest

from tests.ui.cli.calling import ask, points, refused, run, start
from tournament.rules import FIBUR, FITAB
from ui.cli.rule_notation import with_settings, written_settings

TENS = "10,20,30,40,50,60,70,80,90,100"


def test_a_clubs_rules_count_wherever_rules_are_named():
    run(f"save-rules Etna --from fibur 4.rest=12/305 teams.limits={TENS} tie-breaks=opponents-vp,mp")
    assert ask("vp 35 0 --teams --rules etna")["vp"] == [13, 7]
    start(3, "--rules Etna")
    assert points()[3] == (12, 305)
    run("edit --rules fibur")
    assert points()[3] == (13, 505)
    assert ask("rules")["presets"][-1] == {"name": "Etna", "own": True}


def test_the_settings_as_shown_turn_one_code_into_the_other():
    for old, new in ((FIBUR, FITAB), (FITAB, FIBUR)):
        changed = with_settings(old, [f"{name}={value}" for name, value in written_settings(new).items()])
        assert vars(changed) == {**vars(new), "name": old.name}


def test_rules_travel_to_another_club_and_replace_none_unasked(tmp_path):
    file, other = tmp_path / "etna.json", tmp_path / "other.pozzetto"
    run("save-rules Etna --from fitab")
    saved = ask("save-rules etna warnings-per-vp=3")["rules"]
    run("export-rules Etna", file)
    assert ask("import-rules", file, "--club", other)["rules"] == saved
    assert (saved["name"], saved["warnings_per_vp"]) == ("Etna", 3)
    assert "--force" in refused("import-rules", file)
    assert "--force" in refused("save-rules ETNA --from fibur")


def test_deleted_rules_stay_in_their_tournament_and_undo_brings_them_back():
    run("save-rules Etna --from fibur 4.rest=12/305")
    start(3, "--rules Etna")
    run("delete-rules Etna")
    assert points()[3] == (12, 305)
    assert "no rules called" in refused("rules Etna")
    run("undo")
    assert "12/305" in run("rules Etna").out


@pytest.mark.parametrize(
    ("line", "cause", "status"),
    [
        ("save-rules X --from fibur 3.limits=10,20,15,40,50,60,70,80,90,100", "3 hands, 12–8", 1),
        ("save-rules X --from fibur 3.limits=10,20", "ten limits", 1),
        ("save-rules fibur 4.minutes=50", "cannot be changed", 1),
        ("delete-rules fitab", "cannot be changed", 1),
        ("save-rules X --from fibur 4.rest=12", "13/505", 2),
        ("save-rules X --from fibur tie-breaks=height", "height", 2),
        ("save-rules X --from fibur 5.minutes=50", "5.minutes", 2),
        ("import-rules nowhere.json", "no such file", 1),
    ],
)
def test_bad_rules_are_refused_at_their_cell_and_start_no_club_file(line, cause, status):
    assert cause in refused(line, status=status)
