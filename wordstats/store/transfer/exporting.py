"""Reading everything out as records, a batch at a time, and writing them as JSON."""

import base64
import json
from collections import defaultdict
from collections.abc import Iterator
from datetime import date
from functools import cached_property
from typing import Any, TextIO

from sqlalchemy import ColumnElement, String, func, select, true, type_coerce
from sqlalchemy.orm import Session

from wordstats.common.batches import Progress, batches
from wordstats.model import Board, Game, PlayedWord, Player
from wordstats.model.deletion import Deletion
from wordstats.model.guessing import GuessingGame
from wordstats.model.oxo import OxoGame, OxoSeat
from wordstats.model.spelling import SpellingTry
from wordstats.model.word_list import HouseRule, StoredList
from wordstats.model.words import RefusedWord
from wordstats.rules.alphabet import Alphabet
from wordstats.rules.list_board import ListRun
from wordstats.rules.terms import State
from wordstats.store.families import later_copies
from wordstats.store.players import current_player, labels
from wordstats.store.replays import seen_boards
from wordstats.store.transfer import records
from wordstats.store.transfer.exporting_work import Record, SchoolArchive
from wordstats.store.transfer.game_records import REFUSAL_FIELDS, BoardRecord, GameRecord

_BATCH = 500
_STREAMED = {"yield_per": _BATCH}
_TRIES_A_GAME = 15  # That take as long to write.


