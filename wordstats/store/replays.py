"""Telling a player's first go at a board from a replay."""

from collections.abc import Collection, Mapping
from datetime import datetime

from sqlalchemy import bindparam, select
from sqlalchemy.orm import Session

from wordstats.common.batches import batches
from wordstats.model import Board, Game
from wordstats.model.seen_board import SeenBoard
from wordstats.rules.counting import Exclusion

_MET = (
    Game.id.in_(select(Board.game_id).where(Board.fingerprint == bindparam("fingerprint"))),
    # The "+ 0" keeps SQLite from walking all of the player's games by their index.
    Game.player_id + 0 == bindparam("player"),
)
_A_MEETING = select(Game.id).where(*_MET).limit(1)
_SEEN_AT = select(SeenBoard.seen_at).filter_by(
    player_id=bindparam("player"), fingerprint=bindparam("fingerprint")
)
# Any other reason says more about a game than that its board was met before.
_GIVE_WAY = (None, Exclusion.CHILDS_BOARD, Exclusion.REPLAY)
_BATCH = 500


def has_seen(session: Session, player_id: int, board: Board) -> bool:
    """They have played it, or been shown its words."""
    return has_met(session, player_id, board) or was_shown(session, player_id, board.fingerprint)


def was_shown(session: Session, player_id: int, fingerprint: str) -> bool:
    return _seen_at(session, player_id, fingerprint) is not None


def flag_if_replay(session: Session, game: Game) -> None:
    """For a new game, before it is added to the session."""
    player_id, board = game.player.id, game.board
    was_met = game.exclusion in _GIVE_WAY and has_met(session, player_id, board)
    if was_met or was_shown(session, player_id, board.fingerprint):
        game.exclusion = Exclusion.REPLAY


def remember_seen(
    session: Session, player_id: int, fingerprints: Collection[str], when: datetime
) -> None:
    remember_all(session, player_id, dict.fromkeys(fingerprints, when))


def seen_boards(session: Session, player_id: int) -> dict[str, datetime]:
    """When each was seen, by its fingerprint."""
    theirs = select(SeenBoard).filter_by(player_id=player_id).order_by(SeenBoard.fingerprint)
    return {row.fingerprint: row.seen_at for row in session.scalars(theirs)}


def remember_all(
    session: Session, player_id: int, times: Mapping[str, datetime], *, knows_words: bool = True
) -> None:
    """The earliest time stands."""
    theirs = select(SeenBoard).filter_by(player_id=player_id)
    for batch in batches(times, _BATCH):
        rows = session.scalars(theirs.where(SeenBoard.fingerprint.in_(batch)))
        known = {row.fingerprint: row for row in rows}
        for board in batch:
            row = known.get(board) or SeenBoard(player_id=player_id, fingerprint=board)
            row.seen_at = min(row.seen_at or times[board], times[board])
            row.knows_its_words = row.knows_its_words or knows_words
            session.add(row)
    session.flush()


def remember_deleted(session: Session, game: Game) -> None:
    """So that deleting a game gives no new first try."""
    if game.has_begun:
        times = {board.fingerprint: game.started_at for board in game.boards}
        remember_all(session, game.player_id, times, knows_words=game.state.is_over)


def flag_if_spoiled(session: Session, game: Game) -> None:
    """For an unfinished game that is back or was merged, if its board was seen meanwhile."""
    asked = {"fingerprint": game.board.fingerprint, "player": game.player_id}
    others = select(Game.id).where(*_MET, Game.id != game.id, Game.ended_at.is_not(None)).limit(1)
    was_met = game.exclusion in _GIVE_WAY and session.scalar(others, asked)
    if was_met or knows_words_of(session, game.player_id, game.board.fingerprint):
        game.exclusion = Exclusion.REPLAY


def knows_words_of(session: Session, player_id: int, fingerprint: str) -> bool:
    asked = {"fingerprint": fingerprint, "player": player_id}
    return session.connection().scalar(_SEEN_AT.where(SeenBoard.knows_its_words), asked) is not None


def flag_replays(
    session: Session, player_id: int, fingerprint: str, *, promote: bool = True
) -> None:
    """Of a player's games that had this board, let only the earliest count, and none that began
    after they had seen its words. Without `promote`, one that is flagged stays so."""
    in_order = select(Game).where(*_MET)
    in_order = in_order.order_by(Game.started_at, Game.ended_at.nulls_last(), Game.id)
    games = list(session.scalars(in_order, {"fingerprint": fingerprint, "player": player_id}))
    # Games that began together are copies of one, played on differently on two computers.
    starts = {g.started_at for g in games if promote or g.exclusion is not Exclusion.REPLAY}
    first = next((game for game in games if game.started_at in starts), None)
    seen_at = _seen_at(session, player_id, fingerprint)
    if first and seen_at and seen_at < first.started_at:
        first = None
    for game in games:
        if game.exclusion in _GIVE_WAY and game.boards[0].fingerprint == fingerprint:
            game.exclusion = game.exclusion_of_its_kind if game is first else Exclusion.REPLAY


def flag_games_on_seen_boards(session: Session, player_id: int) -> None:
    """For when two histories have been joined."""
    boards = select(SeenBoard.fingerprint).filter_by(player_id=player_id).distinct()
    played = boards.join(Board, Board.fingerprint == SeenBoard.fingerprint).join(Game)
    for fingerprint in session.scalars(played.where(Game.player_id + 0 == player_id)).all():
        flag_replays(session, player_id, fingerprint, promote=False)


def has_met(session: Session, player_id: int, board: Board) -> bool:
    asked = {"fingerprint": board.fingerprint, "player": player_id}
    return session.connection().scalar(_A_MEETING, asked) is not None


def _seen_at(session: Session, player_id: int, fingerprint: str) -> datetime | None:
    return session.connection().scalar(_SEEN_AT, {"fingerprint": fingerprint, "player": player_id})
