"""Merging an export's games of Noughts and Crosses."""

from collections.abc import Iterable, Mapping

from sqlalchemy import select
from sqlalchemy.orm import Session

from wordstats.model import Player
from wordstats.model.deletion import Kind
from wordstats.model.oxo import OxoGame, OxoSeat
from wordstats.store.transfer.copies import Copies, Copy, Course
from wordstats.store.transfer.deleted import Deleted
from wordstats.store.transfer.records import OxoRecord, SeatRecord
from wordstats.store.transfer.report import ImportReport


def import_oxo(
    session: Session,
    records: Iterable[OxoRecord],
    players: Mapping[str, Player],
    deleted: Deleted,
    report: ImportReport,
) -> None:
    """As when a player is removed here, a game stays for its other player, without their name."""
    copies = Copies(Kind.OXO_GAME, session.scalars(select(OxoGame.uuid)), deleted, report)
    for record in records:
        related = select(OxoGame).where(OxoGame.uuid.in_(copies.related_uuids(record.uuid)))
        games = {game.uuid: game for game in session.scalars(related)}
        here = {uuid: Copy(g.id, _course(g.stored_moves, g)) for uuid, g in games.items()}
        removed = [seat for seat in record.seats if _was_removed(seat, players, deleted)]
        for seat in removed:
            seat.label = None
        is_nobodys = bool(removed) and not any(seat.player in players for seat in record.seats)
        course = _course(record.moves, record)
        if not (placing := copies.place(record.uuid, course, here, lost_its_player=is_nobodys)):
            continue
        if placing.is_new:
            seats = [OxoSeat(**seat.model_dump(exclude={"player"})) for seat in record.seats]
            facts = record.model_dump(include={"seed", "started_at", "local_date"})
            games[placing.uuid] = OxoGame(**facts, uuid=placing.uuid, seats=seats)
        game = games[placing.uuid]
        gained_a_player = _seat_players(game, record, players, report)
        if placing.is_new or placing.goes_further:
            game.stored_moves = record.moves
            game.winner, game.ended_at = record.winner, record.ended_at
            session.add(game)
        elif copies.takes_earlier_end(record.uuid, game.ended_at, record.ended_at):
            game.ended_at = record.ended_at
        elif gained_a_player:
            report.updated["oxo_games"] += 1


def _was_removed(seat: SeatRecord, players: Mapping[str, Player], deleted: Deleted) -> bool:
    """In one player's export, the other seat's player is only a UUID and a name."""
    if seat.player is None or seat.player in players:
        return False
    return seat.player in deleted.skipped_players or deleted.has(Kind.PLAYER, seat.player)


def _course(moves: str, game: OxoGame | OxoRecord) -> Course:
    # The two sides of a network game each keep it with a seed and times of their own.
    return Course(None, (moves.split(),), (game.winner or "drawn") if game.ended_at else None)


def _seat_players(
    game: OxoGame, record: OxoRecord, players: Mapping[str, Player], report: ImportReport
) -> bool:
    """A network game comes from both computers, each of which knows one of its players."""
    gained = False
    # If its two players have been merged here, the seat of the one who was kept stays theirs.
    own_uuids = {player.uuid for player in players.values()}
    for seat in sorted(record.seats, key=lambda seat: seat.player not in own_uuids):
        own, player = game.seat(seat.mark), players.get(seat.player or "")
        if player is None or own.level or own.player_id == player.id:
            continue
        if own.player:
            report.note_moved("oxo_games", game.uuid, own.player, player)
        elif not own.player_id and game.seat(seat.mark.other).player_id != player.id:
            own.player_id, own.label, gained = player.id, None, True
    return gained
