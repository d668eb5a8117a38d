"""What a player can pass on of a word game: its code, and a result to paste into a chat."""

from wordstats.model.game import Game
from wordstats.rules import share_code
from wordstats.rules.counting import Exclusion
from wordstats.rules.settings import DEALS, GIVEN
from wordstats.rules.share_text import ShareText


def code_of(game: Game) -> str | None:
    """What someone else needs to play the first board. A code has no room for clues."""
    if game.terms.language is None or game.is_sealed or game.list_run:
        return None
    first = game.boards[0]
    shared = share_code.SharedBoard(
        first.grid,
        game.minutes,
        game.min_length,
        first.type if first.type in DEALS else GIVEN,
        game.scoring,
        game.clock,
        game.dictionary,
        game.daily_on,
        first.is_for_child,
    )
    return share_code.encode(shared)


def share_text_of(game: Game) -> ShareText:
    """After a re-roll it has no code, since the score is not that of any one board."""
    terms = game.terms
    heading = game.name if game.daily_on else f"{game.local_date}, {terms.line(brief=True)}"
    if game.rerolls:
        heading += f", {len(game.boards)} boards"
    return ShareText(
        heading + (" (replay)" if game.exclusion is Exclusion.REPLAY else ""),
        game.rank,
        game.score,
        [(played.at_ms, terms.points(played.word)) for played in game.words],
        game.time_used_ms,
        game.long_words > 0,
        None if game.rerolls else code_of(game),
    )
