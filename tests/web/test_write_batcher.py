"""Words that wait to be stored."""

import asyncio

import pytest

from tests.support.commands import eventually
from tests.support.games import BOARD
from wordstats.common.errors import ServerFullError
from wordstats.household.actor import OWNER
from wordstats.model import Game
from wordstats.play.word_game.batch import SentWord
from wordstats.play.word_game.handle import WordGame
from wordstats.play.word_game.timers import UtcTimer
from wordstats.web import write_batcher


def judged_after_a_hold_up(household, *words):
    """All are sent while the first is kept from being stored."""

    async def send():
        queue = write_batcher.WriteBatcher(household)
        game = WordGame(household, OWNER, 1, UtcTimer(household.clock))
        with household.db.writing():
            answers = []
            for word in words:
                answers.append(asyncio.create_task(queue.submit(SentWord(game, word))))
                await asyncio.sleep(0)
                if len(answers) == 1:
                    eventually(lambda: not queue._waiting)
        return await asyncio.gather(*answers, return_exceptions=True)

    return asyncio.run(send())


@pytest.fixture(autouse=True)
def game(owner):
    owner.post("/api/games", json={"board": BOARD})


def test_a_full_queue_says_so_and_stores_those_that_it_took(household, owner, monkeypatch):
    monkeypatch.setattr(write_batcher, "MOST_WAITING", 2)
    words = ["plaster", "real", "plant", "late", "rate"]
    answers = judged_after_a_hold_up(household, *words)
    assert isinstance(answers[-1], ServerFullError)
    taken = [one.verdict.word for one in answers if not isinstance(one, ServerFullError)]
    assert owner.get("/api/games/1").json()["words"] == taken == words[: len(taken)]


def test_a_fault_in_one_word_fails_no_other(household, owner, monkeypatch):
    def play_word(game, word, dictionary, play=Game.play_word):
        verdict = play(game, word, dictionary)
        if word == "plant":
            raise ZeroDivisionError
        return verdict

    monkeypatch.setattr(Game, "play_word", play_word)
    answers = judged_after_a_hold_up(household, "plaster", "real", "plant", "late")
    assert [isinstance(one, ZeroDivisionError) for one in answers] == [False, False, True, False]
    assert owner.get("/api/games/1").json()["words"] == ["plaster", "real", "late"]
