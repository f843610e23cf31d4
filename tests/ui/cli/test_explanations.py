"""Asking why, who can still win, and for a plan."""

import pytest

from tests.ui.cli.calling import ask, refused, run, score_round, start


def test_a_table_and_a_tie_are_explained():
    start(4, "--rounds danese:2")
    run("score 1 1400 1000")
    run("score 2 1450 1000")  # both are 12-8
    run("draw")
    assert "Danese" in run("why-table 1").out
    assert ask("why-table 1 --round 1")["round"] == 1
    assert "450" in run("why-rank 3").out


def test_before_the_last_round_only_those_within_reach_can_win():
    start(4, "--rounds danese:3")
    assert "last round" in refused("contenders")
    run("score 1 2500 0")
    run("score 2 2500 0")
    run("draw")
    run("score 1 2500 0")
    run("score 2 1000 1000")
    assert ask("contenders")["entrants"] == [1, 3]  # 40 and 20 VP; the others have 10


def test_each_proposed_plan_fits_the_time_and_can_be_given_to_new():
    plans = ask("advise 24 200 --start 20:00")["plans"]
    assert plans
    for proposal in plans:
        assert proposal["minutes"] <= 200
        assert proposal["finish"] == f"{20 + proposal['minutes'] // 60}:{proposal['minutes'] % 60:02}"
        assert ask("new X --rounds", proposal["plan"])["plan"] == proposal["plan"]
    assert "5000" in refused("advise 5001 200")


@pytest.mark.usefixtures("shouting")
@pytest.mark.parametrize("line", ["why-table 1", "why-rank 1", "contenders", "advise 3 10 --start 20:00"])
def test_their_json_is_the_same_in_every_language(line):
    start(4, "--rounds danese:2")
    score_round()
    assert ask(f"--lang it {line}") == ask(f"--lang en {line}")
    assert run(f"--lang it {line}").out != run(f"--lang en {line}").out
