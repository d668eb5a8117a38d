"""Opening a game's review, and what that costs whoever is looking."""

from typing import TYPE_CHECKING

from wordstats.household.household import Household
from wordstats.household.overdue import settle_overdue
from wordstats.rules.viewer import Viewer
from wordstats.store.games import game_with_id
from wordstats.store.replays import remember_seen
from wordstats.store.spoilers import Spoilers, boards_new_to

if TYPE_CHECKING:
    from wordstats.statistics.review.review import Review


def open_review(
    household: Household, game_id: int, viewer: Viewer, reader_id: int | None = None
) -> "Review":
    """It is worded for `reader_id`, who is by default the viewer. The caller has checked that
    they may open the game."""
    from wordstats.statistics.review.review import review_game

    settle_overdue(household)
    reader_id = reader_id or viewer.player_id
    review = review_game(household.db, household.library, game_id, reader_id, viewer)
    if not review.withheld and review.player_id != viewer.player_id:
        remember_shown(household, game_id, viewer)
    return review


def remember_shown(household: Household, game_id: int, viewer: Viewer) -> None:
    """Call it before another player's words are shown. Their boards can then not be raced."""
    with household.db.reading() as session:
        boards = boards_new_to(session, viewer, game_with_id(session, game_id))
    if boards and viewer.player_id:
        with household.db.writing([viewer.player_id]) as session:
            remember_seen(session, viewer.player_id, boards, household.clock.now())


def reveal_game(household: Household, game_id: int, viewer: Viewer) -> None:
    """The viewer gives up whatever keeps that game's words from them."""
    with household.db.writing() as session:
        game = game_with_id(session, game_id)
        if not game.is_sealed:
            Spoilers.of(session, viewer, game).reveal(household.clock.now())
