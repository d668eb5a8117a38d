"""A match's board, and each player's game on it."""

from collections.abc import Iterable
from datetime import timedelta

from sqlalchemy.orm import Session

from wordstats.engine.solver import solve
from wordstats.errors import InputError, MoveError
from wordstats.household.house_rules import rules_in_force
from wordstats.household.household import Household
from wordstats.model import Board
from wordstats.model.match import Match, MatchEntry
from wordstats.play.contest import SharedBoard, handicap_in, room_vocabulary
from wordstats.play.word_game.plan import Plan
from wordstats.play.word_game.timers import UtcTimer
from wordstats.rules.chance import Chance
from wordstats.rules.match import Ranking
from wordstats.rules.settings import Settings
from wordstats.rules.terms import Exclusion, Mode
from wordstats.store.word_lists import dictionary_named, dictionary_of

_DEALS = 5
_NOTHING_SCORES = (
    "No word could score in that match. Open one with a larger board, a shorter minimum "
    "length or another dictionary."
)
_GRACE = timedelta(seconds=10)  # Any later, and a game is too short to compare with others.


def dealt_match(household: Household, settings: Settings, ranking: Ranking) -> Match:
    """Not yet saved, and with no host. It is refused if no deal gives anything that can score."""
    for _ in range(_DEALS):
        match = Match(
            stored_settings=settings.to_json(),
            ranking=ranking,
            letters=(board := _dealt_board(household, settings)).letters,
            alphabet=board.stated_alphabet,
            created_at=household.clock.now(),
        )
        with household.db.reading() as session:
            if _can_score(plan_of(household, session, match)):
                return match
    raise InputError(_NOTHING_SCORES)


def settings_for_the_room(match: Match) -> Settings:
    """Who the board should be dealt for is known only when the match starts."""
    vocabulary = room_vocabulary(entry.player.settings.vocabulary for entry in match.playing)
    return match.settings.changed(vocabulary=vocabulary)


def check_can_score(household: Household, session: Session, match: Match) -> None:
    """Its list or the house rules may have changed since it was dealt."""
    if not _can_score(plan_of(household, session, match)):
        raise MoveError(_NOTHING_SCORES)


def _can_score(plan: Plan) -> bool:
    assert plan.grid
    solutions = solve(plan.grid, plan.lexicon, plan.settings.min_length)
    return any(not plan.dictionary.is_unfit_for_company(found.word) for found in solutions)


def _dealt_board(household: Household, settings: Settings) -> Board:
    with household.db.reading() as session:
        dictionary = dictionary_named(household.db, session, household.library, settings.dictionary)
    dictionary = dictionary.suited_to(settings.vocabulary)
    seed, word_list = household.new_seed(), dictionary.word_list
    board = Board.deal(settings, dictionary.lexicon(), seed)
    if word_list and word_list.is_short:
        words = Chance(seed).shuffled([item.word for item in word_list.board_items()])
        board.hide(words, (), Chance(seed), dictionary.lexicon(), settings.min_length)
    return board


def plan_of(household: Household, session: Session, match: Match) -> Plan:
    """A latecomer plays by the words that the match began with, whatever has changed since."""
    db, library, settings = household.db, household.library, match.settings
    if first := next((entry.game for entry in match.entries if entry.game), None):
        dictionary = dictionary_of(db, session, library, first)
        allowed, blocked = first.allowed.split(), first.blocked.split()
    else:
        dictionary = dictionary_named(db, session, library, settings.dictionary)
        allowed, blocked = rules_in_force(session, None, dictionary.alphabet)
    return Plan(
        settings,
        dictionary,
        seed="",
        mode=Mode.MATCH,
        grid=match.grid,
        grid_type=settings.deal,
        allowed=allowed,
        blocked=blocked,
    )


def deal_in(
    household: Household, session: Session, match: Match, entries: Iterable[MatchEntry]
) -> None:
    assert match.started_at
    board, now = SharedBoard(plan_of(household, session, match)), household.clock.now()
    for entry in entries:
        entry.game = board.add_game(session, entry.player, entry.player.settings.vocabulary, now)
        entry.game.start(UtcTimer.holder, match.started_at)
        if match.ranking is Ranking.HANDICAP:
            session.flush()
            entry.par, entry.par_is_guess = handicap_in(session, entry.game)
        if now - match.started_at > _GRACE:
            entry.game.exclusion = entry.game.exclusion or Exclusion.LATE
