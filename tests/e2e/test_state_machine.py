import importlib
import inspect
import pkgutil

import tournament.actions
from tests.e2e.evening_machine import Tally, run_evenings
from tournament.change import Change

HELPERS = {"field_change", "result_change"}


def tournament_actions():
    for found in pkgutil.iter_modules(tournament.actions.__path__, "tournament.actions."):
        for name, function in inspect.getmembers(importlib.import_module(found.name), inspect.isfunction):
            parameters = list(inspect.signature(function).parameters)
            if function.__annotations__.get("return") is Change and parameters[0] == "tournament" and name[0] != "_":
                yield name


def test_any_evening_keeps_every_rule_and_can_be_played_to_its_close():
    tally, actions = Tally(), set(tournament_actions()) - HELPERS
    run_evenings(tally, evenings=35, first_seed=1)
    # Which evenings a seed gives shifts with the source, so play on until every action has had its turn.
    for seed in range(2, 12):
        if actions - tally.done.keys():
            run_evenings(tally, evenings=12, first_seed=seed)

    assert actions - tally.done.keys() == set()
    assert all(tally.totals[step] for step in ("evenings", "undo", "redo"))
    after_round_one = sum(count for published, count in tally.done_by_round.items() if published > 1)
    assert after_round_one > tally.done.total() / 4
