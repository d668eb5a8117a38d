"""Whether to ask before a word game is ended early."""

from wordstats.household.household import Household
from wordstats.play.question import Question
from wordstats.rules.counting import Purpose, reasons_against
from wordstats.store.games import game_with_id

_GAME = Question(
    "End this game?", "Your words so far are kept, and you cannot go back to it.", "End the game"
)
_TURN = Question("End your turn?", "Your words so far are kept, and your turn is over.", "End it")


def question_before_ending(household: Household, game_id: int) -> Question | None:
    """None if nothing is at stake. Pause the game first, so that it gives no time to think."""
    with household.db.reading() as session:
        game = game_with_id(session, game_id)
        if game.state.is_over or game.is_in_a_match:
            return None
        if game.is_sealed:
            return _TURN
        return None if game.exclusion in reasons_against(Purpose.HANDICAP) else _GAME
