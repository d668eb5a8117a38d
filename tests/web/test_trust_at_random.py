"""An owner, an adult guest and a child do things at random, while the clock jumps about.

No reply may give one of them a word of a board on which they then get a score that counts, and
every view must agree with the table of what counts.
"""

import os
import re
from collections import defaultdict
from datetime import timedelta
from random import Random

import pytest

from tests.support.shared import ROOT
from tests.support.web_games import data, padded, stored_games, words_in
from wordstats.rules.counting import Exclusion, Purpose, why_not_counted
from wordstats.rules.terms import Mode, State

STEPS = 140
STORIES = int(os.environ.get("WORDSTATS_TRUST_STORIES", "3"))
LATER_SEEDS = [pytest.param(seed, marks=pytest.mark.slow) for seed in range(2, STORIES + 1)]
VIEWS = ("summary", "games", "records", "words", "missed", "skills")
SCORED = (Purpose.BESTS, Purpose.DAILY_STREAK, Purpose.DAYS_SCORES)
TELLING = 7  # A word this long is seldom on two boards, or in a sentence.


class Room:
    def __init__(self, household, tabs, seed, in_sentences):
        self.in_sentences = in_sentences
        self.household, self.clock, self.tabs = household, household.clock, tabs
        self.owner = tabs["alice"]
        self.chance = Random(seed)
        self.games = []
        self.codes = []
        self.typed = defaultdict(set)
        self.given = defaultdict(set)  # The boards of which each player has been shown a word.
        self.finished_first = set()  # Games that were over before that.
        self.were_over = set()
        self.withheld, self.modes = 0, set()

    def pick(self, things):
        things = list(things)
        return things[int(self.chance.random() * len(things))] if things else None

    def ask(self, tab, method, path, **body):
        reply = tab.request(method, path, **body)
        assert reply.status_code < 500, reply.text
        self.games = stored_games(self.household)
        self.withheld += '"withheld":{' in reply.text
        self.note_words(tab, words_in(reply) - self.typed[tab.id], path)
        return reply

    def note_words(self, tab, words, path):
        boards = defaultdict(list)
        for game in self.games:
            for word in words.intersection(game.board.common_words):
                if len(word) >= TELLING and word not in self.in_sentences:
                    boards[word].append(game)
        for games in boards.values():
            # The typed boards here are a dealt one with more tiles round it.
            dealt = {g.board.fingerprint: g for g in games if g.board.type != "given"}
            if len(dealt) != 1:
                continue
            [(board, game)] = dealt.items()
            if path.startswith("stats/") and not self.is_waiting(tab, board, games):
                continue  # A list names a word, and neither its tiles nor its code.
            if not self.is_waiting(tab, board, games, in_a_contest=True) and self.typed_it(
                tab, games
            ):
                continue  # Copying tiles from another's screen is as using `solve`.
            own = [g for g in self.games if g.player_id == tab.id and g.board.fingerprint == board]
            if board not in self.given[tab.id]:
                self.finished_first.update(g.uuid for g in own if g.state.is_over)
            self.given[tab.id].add(board)

    def is_waiting(self, tab, board, games, in_a_contest=False):
        own = [g for g in games if g.player_id == tab.id and g.board.fingerprint == board]
        unfinished = [g for g in own if not g.state.is_over]
        if in_a_contest:
            return tab is not self.owner and bool(unfinished)
        return bool(unfinished) or any(game.daily_on for game in games)

    def typed_it(self, tab, games):
        return any(g.board.type == "given" for g in games)

    def own(self, tab, *states):
        return self.pick(g for g in self.games if g.player_id == tab.id and g.state in states)

    def start(self, tab, **request):
        if self.ask(tab, "POST", "games", **request).status_code == 201:
            self.find(tab)

    def daily(self, tab):
        self.start(tab, date=str(self.clock.now().date() - timedelta(self.pick([0, 0, 0, 1, 2]))))

    def ordinary(self, tab):
        self.start(tab)

    def by_code(self, tab):
        if code := self.pick(self.codes):
            self.start(tab, code=code)

    def race(self, tab):
        self.start(tab, vs=self.pick(self.tabs))

    def copy_own_board(self, tab):
        game = self.own(tab, State.PAUSED, State.RUNNING)
        if game and game.size == 4 and tab is not self.owner:
            board = padded(game.board.grid.rows, "zx"[tab.id % 2])  # So that none is shared.
            spy = self.ask(tab, "POST", "games", board=board, untimed=True)
            for step in ("hint", "quit"):
                self.ask(tab, "POST", f"games/{spy.json()['id']}/{step}")
            self.ask(tab, "GET", f"games/{spy.json()['id']}/review")

    def find(self, tab):
        if game := self.own(tab, State.RUNNING):
            for word in game.board.common_words[self.pick([0, 0, 1]) :][: self.pick([0, 1, 3, 11])]:
                self.typed[tab.id].add(word)
                tab.post(f"games/{game.id}/words", word=word)

    def move(self, tab):
        if game := self.own(tab, State.RUNNING, State.PAUSED):
            self.ask(
                tab, "POST", f"games/{game.id}/{self.pick(['pause', 'resume', 'quit', 'quit'])}"
            )

    def match(self, tab):
        made = tab.post("matches", ranking=self.pick(["points", "unique", "handicap"])).json()
        other = self.pick(self.tabs.values())
        other.post(f"matches/{made['id']}/join")
        self.ask(tab, "POST", f"matches/{made['id']}/start")
        self.find(tab)
        self.find(other)

    def round(self, _):
        ranking, other = self.pick(["points", "unique", "handicap"]), self.pick(["bob", "cy"])
        self.ask(self.owner, "POST", "rounds", others=[other], ranking=ranking)
        self.turn(_)

    def turn(self, _):
        if game := next((g for g in self.games if g.is_sealed and not g.state.is_over), None):
            step = self.pick(["start", "start", "start", "skip"])
            self.owner.post(f"rounds/{game.round_id}/{step}", game_id=game.id)
            self.games = stored_games(self.household)
            self.find(self.tabs[game.player.name])

    def look(self, tab):
        if not (game := self.pick(self.games[-8:])):
            return
        self.ask(tab, "GET", f"games/{game.id}")
        if code := self.ask(tab, "GET", f"games/{game.id}/review").json().get("code"):
            self.codes.append(code)
            if self.pick([True, False]):
                self.start(tab, code=code)
        self.ask(tab, "GET", f"{self.pick(['matches', 'rounds'])}/{self.pick([1, 2, 3])}")

    def look_as_owner(self, _):
        self.look(self.owner)

    def study(self, tab):
        whose = self.pick(["all_players=true", "player=bob"]) if tab is self.owner else ""
        for view in VIEWS:
            self.ask(tab, "GET", f"stats/{view}?limit=500&{whose}")

    def reveal(self, tab):
        if game := self.pick(self.games[-8:]):
            self.ask(tab, "POST", f"games/{game.id}/reveal")
            self.ask(tab, "GET", f"games/{game.id}/review")

    def delete(self, _):
        if game := self.pick(self.games[-8:]):
            self.ask(self.owner, "DELETE", f"games/{game.id}")

    def wait(self, _):
        self.clock.advance(self.pick([20, 200, 200, 200, 86_400]))

    def set_the_clock(self, _):
        self.clock.set_by(hours=self.pick([-25, -1, 1, 25]))

    def step(self):
        actions = [self.daily, self.by_code, self.race, self.move, self.wait] * 2
        actions += [self.look, self.look_as_owner, self.study] * 2
        actions += [self.ordinary, self.copy_own_board, self.find, self.match, self.round]
        actions += [self.turn, self.turn, self.reveal, self.delete, self.set_the_clock]
        self.pick(actions)(self.pick(self.tabs.values()))
        self.games = stored_games(self.household)
        for game in self.games:
            self.check(game)

    def check(self, game):
        self.modes.add(game.mode)
        was_given = game.board.fingerprint in self.given[game.player_id]
        if was_given and game.uuid not in self.finished_first:
            assert all(why_not_counted(game, purpose) for purpose in SCORED), game.id
        assert game.state.is_over or game.uuid not in self.were_over
        assert game.minutes is None or game.time_used_ms <= game.minutes * 60_000
        if game.state.is_over:
            self.were_over.add(game.uuid)

    def check_views(self):
        self.owner.get("me")  # It ends the games whose time has run out.
        self.games = stored_games(self.household)
        for name, tab in self.tabs.items():
            self.check_scores(tab)
            self.check_days(tab)
            for other in self.tabs.keys() - {name}:
                ours, theirs = (self.first_goes(each) for each in (tab, self.tabs[other]))
                assert data(tab, f"versus?opponent={other}")["played"] == len(ours & theirs)

    def counting(self, tab, purpose):
        own = (game for game in self.games if game.player_id == tab.id)
        return [game for game in own if why_not_counted(game, purpose) is None]

    def first_goes(self, tab):
        games = self.counting(tab, Purpose.VERSUS)
        return {(g.board.fingerprint, g.minutes) for g in games if not g.is_sealed}

    def check_scores(self, tab):
        own = {game.id: game.why_not_counted for game in self.games if game.player_id == tab.id}
        assert {row["id"]: row["mark"] for row in data(tab, "games?limit=500")} == own
        bests = [game.score for game in self.counting(tab, Purpose.BESTS)]
        full = [game.score for game in self.counting(tab, Purpose.AVERAGES)]
        average = round(sum(full) / len(full), 2) if full else None
        usual, progress = data(tab, "summary")["usual"] or {}, data(tab, "progress")
        assert (usual.get("best"), usual.get("average")) == (max(bests, default=None), average)
        assert sum(best["games"] for best in progress["bests"]) == len(bests)
        assert progress["games"] == len(full)

    def check_days(self, tab):
        today, daily = self.clock.now().date(), tab.get("daily").json()
        played = {game.last_day for game in self.counting(tab, Purpose.DAYS_STREAK)}
        on_time = {game.daily_on for game in self.counting(tab, Purpose.DAILY_STREAK)}
        assert data(tab, "progress")["streak"] == run_up_to(today, played)
        assert daily["streak"] == run_up_to(today, on_time)
        assert sorted((other["player"], other["score"]) for other in daily["others"]) == [
            (name, game.score)
            for name, other in self.tabs.items()
            for game in self.counting(other, Purpose.DAYS_SCORES)
            if other is not tab and game.daily_on == today
        ]


