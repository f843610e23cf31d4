"""Plans whose length follows from the field, and names that a merge has settled."""

import pytest

from tests.ui.cli.calling import ask, run, start


@pytest.mark.parametrize("knockout", ["knockout:top=8", "knockout:3"])
def test_a_knockout_of_eight_counts_as_three_rounds_before_it_begins(knockout):
    start(8, f"--rounds swiss:3,{knockout}")
    for round_ in (1, 2, 3):
        if round_ > 1:
            run("draw")
        for table in (1, 2, 3, 4):
            run(f"score {table} {100 * table} 0")
    assert "Round 3 of 6" in run("seating").out
    ended = run("close --early")
    assert "would refund the fees" in " ".join((ended.out + ended.err).split())


def test_an_entry_under_a_merged_spelling_is_the_kept_player():
    run("add-player 'Pedro Gomes'")
    run("add-player 'Pedro Gómez' --force")
    run("merge-players 'Pedro Gomes' 'Pedro Gómez'")
    run("new Friday")
    assert ask("register 'Pedro Gómez' 'Ana Ruiz'")["entrants"][0]["players"] == ["Pedro Gomes", "Ana Ruiz"]
