"""A word game as a front end may see it."""

from dataclasses import dataclass

from wordstats.model import Game
from wordstats.notices import Notice
from wordstats.play.handle import Action
from wordstats.rules.grid import Grid
from wordstats.rules.terms import Mode, State


@dataclass(frozen=True)
class Snapshot:
    """It never holds an answer, nor the board while the game is paused."""

    id: int
    name: str
    mode: Mode
    player_id: int
    player: str
    state: State
    grid: Grid | None
    size: int
    minutes: int | None
    min_length: int
    time_left_ms: int | None
    score: int
    rerolls: int
    reroll_cost: int | None  # None if the game has no re-rolls.
    words: tuple[str, ...]
    hidden_words: int  # How many are hidden for practice.
    common_found: int  # Of the present board's common words.
    common_total: int
    own_letters: str  # Those that keep their accents in its language.
    terms: str  # The line that describes it.
    may: tuple[Action, ...]
    notices: tuple[Notice, ...]

    @classmethod
    def of(
        cls, game: Game, own_letters: str, may: tuple[Action, ...], notices: tuple[Notice, ...]
    ) -> "Snapshot":
        words = game.played
        common = set(game.board.common_words)
        hidden = len(game.practice_words.split())
        return cls(
            id=game.id,
            name=game.name,
            mode=game.mode,
            player_id=game.player_id,
            player=game.player.name,
            state=game.state,
            grid=None if game.state is State.PAUSED else game.board.grid,
            size=game.size,
            minutes=game.minutes,
            min_length=game.min_length,
            time_left_ms=game.time_left_ms,
            score=game.score,
            rerolls=game.rerolls,
            reroll_cost=game.board.cost if game.mode.has_rerolls else None,
            words=tuple(played.written for played in game.words),
            hidden_words=hidden,
            common_found=len(common.intersection(words)),
            common_total=len(common),
            own_letters=own_letters,
            terms=game.terms.line() + (f"; it hides {hidden} of your words" if hidden else ""),
            may=may,
            notices=notices,
        )
