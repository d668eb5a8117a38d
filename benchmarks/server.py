"""A school's matches on one worker and SQLite, over loopback, from lobby to ranking."""

import asyncio
import os
from pathlib import Path
from typing import NamedTuple

from benchmarks.crowd.pages import MatchPage, PollingPage, PushedPage
from benchmarks.crowd.school import Lesson, Timetable, school_day, server, sign_in
from benchmarks.measuring import ms, percentile, report
from wordstats import Household, WordGame
from wordstats.household.actor import OWNER
from wordstats.web.http_protocol import allow_many_connections

WORD_TARGET_SECONDS = 0.1


class Trial(NamedTuple):
    title: str
    players: int
    page: type[MatchPage]
    day: Timetable


TRIALS = (
    Trial("300 players", 300, PushedPage, Timetable(3, 45, 30)),
    Trial("600 players", 600, PushedPage, Timetable(3, 90, 60)),
    Trial("150 players who poll", 150, PollingPage, Timetable(3, 20, 10)),
    Trial("300 players, all started at one instant", 300, PushedPage, Timetable(1, 45, 0)),
)


def run() -> None:
    allow_many_connections()
    home = Path(os.environ["WORDSTATS_HOME"])
    for number, trial in enumerate(TRIALS):
        os.environ["WORDSTATS_HOME"] = str(home / str(number))
        measure(trial)


def measure(trial: Trial) -> None:
    with Household.open() as household, server() as port:
        guests = [sign_in(household, port, f"player {n}") for n in range(trial.players)]
        lessons = asyncio.run(school_day(household, port, guests, trial.page, trial.day))
        _report(household, trial, lessons)


def _report(household: Household, trial: Trial, lessons: list[Lesson]) -> None:
    pages = [page for lesson in lessons for page in lesson.pages]
    waits = [wait for page in pages for wait in page.waits]
    boards = [max(page.board_at for page in one.pages) - one.started_at for one in lessons]
    rankings = [page.ranking_at - page.ends_at for page in pages]
    failures = [failure for page in pages for failure in page.failures]
    lost = sum(
        len(set(page.accepted) - set(WordGame(household, OWNER, page.game_id).snapshot.words))
        for page in pages
    )
    print(f"  {trial.title}: {len(lessons)} matches, {len(waits):,} words")
    slow = percentile(waits, 0.95)
    word = f"median {ms(percentile(waits, 0.5))}, 95th percentile {ms(slow)}, most {ms(max(waits))}"
    report("  a word", word, "100 ms", slow < WORD_TARGET_SECONDS)
    board = f"median match {ms(percentile(boards, 0.5))}, slowest {ms(max(boards))}"
    report("  Start to the last board", board)
    report("  joining, 95th percentile", ms(percentile([page.joining for page in pages], 0.95)))
    report("  the end to the ranking, 95th percentile", ms(percentile(rankings, 0.95)))
    waited = sum(page.browser.told_to_wait for page in pages)
    faults = f"{len(failures)} errors, {lost} words lost, {waited} told to wait"
    report("  faults", faults + "".join(f"; {failure!r}" for failure in failures[:1]))
