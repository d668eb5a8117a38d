"""What the players of a match have done."""

from collections import defaultdict
from collections.abc import Sequence

from sqlalchemy import bindparam, func, select
from sqlalchemy.orm import Session

from wordstats.household.household import Household
from wordstats.model import Game, PlayedWord, Player
from wordstats.model.match import Match, MatchEntry
from wordstats.rules.match import Effort, longest_first
from wordstats.store.word_lists import dictionary_of

# Built once, since every page in a match asks it every second.
_SCORES = (
    select(Player.id, Player.name, MatchEntry.game_id, Game.score, Game.word_count)
    .select_from(MatchEntry)
    .join(Player, Player.id == MatchEntry.player_id)
    .outerjoin(Game, Game.id == MatchEntry.game_id)
    .where(MatchEntry.match_id == bindparam("id"), ~MatchEntry.put_out)
)


def efforts_in(session: Session, match: Match, *, with_words: bool) -> list[Effort]:
    session.flush()
    rows = session.connection().execute(_SCORES, {"id": match.id}).all()
    played: dict[int | None, list[str]] = defaultdict(list)
    if with_words:
        games = select(MatchEntry.game_id).filter_by(match_id=match.id)
        words = select(PlayedWord.game_id, func.coalesce(PlayedWord.spelling, PlayedWord.word))
        for game_id, word in session.execute(words.where(PlayedWord.game_id.in_(games))):
            played[game_id].append(word)
    return [
        Effort(player_id, name, game_id, score or 0, words or 0, played[game_id])
        for player_id, name, game_id, score, words in rows
    ]


def unfound_in(
    household: Household, session: Session, match: Match, efforts: Sequence[Effort]
) -> list[str]:
    """The board's common words that nobody found, the longest first."""
    game = next((entry.game for entry in match.entries if entry.game), None)
    if game is None:
        return []
    dictionary = dictionary_of(household.db, session, household.library, game)
    found = {word for effort in efforts for word in effort.played}
    words = [word for word in game.board.common_words if not dictionary.is_unfit_for_company(word)]
    return longest_first(set(map(dictionary.spelling, words)) - found)
