"""One game, looked back on: what was found, what was missed, and what each re-roll was worth."""

from collections.abc import Collection
from dataclasses import dataclass
from datetime import date
from typing import NamedTuple

from sqlalchemy import select
from sqlalchemy.orm import Session

from wordstats.lexicon.dictionary import Dictionary
from wordstats.lexicon.library import Library
from wordstats.model import Board, Game
from wordstats.rules.grid import Grid, Path
from wordstats.rules.refusal import Reason, Refusal
from wordstats.rules.scoring import letter_points
from wordstats.rules.terms import Exclusion, Mode, State, Terms
from wordstats.rules.tracing import trace
from wordstats.rules.word_forms import stems
from wordstats.statistics.review.par import Par, par_of
from wordstats.store.database import Database
from wordstats.store.games import game_with_id
from wordstats.store.word_lists import dictionary_of


class ReviewedWord(NamedTuple):
    word: str
    spelling: str  # With its accents.
    points: int
    common: bool
    board: int
    path: Path
    near: str | None = None  # For a near miss: the played word that is only an ending away.


class Refused(NamedTuple):
    word: str
    reason: Reason
    board: int
    at_ms: int


class ReviewedBoard(NamedTuple):
    grid: Grid | None  # None while the game is unfinished and this board is in play.
    earned: int
    cost: int  # What was paid to leave it.
    words_left: int  # Its common words that were never played.
    points_left: int


@dataclass(frozen=True)
class Review:
    """For an unfinished game it holds no missed words, no code and not the board in play."""

    id: int
    name: str
    mode: Mode
    player_id: int
    player: str
    date: date
    state: State
    mark: Exclusion | None
    size: int
    minutes: int | None
    terms: Terms
    positive: int
    negative: int
    score: int
    best_word: str | None
    common_found: int
    common_total: int
    new_best: bool
    previous_best: int | None
    par: Par | None
    practice: list[str]  # The words that a practice board hid.
    code: str | None
    boards: list[ReviewedBoard]
    found: list[ReviewedWord]
    missed: list[ReviewedWord]  # Near misses first, then the longest.
    refused: list[Refused]

    @property
    def late(self) -> list[str]:
        """Good words that arrived after the time was up."""
        return [refused.word for refused in self.refused if refused.reason is Reason.TOO_LATE]

    @property
    def disputed(self) -> list[Refused]:
        """Each word that a house rule could have accepted, once."""
        return list({r.word: r for r in self.refused if r.reason.is_disputable}.values())


def review_game(db: Database, library: Library, game_id: int) -> Review:
    with db.reading() as session:
        game = game_with_id(session, game_id)
        over = game.state.is_over
        previous_best = _previous_best(session, game)
        to_beat = max(previous_best or 0, 0)  # A best is always above zero.
        found = _found(game)
        return Review(
            id=game.id,
            name=game.name,
            mode=game.mode,
            player_id=game.player_id,
            player=game.player.name,
            date=game.local_date,
            state=game.state,
            mark=game.mark,
            size=game.size,
            minutes=game.minutes,
            terms=game.terms,
            positive=game.positive,
            negative=game.negative,
            score=game.score,
            best_word=game.best_word,
            common_found=game.common_found,
            common_total=game.common_total,
            new_best=game.mark is None and game.score > to_beat,
            previous_best=previous_best,
            par=par_of(session, game),
            practice=game.practice_words.split() if over else [],
            code=game.code if over else None,
            boards=[_board(game, board, found) for board in game.boards],
            found=found,
            refused=[Refused(r.word, r.reason, r.board_number, r.at_ms) for r in game.refused],
            missed=_missed(game, dictionary_of(db, session, library, game), library)
            if over
            else [],
        )


def _previous_best(session: Session, game: Game) -> int | None:
    earlier = select(Game.score).where(
        game.earlier(), Game.played_on(game.terms), Game.counts_for_best()
    )
    return session.scalar(earlier.order_by(Game.score.desc()).limit(1))


def _reviewed(word: str, spelling: str, board: Board, grid: Grid, *, common: bool) -> ReviewedWord:
    path = trace(grid, word)
    path = () if isinstance(path, Refusal) else path
    return ReviewedWord(
        word, spelling, points=letter_points(word), common=common, board=board.number, path=path
    )


def _found(game: Game) -> list[ReviewedWord]:
    boards = [(board, board.grid, set(board.common_words)) for board in game.boards]
    found = []
    for played in game.words:
        board, grid, common = boards[played.board_number]
        found.append(
            _reviewed(played.word, played.written, board, grid, common=played.word in common)
        )
    return found


def _missed(game: Game, dictionary: Dictionary, library: Library) -> list[ReviewedWord]:
    late = {refused.word for refused in game.refused if refused.reason is Reason.TOO_LATE}
    played = {*game.played, *late}
    kin_of = game.played if dictionary.is_english else []
    family = {base: word for word in kin_of for base in _bases(word, library)}
    family |= {word: word for word in kin_of}
    missed: dict[str, ReviewedWord] = {}
    for board in game.boards:
        grid = board.grid
        for word in board.common_words:
            if word not in played and word not in missed:
                kin = [word, *_bases(word, library, among=family)]
                near = next((family[base] for base in kin if base in family), None)
                missed[word] = _reviewed(
                    word, dictionary.spelling(word), board, grid, common=True
                )._replace(near=near)
    return sorted(missed.values(), key=lambda miss: (not miss.near, -miss.points, miss.word))


def _bases(word: str, library: Library, among: Collection[str] | None = None) -> list[str]:
    """The words that this one grows from by an ending: "plants" from "plant", but not "rater"
    from "rat"."""
    candidates = [stem for stem in stems(word) if among is None or stem in among]
    if not candidates:
        return []
    known = library.definitions.bases(word)
    return [stem for stem in candidates if stem in known]


def _board(game: Game, board: Board, found: list[ReviewedWord]) -> ReviewedBoard:
    left = set(board.common_words).difference(game.played)
    is_last = board is game.board
    return ReviewedBoard(
        grid=None if is_last and not game.state.is_over else board.grid,
        earned=sum(word.points for word in found if word.board == board.number),
        cost=0 if is_last else board.cost,
        words_left=len(left),
        points_left=sum(map(letter_points, left)),
    )
