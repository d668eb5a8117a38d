"""What a player did in a match or a round, in the form in which it is ranked."""

from sqlalchemy.orm import Session

from wordstats.model import Game
from wordstats.rules.match import Handicap, PlayerProgress, Ranking
from wordstats.statistics.review.par import par_before


def handicap_of(session: Session, game: Game) -> Handicap:
    """A turn from release 2.0 or earlier has none stored."""
    if game.par is not None:
        return Handicap(game.par, game.par_is_guess)
    par = par_before(session, game)
    return Handicap(par.points, is_guess=par.provisional)


def progress_in(session: Session, game: Game, name: str) -> PlayerProgress:
    return PlayerProgress(
        game.player_id,
        name,
        game.id,
        game.score,
        game.word_count,
        {word.written: game.terms.points(word.word) for word in game.words},
        handicap_of(session, game) if game.ranking is Ranking.HANDICAP else None,
    )