def run_up_to(today, days):
    last = today if today in days else today - timedelta(1)
    return next(n for n in range(len(days) + 1) if last - timedelta(n) not in days)


@pytest.fixture(scope="session")
def in_sentences():
    """The words that the product's own text may hold."""
    sources = (ROOT / "wordstats").rglob("*.py")
    return set(re.findall("[a-z]+", " ".join(f.read_text("utf-8") for f in sources).lower()))


@pytest.mark.parametrize("seed", [1, *LATER_SEEDS])
def test_no_reply_spoils_a_board_and_every_view_agrees_with_the_table(
    household, teacher, pupil, in_sentences, seed
):
    tabs = {"alice": teacher, "bob": pupil("bob"), "cy": pupil("cy")}
    tabs["cy"].request("PATCH", "settings", vocabulary="child").raise_for_status()
    room = Room(household, tabs, seed, in_sentences)
    for number in range(1, STEPS + 1):
        room.step()
        if number % 35 == 0:
            room.check_views()

    if seed == 1:  # That the story reaches what it is meant to.
        assert room.withheld
        assert room.finished_first
        assert {None, Exclusion.REPLAY} <= {game.why_not_counted for game in room.games}
        assert {Mode.DAILY, Mode.MATCH, Mode.TURNS} <= room.modes
