"""Which of a list's boards a game is played on, and among which other words."""

from dataclasses import replace

from sqlalchemy import select
from sqlalchemy.orm import Session

from wordstats.common.errors import ForbiddenError
from wordstats.household.household import Household
from wordstats.household.word_lists import own_list_of
from wordstats.lexicon.dictionary import Dictionary
from wordstats.model import Game, Player
from wordstats.model.word_list import ListName
from wordstats.play.word_game.list_boards import ordinary_words
from wordstats.play.word_game.plan import Plan
from wordstats.rules.list_board import ListRun, list_key
from wordstats.rules.terms import Mode
from wordstats.rules.viewer import Viewer
from wordstats.store import tallies
from wordstats.store.word_lists import dictionary_named


def is_a_short_list(dictionary: Dictionary) -> bool:
    return dictionary.word_list is not None and dictionary.word_list.is_short


def dictionary_behind(
    household: Household, words: Dictionary, usual: Dictionary, *, is_chosen: bool = False
) -> Dictionary:
    """The other words that count on a list's board: the usual ones, if they are of its language.
    One that was chosen for this game need only have its tiles."""
    is_alike = words.alphabet.language in (None, usual.alphabet.language)
    suits = is_chosen or (is_alike and not is_a_short_list(usual))
    if suits and usual.alphabet.tiles == words.alphabet.tiles:
        return usual
    return ordinary_words(household.library, words)


def list_behind(
    household: Household, session: Session, name: str, run: ListRun | None
) -> Dictionary:
    """The list as it is now. Its words may have changed since the run was dealt, or its name."""
    return dictionary_named(household.db, session, household.library, _name_now(session, name, run))


def check_still_open(
    household: Household, session: Session, viewer: Viewer, name: str, run: ListRun | None = None
) -> None:
    """For playing again: a pupil's lists change with their groups and the work that is set."""
    from wordstats.store.closed_lists import lists_closed_to

    closed = lists_closed_to(session, viewer, household.clock.now().date())
    if _name_now(session, name, run) in closed:
        raise ForbiddenError("That word list is no longer set. Choose another game from the menu.")


def _name_now(session: Session, name: str, run: ListRun | None) -> str:
    name = list_key(name)
    if run and not session.get(ListName, name):
        return session.scalar(select(ListName.name).filter_by(digest=run.digest)) or name
    return name


def rest_of(run: ListRun | None, words: Dictionary, size: int | None) -> ListRun | None:
    """The boards that are still to play, if the run is of this very list and size."""
    is_same = run and (run.digest, run.size) == (own_list_of(words).digest, size)
    return run.named(words.title).rest if run and is_same else None


def for_a_list(
    session: Session, player: Player, plan: Plan, words: Dictionary, size: int | None
) -> Plan:
    """A new run, which begins with the words that the player has found least often."""
    return replace(
        plan.hiding(words, size), mode=Mode.PRACTICE, times_played=tallies.kept(session, player.id)
    )


def carried_on(session: Session, player: Player, plan: Plan) -> Plan:
    """Someone who comes back to a list is given the next board of their run."""
    assert plan.words
    on_it = select(Game).filter_by(player_id=player.id, mode=Mode.PRACTICE)
    on_it = on_it.filter_by(practice_list=plan.words.name, vocabulary=plan.settings.vocabulary)
    last = session.scalar(on_it.order_by(Game.id.desc()).limit(1))
    run = last.list_run if last and last.state.is_over else None
    return replace(plan, list_run=rest_of(run, plan.words, plan.size_asked))
