"""Matches: a lobby, then one game each on the same board and clock, then a ranking."""

from collections import Counter
from dataclasses import dataclass
from datetime import datetime, timedelta
from enum import StrEnum
from typing import Any, NamedTuple

from sqlalchemy import func, select
from sqlalchemy.orm import Session

from wordstats.errors import MoveError
from wordstats.household.history import settle_overdue
from wordstats.household.house_rules import rules_in_force
from wordstats.household.household import Household
from wordstats.lexicon.dictionary import Dictionary
from wordstats.model import Board, Game, PlayedWord, Player
from wordstats.model.match import Match, MatchEntry
from wordstats.notices import Notice
from wordstats.play.word_game.plan import Plan
from wordstats.play.word_game.timers import UtcTimer
from wordstats.rules.chance import Chance
from wordstats.rules.grid import Grid
from wordstats.rules.settings import ENGLISH, ON_TRUST, Settings
from wordstats.rules.terms import Exclusion, Mode
from wordstats.store.database import row_with_id
from wordstats.store.players import check_owner, player_with_id
from wordstats.store.word_lists import dictionary_named, dictionary_of

MAX_PLAYERS = 40
_GRACE = timedelta(seconds=10)  # Any later, and a game is too short to compare with others.
_LOBBY_LISTED_FOR = timedelta(hours=1)


class Stage(StrEnum):
    LOBBY = "lobby"
    RUNNING = "running"
    OVER = "over"


class Standing(NamedTuple):
    rank: int
    player_id: int
    player: str
    game_id: int | None
    score: int
    words: int
    only_words: list[str]  # Found by nobody else. Empty until the match is over.


@dataclass(frozen=True)
class MatchSnapshot:
    id: int
    host_id: int
    host: str
    stage: Stage
    settings: Settings
    time_left_ms: int
    standings: list[Standing]
    rematch_id: int | None


class Matches:
    """Words are played through `WordGame`, in each player's own game."""

    def __init__(self, household: Household) -> None:
        self._household = household
        self._db = household.db

    def open_lobby(self, host_id: int, **changes: Any) -> int:
        """Under the host's settings, with any changes, but never with words taken on trust."""
        with self._db.reading() as session:
            settings = player_with_id(session, host_id).settings
            own = self._dictionary(session, settings.dictionary)
            name = (changes.pop("dictionary", None) or own.name).lower()
            chosen = self._dictionary(session, ENGLISH if name == ON_TRUST else name)
        settings = settings.using(chosen.name, chosen.weights, own.weights).changed(**changes)
        match = self._dealt(host_id, settings)
        with self._db.writing() as session:
            match.entries = [MatchEntry(player_id=host_id)]
            session.add(match)
        return match.id

    def joinable(self) -> list[MatchSnapshot]:
        now = self._household.clock.now()
        recent = select(Match).where(Match.created_at > now - _LOBBY_LISTED_FOR)
        with self._db.reading() as session:
            matches = session.scalars(recent.order_by(Match.id)).all()
            latest = {match.host_id: match for match in matches}  # So no host can crowd others out.
            return [
                _see(session, match, now) for match in latest.values() if match.time_left_ms(now)
            ]

    def look(self, match_id: int) -> MatchSnapshot:
        now = self._household.clock.now()
        with self._db.reading() as session:
            snapshot = _see(session, _load(session, match_id), now)
        if snapshot.stage is not Stage.OVER:
            return snapshot
        # A word sent at the last moment may have been on its way, so settle, and look again.
        settle_overdue(self._household)
        with self._db.reading() as session:
            return _see(session, _load(session, match_id), now)

    def join(self, match_id: int, player_id: int) -> None:
        """Someone who comes late has the time that is left."""
        with self._db.writing() as session:
            match = _load(session, match_id)
            if any(entry.player_id == player_id for entry in match.entries):
                return
            if not match.time_left_ms(self._household.clock.now()):
                raise MoveError("That match is over. Ask for a rematch.")
            if len(match.entries) >= MAX_PLAYERS:
                raise MoveError(f"That match is full, with {MAX_PLAYERS} players. Open another.")
            entry = MatchEntry(player=player_with_id(session, player_id))
            match.entries.append(entry)
            if match.started_at:
                self._deal_in(session, match, [entry])

    def leave(self, match_id: int, player_id: int) -> None:
        """Step out of the lobby. A host who does so still starts the match, and watches."""
        with self._db.writing() as session:
            match = _load(session, match_id)
            if match.started_at:
                raise MoveError("The match has begun, and runs to the end of its clock.")
            match.entries = [entry for entry in match.entries if entry.player_id != player_id]

    def start(self, match_id: int, only_for: int | None) -> None:
        with self._db.writing() as session:
            match = _load(session, match_id)
            check_owner(only_for, match.host_id)
            if not match.entries:
                raise MoveError("Nobody has joined yet.")
            if not match.started_at:
                match.started_at = self._household.clock.now()
                self._deal_in(session, match, match.entries)

    def rematch(self, match_id: int, player_id: int) -> int:
        """A new lobby under the same host. Everyone who asks is put in the same one."""
        old = self.look(match_id)
        players = [standing.player_id for standing in old.standings]
        check_owner(player_id, old.host_id, *players)
        if old.stage is not Stage.OVER:
            raise MoveError("The match is not over yet.")
        new = self._dealt(old.host_id, old.settings)
        with self._db.writing() as session:
            match = _load(session, match_id)
            if match.rematch_id is None:
                session.add(new)
                session.flush()
                match.rematch_id = new.id
            rematch_id = match.rematch_id
        if player_id in players:
            self.join(rematch_id, player_id)
        return rematch_id

    def _dictionary(self, session: Session, name: str) -> Dictionary:
        return dictionary_named(self._db, session, self._household.library, name)

    def _dealt(self, host_id: int, settings: Settings) -> Match:
        household = self._household
        with self._db.reading() as session:
            dictionary = self._dictionary(session, settings.dictionary)
        seed, word_list = household.new_seed(), dictionary.word_list
        board = Board.deal(settings, dictionary.lexicon(), seed)
        if word_list and word_list.is_short:
            words = Chance(seed).shuffled([item.word for item in word_list.board_items()])
            board.hide(words, Chance(seed), dictionary.lexicon(), settings.min_length)
        return Match(
            host_id=host_id,
            stored_settings=settings.to_json(),
            letters=board.letters,
            created_at=household.clock.now(),
        )

    def _deal_in(self, session: Session, match: Match, entries: list[MatchEntry]) -> None:
        settings = match.settings
        grid = Grid(tuple(match.letters.split()), settings.size)
        # A latecomer plays by the words that the match began with, whatever has changed since.
        if first := next((entry.game for entry in match.entries if entry.game), None):
            dictionary = dictionary_of(self._db, session, self._household.library, first)
            allowed, blocked = first.allowed.split(), first.blocked.split()
        else:
            dictionary = self._dictionary(session, settings.dictionary)
            allowed, blocked = rules_in_force(session, None, dictionary.own_letters)
        plan = Plan(
            settings, dictionary, "", Mode.MATCH, True, grid, settings.deal, allowed, blocked
        )
        (board, _), now = plan.first_board(), self._household.clock.now()
        for entry in entries:
            entry.game = plan.add_game(session, entry.player, board.copy(), [], now)
            entry.game.start(UtcTimer.holder, match.started_at)
            if match.started_at and now - match.started_at > _GRACE:
                entry.game.exclusion = entry.game.exclusion or Exclusion.LATE


