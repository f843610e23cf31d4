import socket
from contextlib import closing
from http.client import HTTPConnection
from urllib.parse import urlencode, urlsplit

import pytest
from PySide6.QtWidgets import QPushButton

from tests.evenings import totals
from tests.ui.web.phones_on import at_round_1, flip_switch, keep_to_loopback, link, totals_at
from tests.ui.web.visiting import confirmed
from tournament.actions.scoring import enter_scores
from tournament.store.hall_access import hall_access
from ui.desktop.phones.phones import Phones
from ui.web.addresses import LOOPBACK


@pytest.fixture
def hosting(director, monkeypatch):
    keep_to_loopback(monkeypatch)
    flip_switch(at_round_1(director))
    return director


def send(director, table, ns, ew):
    address = urlsplit(link(director, table))
    with closing(HTTPConnection(address.netloc, timeout=20)) as phone:
        form = {"Content-Type": "application/x-www-form-urlencoded"}
        phone.request("POST", address.path, urlencode(confirmed(ns, ew)), form)
        assert phone.getresponse().status == 303
    Phones.of(director.workspace).look()
    director.settle()


def tables(director):
    return [each.table for each in Phones.of(director.workspace).inbox]


def test_nothing_is_served_or_kept_until_the_switch_is_on(director, monkeypatch):
    keep_to_loopback(monkeypatch)
    workspace = at_round_1(director).workspace
    assert (Phones.of(workspace).port, hall_access(workspace.file, workspace.tournament_id)) == (None, None)
    flip_switch(director)
    port = Phones.of(workspace).port
    assert director.sees(f"http://{LOOPBACK}:{port}/")
    director.window.look_changed()
    send(director, 1, 100, 0)
    director.new_tournament("Another")
    socket.create_server((LOOPBACK, port)).close()


def test_the_inbox_and_the_printed_links_survive_a_restart(hosting):
    send(hosting, 1, 1540, 920)
    printed, port = link(hosting, 2), Phones.of(hosting.workspace).port
    hosting.restart().go("Phones")
    assert hosting.rows()[0][:5] == ["1", "1", "North 1 – South 1", "North 2 – South 2", "1540 : 920"]
    flip_switch(hosting)
    assert link(hosting, 2) == printed
    flip_switch(hosting)
    with socket.create_server((LOOPBACK, port)):
        flip_switch(hosting)
    assert "Print them again" in hosting.message


def test_one_key_accepts_all_that_raise_no_query_and_undo_brings_them_back(hosting):
    for sent in ((1, 1540, 920), (2, 100, 200), (3, 1543, 0), (4, 5, 10), (4, 10, 5)):
        send(hosting, *sent)
    assert hosting.sees("2 tables need a look")
    hosting.key("F5")
    assert [totals_at(hosting, table) for table in (1, 2, 3, 4)] == [[1540, 920], [100, 200], *[[None, None]] * 2]
    assert tables(hosting) == [3, 4]
    hosting.type("\n\n")
    assert tables(hosting) == [3, 4]
    hosting.press("Go ahead anyway")
    assert totals_at(hosting, 3) == [1543, 0]
    hosting.key("Ctrl+Z")
    assert tables(hosting) == [3, 4]


def test_a_result_that_arrives_does_not_take_the_key_meant_for_another(hosting):
    send(hosting, 3, 300, 0)
    send(hosting, 1, 100, 0)
    hosting.type("\n")
    assert (totals_at(hosting, 3), tables(hosting)) == ([300, 0], [1])
    hosting.key("Del")
    assert tables(hosting) == []
    hosting.press("Put it back")
    assert tables(hosting) == [1]


def test_conflicting_results_stand_side_by_side_and_one_is_chosen(hosting):
    send(hosting, 1, 1540, 920)
    send(hosting, 1, 920, 1540)
    hosting.workspace.do(enter_scores, 1, {1: totals(5, 5)})
    hosting.type("\n")
    assert "disagree" in hosting.message
    assert all(hosting.sees(words) for words in ("Entered at a desk", "1540 : 920", "920 : 1540"))
    first, second = (each for each in hosting.visible(QPushButton) if each.text() == "Accept")
    places = [each.mapTo(hosting.window, each.pos()) for each in (first, second)]
    assert places[0].y() == places[1].y()
    second.click()
    assert (totals_at(hosting, 1), tables(hosting)) == ([920, 1540], [])


def test_the_poster_is_one_press_away(hosting):
    hosting.press("Poster")
    assert Phones.of(hosting.workspace).address.removeprefix("http://").rstrip("/") in (
        hosting.preview_ready().document.getAllText(0).text()
    )
