"""Giving a game its rival: the computer, or another player's recorded game."""

from collections import defaultdict
from datetime import date
from typing import NamedTuple

from sqlalchemy import Select, select
from sqlalchemy.orm import Session, aliased

from wordstats.common.text import counted
from wordstats.engine import rival
from wordstats.engine.screening import screen_for
from wordstats.engine.solver import solve
from wordstats.household.actor import Actor
from wordstats.household.household import Household
from wordstats.lexicon.dictionary import Dictionary
from wordstats.lexicon.lexicon import Lexicon
from wordstats.lexicon.trie import Kind
from wordstats.model import Board, Game, Player
from wordstats.model.seen_board import SeenBoard
from wordstats.rules.chance import Chance
from wordstats.rules.counting import Purpose
from wordstats.rules.rivals import EVEN, RivalWords, TimedWord
from wordstats.rules.settings import ADULT, CHILD
from wordstats.rules.terms import State
from wordstats.rules.viewer import Viewer
from wordstats.store.games import game_with_id
from wordstats.store.players import in_name_order, labels, player_with_id

_LATEST_GAMES_OFFERED = 300
_GAMES_RECALLED = 200
_LATEST_FIRST = Game.started_at.desc(), Game.id.desc()


class RaceOffer(NamedTuple):
    player: str
    boards: int
    next_board: str  # What kind of game the next race is.

    @property
    def line(self) -> str:
        return f"{counted(self.boards, 'board')} to race. Next: {self.next_board}."


class Recording(NamedTuple):
    """Another player's game, to race."""

    uuid: str
    words: RivalWords

    @classmethod
    def of(cls, game: Game) -> "Recording":
        return cls(game.uuid, RivalWords(TimedWord(w.word, w.at_ms) for w in game.words))


def races_for(household: Household, actor: Actor) -> list[RaceOffer]:
    """Who has boards that this player has not seen, among the latest games that they may see."""
    from wordstats.store.groups import HAS_LEFT, seen_by

    player_id, seen = actor.own_id(), seen_by(actor.viewer)
    others = (Game.player_id + 0).in_(select(Player.id).where(seen, ~HAS_LEFT))
    latest = select(Game.id).where(others).order_by(Game.id.desc()).limit(_LATEST_GAMES_OFFERED)
    with household.db.reading() as session:
        games = _to_race(session, player_id, actor.viewer, household.clock.now().date())
        games = games.where(Game.id.in_(list(session.scalars(latest))))
        rows = games.add_columns(Game.player_id, Board)
        rows = rows.order_by(Game.daily_on.is_not(None), *_LATEST_FIRST)
        player = player_with_id(session, player_id)
        first_ids: dict[int, int] = {}
        boards = defaultdict(set)
        for game_id, other_id, board in session.execute(rows):
            if _suits(board, player):
                first_ids.setdefault(other_id, game_id)
                boards[other_id].add(board.fingerprint)
        names = labels(session, seen) if first_ids else {}
        offers = [
            RaceOffer(names[game.player_id], len(boards[game.player_id]), _kind_of(game))
            for game in session.scalars(select(Game).where(Game.id.in_(first_ids.values())))
        ]
        return in_name_order(session, offers, lambda offer: offer.player)


def _kind_of(game: Game) -> str:
    """A racer keeps their own vocabulary, so the other's is not mentioned."""
    if game.daily_on:
        return f"the daily board of {game.daily_on}"
    return game.terms._replace(vocabulary=ADULT).line(brief=True)


def game_to_race(
    session: Session, player: Player, other: Player, day: date | None, viewer: Viewer, today: date
) -> Game | None:
    """The other's latest on a board that the player has not seen; or their daily of that day.
    Dailies come last, so that a player who is saving one can still race the rest."""
    games = _to_race(session, player.id, viewer, today).where(Game.player_id == other.id)
    if day:
        return _latest_to_suit(session, player, games.where(Game.daily_on == day))
    ordinary = _latest_to_suit(session, player, games.where(Game.daily_on.is_(None)))
    return ordinary or _latest_to_suit(session, player, games.where(Game.daily_on.is_not(None)))