def _load(session: Session, match_id: int) -> Match:
    missing = Notice("There is no such match. Look for open ones on the home page.")
    return row_with_id(session, Match, match_id, missing)


def _see(session: Session, match: Match, now: datetime) -> MatchSnapshot:
    left = match.time_left_ms(now)
    stage = Stage.LOBBY if not match.started_at else Stage.RUNNING if left else Stage.OVER
    rows = session.execute(
        select(Player.id, Player.name, MatchEntry.game_id, Game.score, Game.word_count)
        .select_from(MatchEntry)
        .join(Player, Player.id == MatchEntry.player_id)
        .outerjoin(Game, Game.id == MatchEntry.game_id)
        .where(MatchEntry.match_id == match.id)
    ).all()
    scores = [score or 0 for _, _, _, score, _ in rows]
    alone = _found_alone(session, match) if stage is Stage.OVER else {}
    standings = [
        Standing(
            1 + sum(other > (score or 0) for other in scores),
            player_id,
            name,
            game_id,
            score or 0,
            words or 0,
            alone.get(game_id or 0, []),
        )
        for player_id, name, game_id, score, words in rows
    ]
    standings.sort(key=lambda standing: (standing.rank, standing.player.casefold()))
    return MatchSnapshot(
        match.id,
        match.host_id,
        match.host.name,
        stage,
        match.settings,
        left,
        standings,
        match.rematch_id,
    )


def _found_alone(session: Session, match: Match) -> dict[int, list[str]]:
    games = select(MatchEntry.game_id).filter_by(match_id=match.id)
    played = session.execute(
        select(
            PlayedWord.game_id, func.coalesce(PlayedWord.spelling, PlayedWord.word).label("word")
        ).where(PlayedWord.game_id.in_(games))
    ).all()
    finders = Counter(word for _, word in played)
    alone: dict[int, list[str]] = {}
    for game_id, word in sorted(played, key=lambda row: (-len(row.word), row.word)):
        if finders[word] == 1:
            alone.setdefault(game_id, []).append(word)
    return alone
