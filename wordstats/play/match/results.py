"""What the players of a match have done."""

from collections import defaultdict
from collections.abc import Iterable, Mapping

from sqlalchemy import bindparam, select
from sqlalchemy.orm import Session

from wordstats.household.household import Household
from wordstats.model import Game, PlayedWord, Player
from wordstats.model.match import Match, MatchEntry
from wordstats.play.contest import Results, results_of
from wordstats.rules.match import Handicap, PlayerProgress, Ranking, standings_of
from wordstats.rules.settings import CHILD
from wordstats.store.players import labels
from wordstats.store.raw_query import Row
from wordstats.store.word_lists import dictionary_of

# The last two columns are all that a word changes.
SCORES = (
    select(Player.id, Player.name, MatchEntry.game_id, MatchEntry.put_out)
    .add_columns(Game.par, Game.par_is_guess, Game.score, Game.word_count)
    .select_from(MatchEntry)
    .join(Player, Player.id == MatchEntry.player_id)
    .outerjoin(Game, Game.id == MatchEntry.game_id)
    .where(MatchEntry.match_id == bindparam("id"))
)
_GAMES = select(MatchEntry.game_id).where(MatchEntry.match_id == bindparam("id"))
_WORDS = select(PlayedWord.game_id, PlayedWord.word, PlayedWord.spelling).where(
    PlayedWord.game_id.in_(_GAMES)
)
_A_CHILDS_OR_ANY = (
    select(Game).where(Game.id.in_(_GAMES)).order_by(Game.vocabulary != CHILD, Game.id).limit(1)
)


def names_in(session: Session, match: Match) -> dict[int, str]:
    """By id, with any namesakes told apart."""
    entered = select(MatchEntry.player_id).filter_by(match_id=match.id)
    return labels(session, Player.id.in_(entered))


def results_so_far(session: Session, match: Match, names: Mapping[int, str]) -> Results:
    return live_results(_scores(session, match), match.ranking, names)


def live_results(scores: Iterable[Row], ranking: Ranking, names: Mapping[int, str]) -> Results:
    """From the rows of `SCORES`. No word is looked at, so none has cancelled yet."""
    efforts = _efforts(scores, {}, names)
    return Results(standings_of(efforts, ranking, may_show=lambda _: False), [], [])


def final_results(
    household: Household, session: Session, match: Match, names: Mapping[int, str]
) -> Results:
    """They are for a screen that anyone may be watching, so they suit a child."""
    session.flush()
    game = session.scalar(_A_CHILDS_OR_ANY, {"id": match.id})
    if game is None:
        return results_so_far(session, match, names)
    points = match.terms.points
    played: dict[int, dict[str, int]] = defaultdict(dict)
    for game_id, word, spelling in session.connection().execute(_WORDS, {"id": match.id}):
        played[game_id][spelling or word] = points(word)
    audience = dictionary_of(household.db, session, household.library, game).suited_to(CHILD)
    efforts = _efforts(_scores(session, match), played, names)
    return results_of(efforts, match.ranking, game, audience)


def _scores(session: Session, match: Match) -> list[Row]:
    session.flush()
    return list(map(tuple, session.connection().execute(SCORES, {"id": match.id})))


def _efforts(
    scores: Iterable[Row], played: Mapping[int, dict[str, int]], names: Mapping[int, str]
) -> list[PlayerProgress]:
    return [
        PlayerProgress(
            player_id,
            names.get(player_id, name),
            game_id,
            score or 0,
            words or 0,
            played.get(game_id, {}),
            None if par is None else Handicap(par, bool(is_guess)),
        )
        for player_id, name, game_id, is_put_out, par, is_guess, score, words in scores
        if not is_put_out
    ]