def _latest_to_suit(session: Session, player: Player, games: Select[int]) -> Game | None:
    with session.execute(
        games.add_columns(Board).order_by(*_LATEST_FIRST), execution_options={"yield_per": 10}
    ) as rows:
        game_id = next((game_id for game_id, board in rows if _suits(board, player)), None)
    return game_with_id(session, game_id) if game_id else None


def _suits(board: Board, player: Player) -> bool:
    """One that was typed in, or dealt by an earlier release, has not been screened."""
    return player.vocabulary != CHILD or screen_for(board.grid.alphabet.language).passes(board.grid)


def _to_race(session: Session, player_id: int, viewer: Viewer, today: date) -> Select[int]:
    """Others' games that counted and ran their full time on one board, which is new to them."""
    from wordstats.model.match import Match, MatchEntry  # An ordinary game starts without them.
    from wordstats.store.closed_lists import lists_closed_to
    from wordstats.store.groups import seen_by

    own, met = aliased(Game), aliased(Board)
    # The "+ 0" keeps SQLite from walking all of the player's games by their index.
    seen = select(met.game_id).join(own, own.id == met.game_id)
    seen = seen.where(met.fingerprint == Board.fingerprint, own.player_id + 0 == player_id)
    # A host who only watched has no game, but was shown the board and its best words.
    hosted = select(met.fingerprint).join(MatchEntry, MatchEntry.game_id == met.game_id)
    hosted = hosted.join(Match, Match.id == MatchEntry.match_id).where(Match.host_id == player_id)
    shown = select(SeenBoard.fingerprint).filter_by(player_id=player_id)
    fit = Game.counts_toward(Purpose.AVERAGES), Game.rerolls == 0, Game.player_id != player_id
    return (
        select(Game.id)
        .join(Board, Board.game_id == Game.id)
        .where(*fit, ~Game.is_sealed, ~seen.exists(), Board.fingerprint.not_in(hosted))
        .where(Board.fingerprint.not_in(shown))
        .where((Game.player_id + 0).in_(select(Player.id).where(seen_by(viewer))))
        .where(Game.dictionary.not_in(lists_closed_to(session, viewer, today)))
    )


def race(game: Game, recording: Recording) -> None:
    game.rival_uuid = recording.uuid
    _set_words(game, recording.words)


def face_the_computer(session: Session, game: Game, dictionary: Dictionary, level: str) -> None:
    """For a game that is saved but not begun. All the computer's moves are settled now."""
    from wordstats.statistics.review.par import par_before, points_within_reach

    if level == EVEN:
        aim = rival.aim_against(par_before(session, game).points, _wins_at_even(session, game))
    else:
        aim = rival.SHARES[level] * points_within_reach(game.board.stored_common_words, game.terms)
    may_suggest = dictionary.suited_to(game.vocabulary).may_suggest
    on_board = solve(game.board.grid, game.lexicon(dictionary), game.min_length)
    solutions = [found for found in on_board if may_suggest(found.word)]
    childs = familiar_words(dictionary)
    familiar = {found.word for found in solutions if childs.kind(found.word) is Kind.COMMON}
    chance = Chance(f"{game.seed}/rival")
    game.rival_level = level
    _set_words(game, rival.rival_words(solutions, familiar, aim, game.terms, chance))


def familiar_words(dictionary: Dictionary) -> Lexicon:
    """Its common words are those that come to mind first."""
    return dictionary.suited_to(CHILD).lexicon()


def _set_words(game: Game, words: RivalWords) -> None:
    game.rival_words, game.rival_score = str(words), words.score(game.terms.points)


def _wins_at_even(session: Session, game: Game) -> list[bool]:
    latest = select(Game.score, Game.rival_score, Game.rival_level)
    latest = latest.where(game.earlier(), Game.state == State.TIME_UP)
    games = session.execute(latest.order_by(Game.started_at.desc()).limit(_GAMES_RECALLED))
    return [score > (theirs or 0) for score, theirs, level in games if level == EVEN][::-1]
