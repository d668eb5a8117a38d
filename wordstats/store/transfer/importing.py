"""Merging an export into a database. The caller's one transaction makes it all or nothing."""

import base64
import zlib
from collections import Counter
from datetime import datetime

from sqlalchemy import select
from sqlalchemy.orm import Session

from wordstats.batches import Progress
from wordstats.lexicon.word_list import WordList
from wordstats.model import Player
from wordstats.model.guessing import GuessingGame
from wordstats.model.oxo import OxoGame, OxoSeat
from wordstats.model.word_list import HouseRule, ListName
from wordstats.rules.settings import DICTIONARIES, Settings
from wordstats.store import players, tallies
from wordstats.store.transfer import records
from wordstats.store.transfer.export_file import ExportFile
from wordstats.store.transfer.importing_games import import_games
from wordstats.store.word_lists import free_name, keep_list


class Merge:
    """What is already here stays as it is, unless it is a game that went further elsewhere."""

    def __init__(self, session: Session, file: ExportFile) -> None:
        self._session, self._file = session, file
        self._player_ids: dict[str, int] = {}
        self._list_names: dict[str, str] = {name: name for name in DICTIONARIES}
        self._digests: set[str] = set()
        self.added = Counter[str]()
        self.notes: list[str] = []

    def run(self, progress: Progress | None = None) -> None:
        file = self._file
        for word_list in file.records("word_lists", records.ListRecord):
            self._merge_list(word_list)
        for player in file.records("players", records.PlayerRecord):
            self._merge_player(player)
        for rule in file.records("house_rules", records.RuleRecord):
            self._merge_rule(rule)
        for game in file.records("guessing_games", records.GuessingRecord):
            self._merge_guessing(game)
        for oxo in file.records("oxo_games", records.OxoRecord):
            self._merge_oxo(oxo)
        games = map(self._checked, file.records("games", records.GameRecord, progress))
        self.added["games"] = import_games(self._session, games, self._player_ids)
        if self.added["games"]:
            tallies.recount(self._session)

    def _merge_list(self, record: records.ListRecord) -> None:
        try:
            word_list = WordList.unpacked(base64.b64decode(record.packed), record.language)
        except (ValueError, TypeError, zlib.error):
            word_list = None
        if word_list is None or word_list.digest != record.digest:
            raise self._file.damaged("a word list does not match its digest")
        keep_list(self._session, word_list)
        self._digests.add(record.digest)
        for name in record.names:
            self._list_names[name] = free_name(self._session, name, record.digest)
            if not self._session.get(ListName, self._list_names[name]):
                self._session.add(ListName(name=self._list_names[name], digest=record.digest))
                self.added["word_lists"] += 1
                if self._list_names[name] != name:
                    self.notes.append(
                        f"Its list {name} is not yours, so it is now {self._list_names[name]}."
                    )

    def _merge_player(self, record: records.PlayerRecord) -> None:
        """The same player has the same UUID or, on another computer, the same name."""
        session = self._session
        uuids = {record.uuid, *record.other_uuids}
        player = next((own for own in players.all_players(session) if own.uuids & uuids), None)
        player = player or players.find_player(session, record.name)
        if player is None:
            if (dictionary := self._list_names.get(record.settings["dictionary"])) is None:
                raise self._file.damaged(f"{record.name}'s dictionary is not in it")
            settings = Settings.from_json({**record.settings, "dictionary": dictionary})
            session.add(player := Player(record.name, settings, record.email))
            player.stored_settings = {**record.settings, **player.stored_settings}
            player.uuid = record.uuid
            session.flush()
            self.added["players"] += 1
        player.other_uuids = " ".join(sorted((player.uuids | uuids) - {player.uuid}))
        player.email = player.email or record.email
        self._player_ids |= dict.fromkeys(uuids, player.id)
        if record.current and players.current_player(session) is None:
            players.make_current(session, player)

    def _merge_rule(self, record: records.RuleRecord) -> None:
        rule = {"player_id": record.player and self._player_id(record.player), "word": record.word}
        if not self._session.scalar(select(HouseRule.id).filter_by(**rule)):
            self._session.add(HouseRule(**rule, allowed=record.allowed))
            self.added["house_rules"] += 1

    def _merge_guessing(self, record: records.GuessingRecord) -> None:
        game = self._session.scalar(select(GuessingGame).filter_by(uuid=record.uuid))
        if game and (
            game.ended_at or not _goes_further(record.guesses, game.guesses, record.ended_at)
        ):
            return
        if game is None:
            game = GuessingGame(
                **record.model_dump(exclude={"player"}), player_id=self._player_id(record.player)
            )
        game.record(record.puzzle(), record.ended_at or record.started_at)
        self._session.add(game)
        self.added["guessing_games"] += 1

    def _merge_oxo(self, record: records.OxoRecord) -> None:
        """A network game comes from both computers, each of which knows one of its players."""
        game = self._session.scalar(select(OxoGame).filter_by(uuid=record.uuid))
        if game is None:
            seats = [OxoSeat(**seat.model_dump(exclude={"player"})) for seat in record.seats]
            facts = record.model_dump(include={"uuid", "seed", "started_at", "local_date"})
            self._session.add(game := OxoGame(**facts, stored_moves="", seats=seats))
            self.added["oxo_games"] += 1
        if not game.ended_at and _goes_further(record.moves, game.stored_moves, record.ended_at):
            game.stored_moves, game.winner, game.ended_at = (
                record.moves,
                record.winner,
                record.ended_at,
            )
        for seat in record.seats:
            own, player_id = game.seat(seat.mark), self._player_ids.get(seat.player or "")
            if (
                player_id
                and not own.player_id
                and game.seat(seat.mark.other).player_id != player_id
            ):
                own.player_id, own.label = player_id, None

    def _checked(self, game: records.GameRecord) -> records.GameRecord:
        self._player_id(game.player)
        if game.word_list and game.word_list not in self._digests:
            raise self._file.damaged(f"the word list of game {game.id} is not in it")
        return game

    def _player_id(self, uuid: str) -> int:
        if uuid not in self._player_ids:
            raise self._file.damaged("a record belongs to a player who is not in it")
        return self._player_ids[uuid]


def _goes_further(their_moves: str, our_moves: str, they_ended: datetime | None) -> bool:
    return their_moves.startswith(our_moves) and bool(they_ended or their_moves != our_moves)
