"""A match's board, and each player's game on it."""

from collections.abc import Iterable
from datetime import timedelta

from sqlalchemy.orm import Session

from wordstats.household.house_rules import rules_in_force
from wordstats.household.household import Household
from wordstats.model import Board
from wordstats.model.match import Match, MatchEntry
from wordstats.play.word_game.plan import Plan
from wordstats.play.word_game.timers import UtcTimer
from wordstats.rules.chance import Chance
from wordstats.rules.grid import Grid
from wordstats.rules.settings import Settings
from wordstats.rules.terms import Exclusion, Mode
from wordstats.store.word_lists import dictionary_named, dictionary_of

_GRACE = timedelta(seconds=10)  # Any later, and a game is too short to compare with others.


def dealt_letters(household: Household, settings: Settings) -> str:
    with household.db.reading() as session:
        dictionary = dictionary_named(household.db, session, household.library, settings.dictionary)
    seed, word_list = household.new_seed(), dictionary.word_list
    board = Board.deal(settings, dictionary.lexicon(), seed)
    if word_list and word_list.is_short:
        words = Chance(seed).shuffled([item.word for item in word_list.board_items()])
        board.hide(words, Chance(seed), dictionary.lexicon(), settings.min_length)
    return board.letters


def plan_of(household: Household, session: Session, match: Match) -> Plan:
    """A latecomer plays by the words that the match began with, whatever has changed since."""
    db, library, settings = household.db, household.library, match.settings
    if first := next((entry.game for entry in match.entries if entry.game), None):
        dictionary = dictionary_of(db, session, library, first)
        allowed, blocked = first.allowed.split(), first.blocked.split()
    else:
        dictionary = dictionary_named(db, session, library, settings.dictionary)
        allowed, blocked = rules_in_force(session, None, dictionary.own_letters)
    return Plan(
        settings,
        dictionary,
        seed="",
        mode=Mode.MATCH,
        grid=Grid(tuple(match.letters.split()), settings.size),
        grid_type=settings.deal,
        allowed=allowed,
        blocked=blocked,
    )


def deal_in(
    household: Household, session: Session, match: Match, entries: Iterable[MatchEntry]
) -> None:
    assert match.started_at
    plan, now = plan_of(household, session, match), household.clock.now()
    board, _ = plan.first_board()
    for entry in entries:
        entry.game = plan.add_game(session, entry.player, board.copy(), [], now)
        entry.game.start(UtcTimer.holder, match.started_at)
        if now - match.started_at > _GRACE:
            entry.game.exclusion = entry.game.exclusion or Exclusion.LATE
