"""How the figures of a table of several are typed, and read back."""

import pytest

from tests.ui.cli.calling import ask, points, refused, run, start


@pytest.fixture
def halves():
    run("save-rules Half --from three-players partners-halve=yes")
    start(3, "--rules Half --rounds mixing:1")


def test_a_single_figure_that_reaches_the_limit_beside_hands_went_out_in_hand_1():
    start(4, "--game scala40 --rounds mixing:1", draw=False)
    run("draw --seats 1:2:3:4")
    said = run("score 1 0,90,0 100,0,30 101 110")
    assert said.err.count("taken as hand 1") == 2
    # Number 2 has the highest count, but lasted longer than 3 and 4.
    assert [points()[number] for number in (1, 2, 3, 4)] == [(20, -90), (13, -130), (7, -101), (0, -110)]
    assert ask("check")["ok"]


def test_a_single_figure_below_the_limit_beside_hands_is_refused():
    start(3, "--game scala40 --rounds mixing:1")
    assert "hands of every side" in refused("score 1 0,0 50,60 100")


@pytest.mark.parametrize("totals", ["1040 722.5 922.5", "1040 722½ 922½", "1040 722,5 922,5"])
def test_a_total_with_a_half_is_sent_to_the_hands(halves, totals):
    assert "type each hand instead" in refused(f"score 1 {totals}")


def test_a_game_without_halves_asks_for_a_whole_number():
    start(3, "--rules three-players --rounds mixing:1")
    assert "whole number" in refused("score 1 1040 722.5 922.5")


def test_the_confirmation_and_the_history_give_the_partners_halved_scores(halves):
    said = run("score 1 640,100,100,300 245,500,100,200 245,100,700,200")
    written = "1040 (640, 50, 50, 300) : 772½ (122½, 500, 50, 100) : 972½ (122½, 50, 700, 100)"
    assert written in " ".join((said.out + said.err).split())
    assert said.out.count("772½") + said.err.count("772½") == 2
    assert "1040.0" not in said.out
    assert ask("check")["ok"]


def test_a_scorepad_confirms_a_hand_as_its_sheet_shows_it():
    run("game new burraco Ada Ugo Lia --set partners-halve=yes")
    said = run("game hand 640 245 --alone Ada")
    assert "Hand 1: 640 : 122½ : 122½" in said.out + said.err
