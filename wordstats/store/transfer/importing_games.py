"""Storing imported word games in bulk."""

from collections.abc import Iterable, Mapping
from typing import Any

from sqlalchemy import Connection, func, insert, select
from sqlalchemy.orm import Session

from wordstats.batches import batches
from wordstats.model import Board, Game, PlayedWord
from wordstats.model.base import weights_from_text
from wordstats.rules.scoring import best_word
from wordstats.store.games import mark_replays
from wordstats.store.transfer.records import GameRecord

_BATCH = 500
_STORED_AS_THEY_ARE = set(GameRecord.model_fields) - {"id", "player", "boards", "words"}


def import_games(
    session: Session, games: Iterable[GameRecord], player_ids: Mapping[str, int]
) -> int:
    """Returns how many were added or brought up to date."""
    session.flush()
    connection = session.connection()
    # In an empty database, games keep their numbers.
    is_first = connection.scalar(select(Game.id).limit(1)) is None
    added = highest_id = 0
    for batch in batches(games, _BATCH):
        fresh, old_ids = _fresh(session, batch)
        rows = [_game_row(game, player_ids[game.player]) for game in fresh]
        for game, row in zip(fresh, rows, strict=True):
            if game.uuid in old_ids:
                connection.execute(insert(Game), row | {"id": old_ids[game.uuid]})
            elif is_first:
                row["id"] = highest_id = max(game.id, highest_id + 1)
        if new_rows := [row for row in rows if row["uuid"] not in old_ids]:
            connection.execute(insert(Game), new_rows)
        if not fresh:
            continue
        numbers = select(Game.uuid, Game.id).where(Game.uuid.in_(game.uuid for game in fresh))
        ids = {uuid: game_id for uuid, game_id in connection.execute(numbers)}  # noqa: C416
        connection.execute(
            insert(Board), [row for game in fresh for row in _board_rows(game, ids[game.uuid])]
        )
        _insert_words(connection, fresh, ids)
        added += len(fresh)
    if highest_id and connection.dialect.name == "postgresql":
        connection.execute(
            select(func.setval(func.pg_get_serial_sequence("games", "id"), highest_id))
        )
    if added and not is_first:
        _mark_replays(session)
    return added


def _fresh(session: Session, batch: list[GameRecord]) -> tuple[list[GameRecord], dict[str, int]]:
    """Those not yet here, and the numbers of the unfinished copies that some of them replace."""
    games, numbers = {game.uuid: game for game in batch}, {}
    known = select(Game.uuid, Game.id, Game.state).where(Game.uuid.in_(games))
    for uuid, game_id, state in session.execute(known).all():
        if not state.is_over and _carries_on(games[uuid], ours := session.get_one(Game, game_id)):
            session.delete(ours)
            numbers[uuid] = game_id
        else:
            del games[uuid]
    session.flush()
    return list(games.values()), numbers


def _carries_on(theirs: GameRecord, ours: Game) -> bool:
    """Whether it went further, and has every move made here. If the two parted ways, ours stays."""
    return (
        (theirs.state.is_over or theirs.time_used_ms > ours.time_used_ms)
        and set(ours.played) <= {word[0] for word in theirs.words}
        and len(ours.boards) <= len(theirs.boards)
    )


def _game_row(game: GameRecord, player_id: int) -> dict[str, Any]:
    best = best_word((word, spelling) for word, _, _, spelling in game.words)
    facts = {name: getattr(game, name) for name in _STORED_AS_THEY_ARE}
    return facts | game.figures._asdict() | {"player_id": player_id, "best_word": best}


def _board_rows(game: GameRecord, game_id: int) -> list[dict[str, Any]]:
    return [
        vars(board)
        | {
            "game_id": game_id,
            "number": number,
            "size": game.size,
            "fingerprint": grid.fingerprint(),
        }
        | {"weights": weights_from_text(board.weights)}
        for number, (board, grid) in enumerate(zip(game.boards, game.grids, strict=True))
    ]


def _insert_words(connection: Connection, games: list[GameRecord], ids: Mapping[str, int]) -> None:
    # Straight to the driver: there are millions, and SQLAlchemy's care would triple the time.
    marks = ", ".join(["?" if connection.dialect.paramstyle == "qmark" else "%s"] * 6)
    columns = "game_id, number, word, board_number, at_ms, spelling"
    rows = [(ids[game.uuid], n, *word) for game in games for n, word in enumerate(game.words)]
    if rows:
        connection.exec_driver_sql(
            f"INSERT INTO {PlayedWord.__tablename__} ({columns}) VALUES ({marks})", rows
        )


def _mark_replays(session: Session) -> None:
    """A board that was a first play on each of two computers counts only where it came first."""
    met_twice = (
        select(Game.player_id, Board.fingerprint)
        .join(Board)
        .group_by(Game.player_id, Board.fingerprint)
        .having(func.count() > 1)
    )
    for player_id, fingerprint in session.execute(met_twice).all():
        mark_replays(session, player_id, fingerprint, promote=False)
