"""A game's par, from the same player's earlier games under like settings."""

from collections import defaultdict
from statistics import fmean
from typing import NamedTuple

from sqlalchemy import select
from sqlalchemy.orm import Session

from wordstats.engine.par import GAMES_REMEMBERED, PROVISIONAL_UNTIL, PastGame, par_for
from wordstats.model import Board, Game, PlayedWord
from wordstats.rules.scoring import points_by_length
from wordstats.rules.terms import State


class Par(NamedTuple):
    points: int
    games: int  # How many it rests on.

    @property
    def provisional(self) -> bool:
        return self.games < PROVISIONAL_UNTIL


def par_of(session: Session, game: Game) -> Par | None:
    if game.mark or game.state is not State.TIME_UP:
        return None
    earlier = select(Game.id, Game.score).where(
        game.earlier(), Game.played_on(game.terms), Game.shows_form()
    )
    latest = earlier.order_by(Game.started_at.desc(), Game.id.desc()).limit(GAMES_REMEMBERED)
    scores = {game_id: score for game_id, score in session.execute(latest)}  # noqa: C416
    if not scores:
        return None
    boards, words = defaultdict(list), defaultdict(set)
    offers = select(Board.game_id, Board.stored_common_words, Board.bonus_points)
    for game_id, common, bonus in session.execute(
        offers.where(Board.game_id.in_([*scores, game.id]))
    ):
        boards[game_id].append((common, bonus))
    played = select(PlayedWord.game_id, PlayedWord.word).where(PlayedWord.game_id.in_(scores))
    for game_id, word in session.execute(played).all():
        words[game_id].add(word)
    history = [as_past_game(boards[key], words[key], score) for key, score in scores.items()]
    offered = as_past_game(boards[game.id], set(), 0).offered
    return Par(round(par_for(offered, history)), len(history))


def as_past_game(boards: list[tuple[str, str]], played: set[str], score: int) -> PastGame:
    """From each board's stored common words and bonus points. Re-rolls share one clock, so a game
    offers the average of its boards."""
    offers = [points_by_length(common.split()) + _bonus_points(bonus) for common, bonus in boards]
    common_found = played.intersection(" ".join(common for common, _ in boards).split())
    taken = points_by_length(common_found) + points_by_length(played - common_found)
    return PastGame([fmean(points) for points in zip(*offers, strict=True)], taken, score)


def _bonus_points(stored: str) -> list[int]:
    """A board may have none stored."""
    return list(map(int, stored.split())) if stored else points_by_length([])
