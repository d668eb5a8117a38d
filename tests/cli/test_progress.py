"""The bar that long work shows on a terminal."""

import io
import sys
from threading import Event

import pytest

from tests.support.history import roll_back
from wordstats.cli import progress
from wordstats.store.database import Database


class Screen(io.StringIO):
    def __init__(self, *, is_a_terminal=True):
        super().__init__()
        self.is_a_terminal, self.was_drawn_on = is_a_terminal, Event()

    def isatty(self):
        return self.is_a_terminal

    def write(self, text):
        if "Working" in text:
            self.was_drawn_on.set()
        return super().write(text)


@pytest.fixture
def show_on(monkeypatch):
    def show_on(screen, slow_seconds):
        monkeypatch.setenv("TERM", "xterm")
        monkeypatch.setattr(sys, "stderr", screen)
        monkeypatch.setattr(progress, "SLOW_SECONDS", slow_seconds)
        return screen

    return show_on


def test_slow_work_has_a_bar_before_it_reports(show_on):
    screen = show_on(Screen(), 0)
    with progress.bar_if_slow("Working") as report:
        assert screen.was_drawn_on.wait(60)
        report(0.5)
    assert "50%" in screen.getvalue()


def test_quick_work_has_none(show_on):
    screen = show_on(Screen(), 600)
    with progress.bar_if_slow("Working") as report:
        report(0.5)
    assert screen.getvalue() == ""


def test_a_script_is_shown_none(show_on):
    screen = show_on(Screen(is_a_terminal=False), 0)
    with progress.progress_bar("Working") as report:
        report(0.5)
    assert screen.getvalue() == ""


def test_only_an_upgrade_is_shown_when_a_database_opens(household, db_place):
    class Shown:
        times = 0

        def __enter__(self):
            self.times += 1

        def __exit__(self, *_):
            pass

    shown = Shown()
    roll_back(household.db, "0012")
    for _ in range(2):
        Database(db_place, while_upgrading=shown).close()
    assert shown.times == 1
