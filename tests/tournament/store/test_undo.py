import random
from contextlib import suppress
from functools import partial

import pytest

from tests.evenings import entries, open_desk, totals
from tests.tournament.store.mishaps import run_sql, score, scored_tables
from tournament.actions import absences, awards, draws, plan, scoring, waiting
from tournament.actions.draws import draw_round
from tournament.actions.entries import Entry, fix_table, register, remove_entrant, set_present
from tournament.actions.roster import edit_entered_player
from tournament.actions.setup import delete_tournament
from tournament.checking.check import check_tournament
from tournament.errors import FileTrouble, Refused
from tournament.store.club_file import ClubFile


@pytest.fixture
def door(desk):
    """A second desk of the same tournament."""
    return desk.file.desk(1, "door")


def refusal(step):
    with pytest.raises(Refused) as refused:
        step()
    return str(refused.value)


def test_undo_and_redo_survive_a_restart_and_show_in_the_history(desk):
    published, scored = desk.tournament, score(desk, 1).tournament
    with ClubFile(desk.file.path) as file:
        assert file.desk(1).undo().code == "scored"
        assert file.tournament(1) == published
    with ClubFile(desk.file.path) as file:
        file.desk(1).redo()
        assert file.tournament(1) == scored
    assert [entry.text for entry in desk.history(2)] == [
        "Redone: Round 1, table 1: 1000 : 500",
        "Undone: Round 1, table 1: 1000 : 500",
    ]


def test_a_new_action_ends_redo_but_a_refused_one_does_not(desk):
    score(desk, 1)
    desk.undo()
    assert "no table 99" in refusal(lambda: score(desk, 99))
    assert desk.next_step("redo").code == "scored"
    score(desk, 2)
    assert refusal(desk.redo) == "There is nothing to redo."


def test_each_desk_undoes_its_own_table(desk, door):
    score(desk, 1)
    score(door, 2)
    door.do(awards.walkover, 1, 3, 0)
    door.do(register, [Entry(("Anna", "Bruno"), present=False)])
    desk.undo()
    assert scored_tables(desk.tournament) == [2]
    desk.redo()
    assert scored_tables(desk.tournament) == [1, 2]


def test_a_round_that_another_desk_has_scored_stays_published(desk, door):
    desk.undo()
    desk.do(draws.draft_round)
    desk.do(draws.publish_round)  # this changes one row, which no score touches
    scored, revision = score(door, 2).tournament, desk.file.revision()
    assert refusal(desk.undo) == (
        "“Published round 1 (Mitchell)” cannot be undone,"
        " because later work at the desk door rests on it: “Round 1, table 2: 1000 : 500”."
    )
    assert (desk.tournament, desk.file.revision()) == (scored, revision)
    door.undo()
    desk.undo()
    assert not desk.tournament.started


def test_a_score_is_not_redone_into_a_round_that_was_taken_back(desk, door):
    score(door, 1)
    door.undo()
    desk.undo()
    assert "at the main desk: “Undone: Published round 1" in refusal(door.redo)
    desk.redo()
    door.redo()
    assert scored_tables(desk.tournament) == [1]


def test_a_score_is_not_redone_onto_other_pairs(desk, door):
    score(door, 1)
    door.undo()
    desk.do(draws.swap_seats, 1, *(desk.tournament.round(1).match(table).entrants[0] for table in (1, 2)))
    assert "exchanged seats" in refusal(door.redo)


def test_a_score_that_another_desk_corrected_is_not_undone(desk, door):
    score(desk, 1)
    score(door, 1, ns=1200)
    assert "corrected from 1000 : 500 to 1200 : 500" in refusal(desk.undo)


def test_a_closed_tournament_loses_no_score_to_undo(club_file):
    desk, door = open_desk(club_file, 2, "M"), club_file.desk(1, "door")
    desk.do(draw_round)
    score(door, 1)
    desk.do(plan.close)
    assert "Closed the tournament" in refusal(door.undo)


def test_a_new_player_stays_while_another_tournament_has_them(club_file):
    first, second = open_desk(club_file, 1), open_desk(club_file, 1, name="Capodanno")
    assert "later work in Capodanno rests on it: “Registered pair 1: North 1 – South 1”" in refusal(first.undo)
    second.undo()
    first.undo()
    assert club_file.club().players == {}
    assert "Undone: Registered pair 1" in refusal(second.redo)


def test_redo_makes_no_second_player_of_a_name(club_file):
    first = open_desk(club_file, 1)
    first.undo()
    open_desk(club_file, 1, name="Capodanno")
    assert "in Capodanno" in refusal(first.redo)


