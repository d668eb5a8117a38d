"""How a game went in time: its score, the player's usual one, dry spells and re-rolls."""

from bisect import bisect_right
from collections.abc import Sequence
from itertools import accumulate, pairwise
from typing import NamedTuple

from sqlalchemy import select
from sqlalchemy.orm import Session

from wordstats.model import Game, PlayedWord
from wordstats.statistics.review.par import LikeGame

USUAL_GAMES = 20
_SAMPLES = 36
_SHORTEST_DRY_SPELL_MS = 10_000
# A board is judged by the pace of the last stretch on it, if the player stayed long enough.
_LAST_STRETCH_MS, _SHORTEST_STAY_MS = 45_000, 15_000


class Reroll(NamedTuple):
    at_ms: int
    cost: int
    earned: int  # On the next board.
    by_staying: int | None  # What the old one would have given in that time; None if unknown.

    @property
    def paid(self) -> bool | None:
        if self.earned <= self.cost:
            return False
        return None if self.by_staying is None else self.earned - self.cost > self.by_staying


class Pace(NamedTuple):
    length_ms: int
    scores: list[tuple[int, int]]  # Each moment at which the score moved, and what to.
    usual: list[tuple[int, float]]  # Empty if there is nothing to compare with.
    usual_games: int
    dry_spell: tuple[int, int] | None  # The longest time with no word: from, and to.
    rerolls: list[Reroll]


def pace_of(session: Session, game: Game, like: Sequence[LikeGame]) -> Pace:
    worth, dealt = game.terms.points, dealt_at(game)
    length = max([game.time_used_ms, *dealt, *(word.at_ms for word in game.words)])
    moves = [(word.at_ms, word.board_number, 1, worth(word.word)) for word in game.words]
    moves += [(dealt[new.number], new.number, 0, -old.cost) for old, new in pairwise(game.boards)]
    moves.sort(key=lambda move: move[:3])
    scores = zip((move[0] for move in moves), accumulate(move[3] for move in moves), strict=True)
    finds = sorted(word.at_ms for word in game.words)
    start, end = max(pairwise([0, *finds, length]), key=lambda gap: gap[1] - gap[0])
    recent = like[:USUAL_GAMES]
    return Pace(
        length,
        list(scores),
        _usual(session, game, recent, length),
        len(recent),
        (start, end) if finds and end - start >= _SHORTEST_DRY_SPELL_MS else None,
        [_reroll(game, number, [*dealt, length]) for number in range(1, len(dealt))],
    )


def dealt_at(game: Game) -> list[int]:
    """When each board appeared. Where that was not kept, it is half way between the words."""
    times = [0]
    for board in game.boards[1:]:
        if board.dealt_at_ms is not None:
            times.append(max(board.dealt_at_ms, times[-1]))
            continue
        before = [word.at_ms for word in game.words if word.board_number < board.number]
        after = [word.at_ms for word in game.words if word.board_number >= board.number]
        times.append((max([times[-1], *before]) + min([game.time_used_ms, *after])) // 2)
    return times


def _reroll(game: Game, number: int, times: list[int]) -> Reroll:
    worth, old = game.terms.points, game.boards[number - 1]
    arrived, left, next_left = times[number - 1 : number + 2]
    earned = sum(worth(word.word) for word in game.words if word.board_number == number)
    stretch = min(left - arrived, _LAST_STRETCH_MS)
    if stretch < _SHORTEST_STAY_MS:
        return Reroll(left, old.cost, earned, None)
    on_old = [word for word in game.words if word.board_number == old.number]
    lately = sum(worth(word.word) for word in on_old if word.at_ms >= left - stretch)
    to_be_had = sum(map(worth, set(old.common_words).difference(game.played)))
    return Reroll(
        left, old.cost, earned, min(round(lately * (next_left - left) / stretch), to_be_had)
    )


def _usual(
    session: Session, game: Game, games: Sequence[LikeGame], length_ms: int
) -> list[tuple[int, float]]:
    """The average score of those games at each moment of this one."""
    if not (games and length_ms):
        return []
    finds = select(PlayedWord.at_ms, PlayedWord.word).order_by(PlayedWord.at_ms)
    words = (
        session.connection()
        .execute(finds.where(PlayedWord.game_id.in_(each.id for each in games)))
        .all()
    )
    worth, times = game.terms.points, [at_ms for at_ms, _ in words]
    totals = [0, *accumulate(worth(word) for _, word in words)]
    # What re-rolls cost is spread evenly over the points.
    kept = 1 - sum(each.negative for each in games) / totals[-1] if totals[-1] else 1
    moments = [length_ms * step // _SAMPLES for step in range(1, _SAMPLES + 1)]
    curve = [(at, round(totals[bisect_right(times, at)] * kept / len(games), 1)) for at in moments]
    return [(0, 0), *curve]
