import wave

import pytest
from PySide6.QtGui import QGuiApplication

from reports.hall import podium
from tests.evenings import entries, sample_evening
from tournament.actions.entries import register
from tournament.hall.choices import View
from tournament.store.places import data_folder
from ui.desktop.hall import chime, hall

ALL_TABLES = "1\n3000\n0\n2\n1500\n0\n3\n1000\n0\n4\n400\n0\n"


class Time:
    def __init__(self, director):
        self.now, self.rung, self._director = 1_000_000.0, [], director

    def passes(self, seconds):
        self.now += seconds
        hall.Hall.of(self._director.workspace).tick()


@pytest.fixture
def time(playing, monkeypatch):
    time = Time(playing)
    monkeypatch.setattr(hall, "now", lambda: time.now)
    monkeypatch.setattr(chime, "ring", time.rung.append)
    return time


def projector(director):
    director.go("Projector")
    director.press("Open the projector")
    return hall.Hall.of(director.workspace).projector


def rows(screen):
    return [row for table in screen.pages()[screen.page_number()] for row in table.rows]


def test_the_clock_is_right_after_a_restart_and_rings_once_at_time(playing, time):
    playing.menu("Clock", "Start round 1 (42 min)")
    time.now += 650
    playing.restart()
    playing.menu("31:10", "+5")
    time.passes(36 * 60)
    assert time.rung == []
    time.passes(10)
    time.passes(10)
    assert (time.rung, playing.message) == ([3], "Time is up.")


def test_the_warning_rings_only_if_the_hall_sees_the_clock(playing, time):
    playing.menu("Clock", "Show the clock")
    playing.menu("Clock", "Start round")
    time.passes(37 * 60)
    assert time.rung == [1]


def test_the_clock_is_outside_undo(playing, time):
    playing.type("1\n500\n0\n")
    playing.menu("Clock", "Start round")
    playing.key("Ctrl+Z")
    assert playing.rows()[0][5] == "missing"
    assert playing.button("42:00")


def test_the_chime_is_a_sound_file_for_the_systems_player(qapp, monkeypatch):
    monkeypatch.setattr(chime, "PLAYERS", ())
    chime.ring(3)
    with wave.open(str(data_folder() / "chime-3.wav")) as sound:
        assert sound.getnframes() / sound.getframerate() == pytest.approx(2.7)


def test_the_projector_follows_the_desk_and_never_shows_a_draft(playing, time):
    screen = projector(playing)
    assert {("North 1", 1, "NS"), ("South 8", 4, "EW"), ("North 9", None, "rest")} <= set(rows(screen))
    playing.go("Round 1")
    playing.type(ALL_TABLES)
    playing.key("F5")
    assert rows(screen)[0] == (1, "North 1 – South 1", 20, 3000)
    playing.key("F5")
    assert ("North 2", 2, "EW") in rows(screen)
    assert not screen.grab().isNull()


def test_its_pages_turn_by_themselves_through_everybody(playing, time):
    playing.workspace.do(register, entries(31, first=10))
    screen, seen = projector(playing), []
    for _page in screen.pages():
        assert len(rows(screen)) <= 20
        seen += [name for name, _table, _side in rows(screen)]
        time.passes(10)
    assert sorted(seen) == sorted(player.name for player in playing.workspace.club.players.values())


def test_the_director_picks_a_message_or_reveals_the_podium(playing, time):
    playing.type(ALL_TABLES)
    screen = projector(playing)
    playing.fill("Message", "Buffet alle 23\n")
    assert screen.view is View.MESSAGE
    playing.choose("Show", "Podium")
    time.passes(60)
    covered = screen.grab().toImage()
    playing.press("Reveal the next place")
    assert (screen.revealed(), screen.grab().toImage() != covered) == (1, True)


def test_the_podium_of_the_sample_evening():
    assert [(step.rank, step.vp) for step in podium(sample_evening())] == [(1, "65"), (2, "51"), (3, "48")]


def test_an_unplugged_projector_gets_out_of_the_way_and_comes_back(playing):
    screen = projector(playing)
    screen.shown_on = QGuiApplication.primaryScreen()
    screen.screen_removed(QGuiApplication.primaryScreen())
    assert (screen.isVisible(), "unplugged" in playing.message) == (False, True)
    screen.screen_added()
    assert screen.isVisible()
