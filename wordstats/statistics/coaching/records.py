"""Records worth a boast. They come from the games that count toward personal bests."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from sqlalchemy import ColumnElement, func, select
from sqlalchemy.orm import Session

from wordstats.common.text import counted
from wordstats.lexicon.dictionary import Dictionary
from wordstats.model import Game
from wordstats.rules.counting import Purpose

_RUNNERS_UP = 20  # For when the best game's word may not be shown.


class RecordKind(NamedTuple):
    name: str
    label: str
    column: str  # Of a game: higher is better, and zero is nothing to show.
    value: Callable[[Game], str | float | None]
    text: Callable[[Game], str]
    is_shown: Callable[[Game, Dictionary], bool] = lambda game, dictionary: True


def _shows_longest(game: Game, dictionary: Dictionary) -> bool:
    word = dictionary.alphabet.fold(game.best_word or "")
    return game.may_show(word, dictionary) and not dictionary.is_unfit_for_company(word)


def _shows_rarest(game: Game, dictionary: Dictionary) -> bool:
    """It is the game that singles this word out."""
    return game.may_suggest(game.rarest_word or "", dictionary)


RECORDS = (
    RecordKind(
        "longest_word",
        "longest word",
        "longest",
        lambda game: game.best_word,
        lambda game: f"{game.best_word} ({counted(game.longest, 'letter')})",
        _shows_longest,
    ),
    RecordKind(
        "rarest_word",
        "rarest word",
        "rarity",
        lambda game: game.rarest_word,
        lambda game: game.rarest_word or "",
        _shows_rarest,
    ),
    RecordKind(
        "best_share",
        "best share of a board",
        "share",
        lambda game: game.common_found / game.common_total,
        lambda game: (
            f"{game.common_found / game.common_total:.0%} "
            f"({game.common_found} of {game.common_total} words)"
        ),
    ),
    RecordKind(
        "most_in_a_minute",
        "most words in a minute",
        "best_minute",
        lambda game: game.best_minute,
        lambda game: str(game.best_minute),
    ),
)


def best_games(
    session: Session, kind: RecordKind, *conditions: ColumnElement[bool]
) -> Iterator[Game]:
    """The best few. Of equals, the one that got there first leads."""
    height = getattr(Game, kind.column)
    games = select(Game.id).where(*conditions, Game.counts_toward(Purpose.BESTS), height > 0)
    ranked = games.order_by(height.desc(), Game.started_at, Game.id).limit(_RUNNERS_UP)
    return (session.get_one(Game, game_id) for game_id in session.scalars(ranked).all())


def long_words_found(session: Session, *conditions: ColumnElement[bool]) -> int:
    found = select(func.sum(Game.long_words)).where(Game.long_words > 0, *conditions)
    return session.scalar(found.where(Game.counts_toward(Purpose.BESTS))) or 0


def records_set_by(session: Session, game: Game, dictionary: Dictionary) -> list[str]:
    """A sentence for each record that this game broke when it was played."""
    if game.why_not_counted:
        return []
    earlier = game.earlier() & Game.counts_toward(Purpose.BESTS)

    def best_before(column: str) -> int:
        height = getattr(Game, column)
        heights = select(height).where(earlier).order_by(height.desc()).limit(1)
        return session.connection().scalar(heights) or 0

    news = [
        f"New record for your {kind.label}: {kind.text(game)}."
        for kind in RECORDS
        if 0 < best_before(kind.column) < getattr(game, kind.column)
        and kind.is_shown(game, dictionary)
    ]
    if game.long_words > (most := best_before("long_words") if game.long_words else 0):
        more = f"New record for your long words in one game: {game.long_words}."
        news.append(more if most else "You found your first long word.")
    return news
