"""Reading the games that show a player's skills."""

from collections import defaultdict
from collections.abc import Sequence
from datetime import date
from functools import lru_cache
from itertools import accumulate
from typing import Any, NamedTuple

from sqlalchemy import ColumnElement, select
from sqlalchemy.orm import Session

from wordstats.common.batches import batches
from wordstats.model import Board, Game, PlayedWord
from wordstats.model.word_list import StoredList
from wordstats.model.words import RefusedWord
from wordstats.rules.counting import Exclusion
from wordstats.rules.grid import Grid
from wordstats.rules.latin import ANY_LATIN
from wordstats.rules.refusal import Reason
from wordstats.rules.scoring import SCORINGS
from wordstats.rules.settings import FIXED, READY_MADE
from wordstats.rules.terms import OVER, State
from wordstats.statistics.coaching.evidence import Evidence, evidence_from
from wordstats.statistics.fair_attempts import fair_attempts

RECENT_GAMES = 10
# The cost of studying a game follows its words, so fewer games are read of large boards.
_WORDS_A_GAME = 100
_FEWEST_GAMES = 3
_TRIED_FOR_EACH = 4  # Games that were given up at once are passed over, up to a point.


class StudiedGame(NamedTuple):
    id: int
    day: date
    common_total: int
    evidence: Evidence


def is_ordinary() -> ColumnElement[bool]:
    """For a query: no word was pointed out, and the board was not built to teach."""
    harmless = Exclusion.GIVEN, Exclusion.UNTIMED, Exclusion.CHILDS_BOARD
    plain = Game.exclusion.is_(None) | Game.exclusion.in_(harmless)
    return plain & (Game.hints == 0) & (Game.word_count > 0)


def latest_games(
    session: Session, *conditions: ColumnElement[bool], count: int = RECENT_GAMES
) -> list[StudiedGame]:
    """The latest ordinary games in which the player had a fair go, oldest first."""
    facts = select(Game.started_at, Game.id, Game.common_total).where(*conditions, is_ordinary())
    newest = facts.order_by(Game.started_at.desc(), Game.id.desc()).limit(_TRIED_FOR_EACH * count)
    # One query for each ending, since the index is in order of time only within each.
    ask = session.connection().execute
    tried = sorted((row for s in OVER for row in ask(newest.where(Game.state == s))), reverse=True)
    fair: set[tuple[int, int]] = set()
    for batch in batches(tried[: _TRIED_FOR_EACH * count], count):
        fair |= fair_attempts(session, [row.id for row in batch])
        if len({game_id for game_id, _ in fair}) >= count:
            break
    fair_games = {game_id for game_id, _ in fair}
    rows = [row for row in tried if row.id in fair_games]
    kept = rows[: how_many([row.common_total for row in rows], count)]
    return _study(session, [row.id for row in reversed(kept)], fair)


def how_many(word_counts: Sequence[int], count: int = RECENT_GAMES) -> int:
    """How many games to study, given the common words of each, newest first."""
    affordable = sum(words <= count * _WORDS_A_GAME for words in accumulate(word_counts))
    return min(max(affordable, _FEWEST_GAMES), count, len(word_counts))


def one_game(session: Session, game: Game) -> Evidence | None:
    """Of any kind. None if its player had no fair go at a board."""
    fair = fair_attempts(session, [game.id])
    return _study(session, [game.id], fair)[0].evidence if fair else None


def _study(session: Session, ids: list[int], fair: set[tuple[int, int]]) -> list[StudiedGame]:
    ask = session.connection().execute
    boards, found_at, refusals = defaultdict(list), defaultdict(list), defaultdict(list)
    offers = select(
        Board.game_id,
        Board.number,
        Board.size,
        Board.letters,
        Board.stated_alphabet,
        Board.stored_common_words,
    )
    for game_id, number, size, letters, alphabet, words in ask(
        offers.where(Board.game_id.in_(ids)).order_by(Board.game_id, Board.number)
    ):
        if (game_id, number) in fair:
            boards[game_id].append(
                (Grid(tuple(letters.split()), size, alphabet or ANY_LATIN), words)
            )
    played = select(PlayedWord.game_id, PlayedWord.word, PlayedWord.at_ms)
    for game_id, word, at_ms in ask(
        played.where(PlayedWord.game_id.in_(ids)).order_by(PlayedWord.number)
    ).all():
        found_at[game_id].append((word, at_ms))
    refused = select(RefusedWord.game_id, RefusedWord.reason).where(RefusedWord.game_id.in_(ids))
    for game_id, reason in ask(refused).all():
        refusals[game_id].append(reason)
    facts = select(
        Game.id,
        Game.local_date,
        Game.common_total,
        Game.state,
        Game.time_used_ms,
        Game.rerolls,
        Game.scoring,
        Game.clock,
        Game.keeps_refusals,
        Game.dictionary,
        Game.word_list,
        StoredList.language,
    ).outerjoin(StoredList, StoredList.digest == Game.word_list)
    studied = {}
    for game in ask(facts.where(Game.id.in_(ids))):
        evidence = _evidence(
            tuple(boards[game.id]),
            tuple(found_at[game.id]),
            tuple(refusals[game.id]),
            time_ms=game.time_used_ms,
            # A bonus clock runs out because of a dry spell, and a re-roll fills the board again.
            ran_out=game.state is State.TIME_UP and game.clock == FIXED and not game.rerolls,
            keeps_refusals=game.keeps_refusals,
            points=SCORINGS[game.scoring],
            english=game.language in (None, "en")
            if game.word_list
            else game.dictionary not in READY_MADE,
        )
        studied[game.id] = StudiedGame(game.id, game.local_date, game.common_total, evidence)
    return [studied[game_id] for game_id in ids]


@lru_cache(maxsize=128)
def _evidence(
    boards: tuple[tuple[Grid, str], ...],
    found_at: tuple[tuple[str, int], ...],
    refusals: tuple[Reason, ...],
    **terms: Any,
) -> Evidence:
    """Remembered, since all but one of the recent games were studied after the game before."""
    laid = [(grid, words.split()) for grid, words in boards]
    return evidence_from(laid, dict(found_at), refusals, **terms)