class Archive:
    """One player's history, or everyone's. Links and their tokens are no part of it."""

    def __init__(
        self, session: Session, player_id: int | None, today: date, progress: Progress | None
    ) -> None:
        self._session, self._player_id, self._progress = session, player_id, progress
        self.people = {
            player.id: player for player in session.scalars(select(Player).order_by(Player.id))
        }
        self._school = SchoolArchive(session, self.people, player_id, today)
        self.work = {work.uuid: work for work in self._school.work}
        self._rows_read = 0

    def sections(self) -> dict[str, Iterator[Record]]:
        return {
            "players": self._players(),
            "word_lists": self._lists(),
            "groups": self._school.groups(),
            "memberships": self._school.memberships(),
            "assignments": self._school.assignments(),
            "house_rules": self._rules(),
            "guessing_games": self.guessing_games(),
            "oxo_games": self.oxo_games(),
            "spelling_tries": self.spelling_tries(),
            "games": self.games(),
            "deletions": self._deletions(),
        }

    @cached_property
    def labels(self) -> dict[str, str]:
        """What to call each player, by UUID, so that namesakes can be told apart."""
        return {self.people[each].uuid: label for each, label in labels(self._session).items()}

    def covers(self, uuid: str | None) -> bool:
        wanted = self.people.get(self._player_id or 0)
        return uuid is not None and (wanted is None or wanted.uuid == uuid)

    def games(self) -> Iterator[Record]:
        ids = self._session.scalars(
            select(Game.id).where(self._whose(Game)).order_by(Game.id)
        ).all()
        connection = self._session.connection()
        for batch in batches(ids, _BATCH):
            boards, words, refused = self._boards(batch), self._words(batch), self._refused(batch)
            games = select(Game.__table__).where(Game.id.in_(batch)).order_by(Game.id)
            for game in connection.execute(games).all():
                yield self._record(game, GameRecord, "boards", "words", "refused") | {
                    "state": State.PAUSED if game.state is State.RUNNING else game.state,
                    "boards": boards[game.id],
                    "words": words[game.id],
                    "refused": refused[game.id],
                }
            self._advance(len(batch) * _TRIES_A_GAME)

    def _advance(self, rows: int) -> None:
        self._rows_read += rows
        if self._progress:
            self._progress(self._rows_read / self._all_rows)

    @cached_property
    def _all_rows(self) -> int:
        def count(model: Any) -> int:
            theirs = select(func.count(model.id)).where(self._whose(model))
            return self._session.scalars(theirs).one()

        return count(SpellingTry) + count(Game) * _TRIES_A_GAME

    def sealed_game_ids(self) -> set[int]:
        return set(self._session.scalars(select(Game.id).where(Game.round_id > 0, Game.is_sealed)))

    def later_copy_uuids(self, model: type[GuessingGame | OxoGame]) -> set[str]:
        later = model.id.in_(later_copies(model.__tablename__))
        return set(self._session.scalars(select(model.uuid).where(later)))

    def guessing_games(self) -> Iterator[Record]:
        games = select(GuessingGame.__table__).where(self._whose(GuessingGame))
        for game in self._session.execute(
            games.order_by(GuessingGame.id), execution_options=_STREAMED
        ):
            yield self._record(game, records.GuessingRecord)

    def oxo_games(self) -> Iterator[Record]:
        games = select(OxoGame).where(OxoGame.seats.any(self._whose(OxoSeat))).order_by(OxoGame.id)
        for game in self._session.scalars(games.execution_options(yield_per=_BATCH)):
            seats = [
                self._record(seat, records.SeatRecord)
                | ({"label": seat.name} if seat.player else {})
                for seat in sorted(game.seats, key=lambda seat: seat.mark, reverse=True)
            ]
            yield self._record(game, records.OxoRecord) | {
                "moves": game.stored_moves,
                "seats": seats,
            }

    def spelling_tries(self) -> Iterator[Record]:
        for batch in self._school.tries():
            yield from batch
            self._advance(len(batch))

    def _players(self) -> Iterator[Record]:
        current = current_player(self._session)
        own_uuids = {player.uuid for player in self.people.values()}
        for player in self.people.values():
            if self._player_id not in (None, player.id):
                continue
            # Release 1.0 could note one player's own UUID as another's too.
            other_uuids = player.uuids - own_uuids
            record = self._record(
                player, records.PlayerRecord, "current", "apart_from", "seen_boards"
            ) | {
                "seen_boards": list(seen_boards(self._session, player.id).items()),
                "other_uuids": sorted(other_uuids),
                "settings": {**player.stored_settings, **player.settings.to_json()},
                "current": player is current,
            }
            if self._player_id is not None:
                everyones = set[str]().union(*(other.uuids for other in self.people.values()))
                record["apart_from"] = sorted(everyones - other_uuids - {player.uuid})
            yield record

    def _lists(self) -> Iterator[Record]:
        names = defaultdict(list)
        for named in self._school.list_names():
            names[named.digest].append(named)
        played = self._session.scalars(select(Game.word_list).where(self._whose(Game)).distinct())
        set_or_tried = (work.digest for work in self.work.values())
        for digest in sorted(filter(None, {*played, *set_or_tried, *names})):
            stored, its_names = self._session.get_one(StoredList, digest), names[digest]
            yield {
                "digest": digest,
                "language": stored.language,
                "alphabet": stored.alphabet,
                "names": [named.name for named in its_names],
                "titles": {each.name: each.title for each in its_names if each.title != each.name},
                "ignores_accents": [named.name for named in its_names if named.ignores_accents],
                "accents_chosen_at": {
                    each.name: each.accents_chosen_at
                    for each in its_names
                    if each.accents_chosen_at
                },
                "packed": base64.b64encode(stored.packed).decode(),
            }

    def _rules(self) -> Iterator[Record]:
        rules = select(HouseRule).where(self._whose(HouseRule) | HouseRule.player_id.is_(None))
        for rule in self._session.scalars(rules.order_by(HouseRule.id)):
            yield self._record(rule, records.RuleRecord)

    def _deletions(self) -> Iterator[Record]:
        """They are the household's, so one player's export has none."""
        if self._player_id is None:
            rows = select(Deletion.kind, Deletion.key).order_by(Deletion.key, Deletion.kind)
            for row in self._session.execute(rows, execution_options=_STREAMED):
                yield row._asdict()

    def _boards(self, game_ids: list[int]) -> dict[int, list[Record]]:
        facts = [Board.__table__.c[name] for name in BoardRecord.model_fields]
        as_stored = [
            type_coerce(fact, String) if fact.name == "weights" else fact for fact in facts
        ]
        query = select(Board.game_id, *as_stored).where(Board.game_id.in_(game_ids))
        boards = defaultdict(list)
        for game_id, *values in self._session.connection().execute(query.order_by(Board.number)):
            boards[game_id].append(dict(zip(BoardRecord.model_fields, values, strict=True)))
        return boards

    def _words(self, game_ids: list[int]) -> dict[int, list[Any]]:
        return self._in_turn(PlayedWord, game_ids, "word", "board_number", "at_ms", "spelling")

    def _refused(self, game_ids: list[int]) -> dict[int, list[Any]]:
        return self._in_turn(RefusedWord, game_ids, *REFUSAL_FIELDS)

    def _in_turn(self, model: Any, game_ids: list[int], *names: str) -> dict[int, list[Any]]:
        facts = [getattr(model, name) for name in names]
        query = select(model.game_id, *facts).where(model.game_id.in_(game_ids))
        words = defaultdict(list)
        for row in self._session.connection().execute(query.order_by(model.number)).all():
            words[row[0]].append(row[1:])
        return words

    def _whose(self, model: Any) -> ColumnElement[bool]:
        return true() if self._player_id is None else model.player_id == self._player_id

    def _record(self, row: Any, kind: Any, *but: str) -> Record:
        """A record's fields from the row's like-named ones. A player goes by their UUID."""
        return {
            name: (row.player_id and self.people[row.player_id].uuid)
            if name == "player"
            else getattr(row, name)
            for name in kind.model_fields
            if name not in but
        }


def _as_json(value: date | Alphabet | ListRun) -> object:
    return value.to_json() if isinstance(value, Alphabet | ListRun) else value.isoformat()


def write_json(archive: Archive, file: TextIO) -> dict[str, int]:
    """A record a line. The counts at the end let a reader see that nothing has gone missing."""
    encode = json.JSONEncoder(ensure_ascii=False, separators=(",", ":"), default=_as_json).encode
    counts = {}
    file.write(f'{{"format":"{records.FORMAT}","version":{records.VERSION},\n')
    for name, section in archive.sections().items():
        file.write(f'"{name}":[')
        count = 0
        for count, record in enumerate(section, 1):
            file.write(("\n" if count == 1 else ",\n") + encode(record))
        file.write("],\n")
        counts[name] = count
    file.write(f'"counts":{encode(counts)}}}\n')
    return counts
