"""Bringing a round's words into the open, once its last turn is over."""

from sqlalchemy import select
from sqlalchemy.orm import Session

from wordstats.model import Game
from wordstats.rules.terms import OVER
from wordstats.store import tallies
from wordstats.store.shared_rows import check_has_everything

_IN_ROUNDS = Game.round_id > 0  # Unlike "is not null", this lets SQLite use the index.
_STILL_PLAYING = select(Game.round_id).where(_IN_ROUNDS, Game.state.not_in(OVER)).correlate(None)
_DUE = select(Game).where(_IN_ROUNDS, Game.is_sealed, Game.round_id.not_in(_STILL_PLAYING))
_AFRESH = {"populate_existing": True}  # The session may have cached one of them earlier.


def unseal_finished_rounds(session: Session) -> None:
    """Call it wherever a turn may have ended or gone. Only now do the words join the tallies."""
    check_has_everything(session)
    session.flush()
    for game in session.scalars(_DUE, execution_options=_AFRESH).all():
        game.is_sealed = False
        for played in game.words:
            tallies.count_word(session, game, played)
