"""Merging an export's word games, in bulk."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping
from typing import Any

from sqlalchemy import Connection, delete, func, insert, select, update
from sqlalchemy.orm import Session

from wordstats.common.batches import batches
from wordstats.lexicon.levels import levels_in_memory
from wordstats.lexicon.ready_made import in_memory
from wordstats.model import Board, Game, PlayedWord, Player
from wordstats.model.base import weights_from_text
from wordstats.model.deletion import Kind
from wordstats.model.words import RefusedWord
from wordstats.rules.records import record_figures
from wordstats.rules.scoring import best_word
from wordstats.rules.settings import READY_MADE
from wordstats.store import tallies
from wordstats.store.database import MAX_ID
from wordstats.store.replays import flag_replays
from wordstats.store.rounds import unseal_finished_rounds
from wordstats.store.transfer.bulk import insert_rows
from wordstats.store.transfer.copies import Copies, Copy, Course
from wordstats.store.transfer.deleted import Deleted
from wordstats.store.transfer.game_records import REFUSAL_FIELDS, GameRecord
from wordstats.store.transfer.report import ImportReport

_BATCH = 500
_HIGHEST_NUMBER_KEPT = MAX_ID // 2  # Leaves numbers for the games to come.
_STORED_APART = {"id", "uuid", "player", "boards", "words", "refused"}
_STORED_AS_THEY_ARE = set(GameRecord.model_fields) - _STORED_APART


def import_games(
    session: Session,
    games: Iterable[GameRecord],
    players: Mapping[str, Player],
    deleted: Deleted,
    report: ImportReport,
) -> None:
    session.flush()
    connection = session.connection()
    # In an empty database, games keep their numbers.
    is_first = connection.scalar(select(Game.id).limit(1)) is None
    copies = Copies(Kind.GAME, connection.scalars(select(Game.uuid)), deleted, report)
    highest_id = 0
    for batch in batches(games, _BATCH):
        here = _copies_here(session, [uuid for g in batch for uuid in copies.related_uuids(g.uuid)])
        fresh, rows = {}, []
        for game in batch:
            owner, course = players.get(game.player), _course_of(game)
            placing = copies.place(game.uuid, course, here, owner, lost_its_player=owner is None)
            if placing is None:
                continue
            uuid, is_new, goes_further = placing
            if goes_further:
                _replace(connection, uuid, game)
                here[uuid] = here[uuid]._replace(course=course)
            elif is_new:
                fresh[uuid] = game
                rows.append(_game_row(game) | {"uuid": uuid, "player_id": players[game.player].id})
                if is_first:
                    number = game.id if game.id <= _HIGHEST_NUMBER_KEPT else 0
                    rows[-1]["id"] = highest_id = max(number, highest_id + 1)
            elif game.later_words and _add_later_words(connection, uuid, game):
                report.updated["games"] += 1
        _insert(connection, fresh, rows)
    if highest_id and connection.dialect.name == "postgresql":
        connection.execute(
            select(func.setval(func.pg_get_serial_sequence("games", "id"), highest_id))
        )
    if report.added["games"] or report.updated["games"]:
        if not is_first:
            _flag_replays(session)
        unseal_finished_rounds(session)
        tallies.recount(session)


def _course(game: Any, boards: list[str], words: list[tuple[str, int]]) -> Course:
    """`game` is a record, or a row."""
    ending = game.state if game.state.is_over else None
    return Course((game.minutes, boards[0]), (boards, words), ending, game.time_used_ms)


def _course_of(game: GameRecord) -> Course:
    boards = [board.letters for board in game.boards]
    return _course(game, boards, [word[:2] for word in game.words])


def _copies_here(session: Session, uuids: list[str]) -> dict[str, Copy]:
    ask = session.connection().execute
    facts = Game.id, Game.uuid, Game.player_id, Game.minutes, Game.state, Game.time_used_ms
    games = ask(select(*facts).where(Game.uuid.in_(set(uuids)))).all()
    ids = [game.id for game in games]
    boards, words = defaultdict(list), defaultdict(list)
    tiles = select(Board.game_id, Board.letters).where(Board.game_id.in_(ids))
    for game_id, letters in ask(tiles.order_by(Board.number)):
        boards[game_id].append(letters)
    played = select(PlayedWord.game_id, PlayedWord.word, PlayedWord.board_number)
    played = played.where(PlayedWord.game_id.in_(ids)).order_by(PlayedWord.number)
    for game_id, word, board_number in ask(played).all():
        words[game_id].append((word, board_number))
    return {
        game.uuid: Copy(
            game.id,
            _course(game, boards[game.id], words[game.id]),
            session.get_one(Player, game.player_id),
        )
        for game in games
    }


def _replace(connection: Connection, uuid: str, game: GameRecord) -> None:
    """It keeps its number, its player, its round and whether it counts."""
    kept = select(Game.id, Game.uuid, Game.player_id, Game.exclusion, Game.round_id, Game.is_sealed)
    kept = kept.filter_by(uuid=uuid)
    row = _game_row(game) | connection.execute(kept).one()._asdict()
    connection.execute(delete(Game).filter_by(uuid=uuid))
    _insert(connection, {uuid: game}, [row])


def _add_later_words(connection: Connection, uuid: str, game: GameRecord) -> bool:
    """A finished game can still gain these, so they do not make it another copy."""
    here = connection.execute(select(Game.later_words).filter_by(uuid=uuid)).scalar_one()
    both = " ".join(dict.fromkeys([*here.split(), *game.later_words.split()]))
    if both != here:
        connection.execute(update(Game).filter_by(uuid=uuid).values(later_words=both))
    return both != here


def _insert(
    connection: Connection, games: Mapping[str, GameRecord], rows: list[dict[str, Any]]
) -> None:
    if not rows:
        return
    connection.execute(insert(Game), rows)
    numbers = connection.execute(select(Game.uuid, Game.id).where(Game.uuid.in_(games)))
    by_id = {game_id: games[uuid] for uuid, game_id in numbers}
    boards = [row for game_id, game in by_id.items() for row in _board_rows(game, game_id)]
    connection.execute(insert(Board), boards)
    _insert_words(connection, by_id)
    refusals = [
        dict(zip(REFUSAL_FIELDS, refusal, strict=True), game_id=game_id, number=number)
        for game_id, game in by_id.items()
        for number, refusal in enumerate(game.refused)
    ]
    if refusals:
        connection.execute(insert(RefusedWord), refusals)


def _rarity_in(game: GameRecord) -> Callable[[str], int]:
    if game.word_list:
        return lambda _: 0
    is_english = game.dictionary not in READY_MADE
    return levels_in_memory().of if is_english else in_memory(game.dictionary).rarity


def _game_row(game: GameRecord) -> dict[str, Any]:
    best = best_word((word, spelling) for word, _, _, spelling in game.words)
    facts = {name: getattr(game, name) for name in _STORED_AS_THEY_ARE}
    level_of = _rarity_in(game)
    facts |= record_figures([(word, at_ms) for word, _, at_ms, _ in game.words], level_of)._asdict()
    return facts | game.figures._asdict() | {"best_word": best, "rival_score": game.rival_score}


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


def _insert_words(connection: Connection, games: Mapping[int, GameRecord]) -> None:
    columns = "game_id", "number", "word", "board_number", "at_ms", "spelling"
    rows = [
        (game_id, n, *word) for game_id, game in games.items() for n, word in enumerate(game.words)
    ]
    insert_rows(connection, PlayedWord, columns, rows)


def _flag_replays(session: Session) -> None:
    """A board that was a first play on each of two computers counts only where it came first."""
    met_twice = (
        select(Game.player_id, Board.fingerprint)
        .join(Board)
        .group_by(Game.player_id, Board.fingerprint)
        .having(func.count() > 1)
    )
    for player_id, fingerprint in session.execute(met_twice).all():
        flag_replays(session, player_id, fingerprint, promote=False)
