"""Records worth a boast. They come from the games that count toward personal bests."""

from collections.abc import Callable
from typing import Any, NamedTuple

from sqlalchemy import ColumnElement, case, exists, func, select
from sqlalchemy.orm import Session, aliased

from wordstats.model import Game
from wordstats.text import counted

_FEWEST_WORDS_FOR_A_SHARE = 20  # Anyone can clear a bare board.


class RecordKind(NamedTuple):
    name: str
    label: str
    height: Callable[[type[Game]], ColumnElement[Any]]  # For a query; zero if a game has none.
    value: Callable[[Game], str | float | None]
    text: Callable[[Game], str]


def _share(game: type[Game]) -> ColumnElement[Any]:
    scaled = game.common_found * 100_000 // game.common_total
    return case((game.common_total >= _FEWEST_WORDS_FOR_A_SHARE, scaled), else_=0)


RECORDS = (
    RecordKind(
        "longest_word",
        "longest word",
        lambda game: func.coalesce(func.length(game.best_word), 0),
        lambda game: game.best_word,
        lambda game: f"{game.best_word} ({counted(len(game.best_word or ''), 'letter')})",
    ),
    RecordKind(
        "rarest_word",
        "rarest word",
        lambda game: game.rarity.expression,
        lambda game: game.rarest_word,
        lambda game: game.rarest_word or "",
    ),
    RecordKind(
        "best_share",
        "best share of a board",
        _share,
        lambda game: game.common_found / game.common_total,
        lambda game: (
            f"{game.common_found / game.common_total:.0%} "
            f"({game.common_found} of {game.common_total} words)"
        ),
    ),
    RecordKind(
        "most_in_a_minute",
        "most words in a minute",
        lambda game: game.best_minute.expression,
        lambda game: game.best_minute,
        lambda game: str(game.best_minute),
    ),
)


def holders(session: Session, *conditions: ColumnElement[bool]) -> list[tuple[RecordKind, Game]]:
    """For each record that has been set, the game that got there first."""
    counting = *conditions, Game.counts_for_best()
    bests = session.execute(select(*(func.max(k.height(Game)) for k in RECORDS)).where(*counting))

    def first_to_reach(kind: RecordKind, best: int) -> Game:
        games = select(Game.id).where(kind.height(Game) == best, *counting)
        first = session.scalar(games.order_by(Game.started_at, Game.id).limit(1))
        return session.get_one(Game, first)

    pairs = zip(RECORDS, bests.one(), strict=True)
    return [(kind, first_to_reach(kind, best)) for kind, best in pairs if best]


def long_words_found(session: Session, *conditions: ColumnElement[bool]) -> int:
    found = select(func.sum(Game.long_words)).where(Game.long_words > 0, *conditions)
    return session.scalar(found.where(Game.counts_for_best())) or 0


def records_set_by(session: Session, game: Game) -> list[str]:
    """A sentence for each record that this game broke when it was played."""
    if game.mark or not game.word_count:
        return []
    this, earlier = aliased(Game), (game.earlier(), Game.counts_for_best())

    def is_broken(kind: RecordKind) -> ColumnElement[bool]:
        # Most games are matched by one of the first few that are tried, which ends the search.
        matched = exists().where(*earlier, kind.height(Game) >= kind.height(this))
        return exists().where(*earlier, kind.height(Game) > 0) & ~matched

    broken = session.execute(select(*map(is_broken, RECORDS)).where(this.id == game.id)).one()
    news = [
        f"New record for your {kind.label}: {kind.text(game)}."
        for kind, is_new in zip(RECORDS, broken, strict=True)
        if is_new
    ]
    if game.long_words:
        before = long_words_found(session, game.earlier())
        total = counted(before + game.long_words, "long word")
        news.append(f"That makes {total} found." if before else "You found your first long word.")
    return news
