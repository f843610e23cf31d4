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
    tally = Tally()
    run_evenings(tally, evenings=50, first_seed=1)

    assert set(tournament_actions()) - HELPERS - tally.done.keys() == set()
    assert min(tally.totals[step] for step in ("evenings", "undo", "redo", "restarts")) >= 20
    after_round_two = sum(count for published, count in tally.done_by_round.items() if published > 2)
    assert after_round_two > tally.done.total() / 4