def test_a_deleted_tournament_comes_back_with_its_undo(desk):
    scored = score(desk, 1).tournament
    desk.file.do(delete_tournament, 1, scored.name)
    assert "Deleted the tournament" in refusal(desk.undo)
    desk.file.desk(None).undo()
    assert desk.tournament == scored
    assert desk.undo().code == "scored"


def test_undo_that_would_break_a_reference_is_refused_even_with_no_work_to_name(club_file):
    desk = open_desk(club_file, 1)
    run_sql(club_file.path, "INSERT INTO waiting (tournament, player, position) VALUES (1, 1, 0)")
    assert "has changed again since" in refusal(desk.undo)
    assert len(desk.tournament.entrants) == 1


def act_at_random(desk, rng):
    tournament = desk.tournament
    pair, other, table, name = rng.randint(1, 8), rng.randint(1, 8), rng.randint(1, 3), f"Guest {rng.randrange(8)}"
    missing = tournament.published_round().missing_tables if tournament.started else ()
    choices = [
        *[(scoring.enter_scores, None, {table: totals(5 * rng.randrange(300), 500)})] * 2,
        *[(scoring.enter_scores, None, {table: totals(900, 500) for table in missing})] * 2,
        *[(draws.draw_round,)] * 3,
        (draws.draft_round,),
        (draws.publish_round,),
        (draws.swap_seats, len(tournament.published_rounds) or 1, pair, other),
        (scoring.clear_result, None, table),
        (awards.walkover, None, table, 0),
        (awards.warn, None, pair),
        (awards.late, None, table, 0, 4),
        (register, [Entry((name, f"Guest {rng.randrange(8)}"), present=rng.random() < 0.6)]),
        (register, entries(1, first=rng.randint(6, 9))),
        (remove_entrant, pair),
        (set_present, [pair], rng.random() < 0.5),
        (fix_table, pair, table),
        (absences.withdraw, pair),
        (absences.come_back, pair),
        (absences.substitute, pair, f"North {pair}", name),
        (waiting.add_waiting, name),
        (partial(edit_entered_player, name=f"Respelled {rng.randrange(10**6)}"), rng.randint(1, 20)),
        (plan.close,),
        (plan.end_early,),
        (plan.reopen,),
    ]
    desk.do(*rng.choice(choices))


def play_at_three_desks(club_file, seed):
    """Returns how many undos and redos went through."""
    rng, stepped = random.Random(seed), 0
    desks = [open_desk(club_file, 5, "MDD"), club_file.desk(1, "door"), open_desk(club_file, 6, "MD")]
    floor = [club_file.desk(number, "setup") for number in (1, 2)]
    for desk in floor:
        desk.do(waiting.add_waiting, "Early Bird")
    for _ in range(150):
        desk, roll = rng.choices(desks, (3, 3, 1))[0], rng.random()
        sound = {s.id for s in club_file.summaries() if not check_tournament(club_file.tournament(s.id))}
        try:
            if roll < 0.55:
                act_at_random(desk, rng)
                continue
            desk.undo() if roll < 0.82 else desk.redo()
        except Refused as refused:
            # Every refusal names the work in its way: the last line of defence is never needed.
            assert not isinstance(refused, FileTrouble) and "changed again since" not in str(refused)  # noqa: PT017, PT018
            continue
        stepped += 1
        for summary in club_file.summaries():
            assert summary.id not in sound or check_tournament(club_file.tournament(summary.id)) == []
    return stepped


@pytest.mark.parametrize("seed", range(6))
def test_no_undo_or_redo_from_any_desk_breaks_a_rule(tmp_path, seed):
    with ClubFile(tmp_path / "club.pozzetto", create=True, backups=False) as file:
        assert play_at_three_desks(file, seed) > 5


@pytest.mark.parametrize("seed", range(3))
def test_undoing_everything_and_redoing_it_passes_through_every_state(club_file, seed):
    rng, desk = random.Random(seed), open_desk(club_file, 7, "MDD")
    states = {club_file.revision(): desk.tournament}
    for _ in range(80):
        with suppress(Refused):
            act_at_random(desk, rng)
        states[club_file.revision()] = desk.tournament
    first, *later = states.values()
    for state in reversed(later):
        assert desk.tournament == state
        desk.undo()
    assert desk.tournament == first
    desk.undo()
    desk.undo()
    assert (club_file.summaries(), club_file.club().players) == ([], {})
    desk.redo()
    for state in states.values():
        desk.redo()
        assert desk.tournament == state
