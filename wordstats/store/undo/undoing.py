"""Undoing an entry: the reversal of its rows, with the rules that no foreign key states."""

from datetime import datetime

from sqlalchemy import func, select, update
from sqlalchemy.orm import Session, aliased

from wordstats.common.batches import batches
from wordstats.lexicon.library import Library
from wordstats.model import Board, Game, PlayedWord, Player
from wordstats.model.deletion import BY_FAMILY
from wordstats.model.group import Membership
from wordstats.model.link import Link, LinkState, Role
from wordstats.model.undo import ChangeKind, UndoEntry
from wordstats.model.word_list import ListName, StoredList
from wordstats.rules.names import name_key
from wordstats.rules.settings import DICTIONARIES, ENGLISH, READY_MADE
from wordstats.store import tallies
from wordstats.store.families import family_of
from wordstats.store.free_names import free_name_like
from wordstats.store.groups import group_names
from wordstats.store.links import close_links, shut_out_player
from wordstats.store.players import all_players, current_player, how_to_merge, labels, make_current
from wordstats.store.replays import flag_if_spoiled, flag_replays
from wordstats.store.rounds import unseal_finished_rounds
from wordstats.store.undo.change import Change, RowChange
from wordstats.store.undo.reversing import Reversal
from wordstats.store.undo.set_work import SetWorkUndoing
from wordstats.store.undo.tables import BATCH, RecordedTable, Row
from wordstats.store.word_lists import drop_unused_lists, free_name

_FEW_GAMES = 100  # For more, it is as quick to count every word again.


class Undoing(Reversal):
    def __init__(self, session: Session, library: Library, entry: UndoEntry, now: datetime) -> None:
        super().__init__(session.connection(), Change.unpacked(entry.packed))
        self._session, self._library, self._entry, self._now = session, library, entry, now
        self._games = [change.row["uuid"] for change in self.change.rows_of("games")]
        self._renamed_lists: dict[str, str] = {}
        self._set_work = SetWorkUndoing(session, library, self.change, now.date())
        self.notes: list[str] = []

    def run(self) -> None:
        session = self._session
        chosen = current_player(session)
        is_chosen_since = chosen and (chosen.chosen_order or 0) > self._entry.last_chosen
        chosen_id = chosen.id if chosen and is_chosen_since else None
        words = self._words_of_its_games()
        dictionaries = {p.uuid: p.settings.dictionary for p in all_players(session)}
        session.expunge_all()  # What it has loaded is about to be out of date.

        super().run()

        chosen = session.get(Player, chosen_id) if chosen_id else None
        if chosen and self.change.rows_of("players"):
            make_current(session, chosen)
        self._set_work.finish(self._renamed_lists)
        self.notes += self._set_work.notes
        self._part_players()
        if self._entry.kind is ChangeKind.REMOVE_PLAYER:
            self._point_out_doubles()
        self._suit_settings_to_lists(dictionaries)
        self._settle_links()
        self._flag_replays()
        drop_unused_lists(session)
        unseal_finished_rounds(session)
        words_now = self._words_of_its_games()
        tallies.recount(session, None if words is None or words_now is None else words | words_now)

    def to_restore(self, table: RecordedTable, row: Row, holder: Row | None) -> Row | None:
        if table.name == "players" and not holder:
            return self._under_a_free_name(row)
        if table.name == "list_names" and holder and holder["digest"] != row["digest"]:
            wanted = row.get("title") or row["name"]
            title = free_name(self._session, wanted, row["digest"])
            self._renamed_lists[row["name"]] = title.lower()
            self.notes.append(f"Another list is called {wanted}, so this one is {title}.")
            return row | {"name": title.lower(), "title": title}
        if table.name == "memberships" and not self.is_here("groups", row["group_id"]):
            return None
        if table.name == "spelling_tries" and not holder:
            return self._set_work.try_to_restore(
                row, self.is_here("assignments", row.get("assignment_id"))
            )
        return super().to_restore(table, row, holder)

    def to_remove(self, table: RecordedTable, rows: list[Row]) -> list[Row]:
        if table.name == "players":
            for row in rows:
                shut_out_player(self._session, row["id"], self._now)
        if table.name == "list_names":
            in_use = self._set_work.lists_in_use([row["name"] for row in rows])
            settings = self._session.scalars(select(Player.stored_settings))
            in_use |= {each.get("dictionary", ENGLISH) for each in settings}
            return [row for row in rows if row["name"] not in in_use]
        if table.name == "memberships" and self._entry.kind is ChangeKind.IMPORT:
            return self._set_work.unused_stays(rows)
        if table.name == "deletions":
            return self._pass_on_shared_deletions(rows)
        return rows

    def _pass_on_shared_deletions(self, rows: list[Row]) -> list[Row]:
        """A game's copies share one deletion, which passes to the entry of a copy that is still
        deleted. Returns the rest."""
        left = {(row["kind"], row["key"]): row for row in rows}
        later = select(UndoEntry).where(UndoEntry.id > self._entry.id).order_by(UndoEntry.id)
        for entry in self._session.scalars(later).all() if left else ():
            change = Change.unpacked(entry.packed)
            shared = [
                RowChange(None, left.pop(key))
                for kind in BY_FAMILY
                for game in change.rows_of(kind)
                if not game.after and (key := (kind, family_of(game.row["uuid"]))) in left
            ]
            if shared:
                change.tables.setdefault("deletions", []).extend(shared)
                entry.packed = change.packed()
        return list(left.values())

    def ids_by_uuid(self, table: RecordedTable) -> dict[str, int]:
        """A player may since have been merged in a way that has no entry, as a stand-in is."""
        ids = super().ids_by_uuid(table)
        if table.name == "players":
            for player_id, others in self._session.execute(select(Player.id, Player.other_uuids)):
                ids = dict.fromkeys(others.split(), player_id) | ids
        return ids

    def _under_a_free_name(self, row: Row) -> Row:
        """Pupils may share a name, since their groups tell them apart."""
        namesakes = select(Player.id).filter_by(name_key=row["name_key"])
        theirs = select(Membership.group_id).where(Membership.player_id.in_(namesakes))
        pupils = {stay.row["player_id"] for stay in self.change.rows_of("memberships")}
        if row["uuid"] in pupils or self._session.scalar(theirs.limit(1)):
            return row
        name = free_name_like(row["name"], set(self._session.scalars(select(Player.name_key))))
        if name != row["name"]:
            self.notes.append(
                f"Someone else is called {row['name']}, so this player is {name}. "
                + how_to_merge(name, row["name"])
            )
        return row | {"name": name, "name_key": name_key(name)}

    def _point_out_doubles(self) -> None:
        """A register may have added the pupil again. A namesake in another class is no double."""
        session = self._session
        for back in all_players(session, Player.uuid == self._entry.player_uuid):
            is_namesake = Player.name_key == back.name_key
            groups, names = group_names(session, is_namesake), labels(session, is_namesake)
            own, label = set(groups.get(back.id, ())), names.pop(back.id)
            self.notes += [
                f"Someone else is called {back.name} too. {how_to_merge(other, label)}"
                for other_id, other in names.items()
                if not own or other_id not in groups or own.intersection(groups[other_id])
            ]

    def _words_of_its_games(self) -> set[str] | None:
        if len(self._games) > _FEW_GAMES:
            return None
        words = select(PlayedWord.word).join(Game).where(Game.uuid.in_(self._games))
        return set(self._session.scalars(words))

    def _part_players(self) -> None:
        """Each UUID is one player's."""
        players = all_players(self._session)
        own = {player.uuid for player in players}
        for player in players:
            player.other_uuids = " ".join(u for u in player.other_uuids.split() if u not in own)

    def _suit_settings_to_lists(self, before_the_undo: dict[str, str]) -> None:
        """A player's list may have been removed, renamed or given other letters meanwhile."""
        stored = select(ListName.name, StoredList.weights).join(StoredList)
        lists = {name: weights for name, weights in self._session.execute(stored)}  # noqa: C416
        for player in all_players(self._session):
            settings = player.settings
            name = settings.dictionary
            if name != before_the_undo.get(player.uuid):
                name = self._renamed_lists.get(name, name)
            if name not in (*lists, *DICTIONARIES, *READY_MADE):
                self.notes.append(f"The list {name} has gone, so {player.name} is on English.")
                name = ENGLISH
            weights = lists.get(name) or self._library.dictionary(name).weights
            if settings.weights.keys() != weights.keys() or name != settings.dictionary:
                # Weights for the same letters may be their own choice.
                fits = settings.weights.keys() == weights.keys() and name != ENGLISH
                default = weights if fits else settings.weights
                player.adjust_settings(settings.using(name, weights, default))

    def _settle_links(self) -> None:
        parent = aliased(Link)
        for ids in batches((change.row["id"] for change in self.change.rows_of("links")), BATCH):
            # What came from a link that has since been withdrawn stays shut out.
            for why in (LinkState.REVOKED, LinkState.REPLACED):
                withdrawn = Link.parent_id.in_(select(parent.id).where(parent.state == why))
                close_links(self._session, Link.id.in_(ids) & withdrawn, why, self._now)
            if self._entry.kind is ChangeKind.MERGE_PLAYERS:
                # A device that has since signed in by a card belongs to that card's player.
                cards = select(Link.id, Link.player_id).filter_by(role=Role.PLAYER)
                for card, player_id in self._session.execute(cards.where(Link.id.in_(ids))).all():
                    devices = update(Link).filter_by(parent_id=card, role=Role.PLAYER)
                    self._session.execute(devices.values(player_id=player_id))

    def _flag_replays(self) -> None:
        """Of a game that is back and a later one on its board, only the earlier counts."""
        met_twice = (
            select(Game.player_id, Board.fingerprint)
            .join(Board)
            .group_by(Game.player_id, Board.fingerprint)
            .having(func.count() > 1)
        )
        found = set[tuple[int, str]]()
        for uuids in batches(self._games, BATCH):
            boards = select(Board.fingerprint).join(Game).where(Game.uuid.in_(uuids))
            pairs = met_twice.where(Board.fingerprint.in_(boards.correlate(None)))
            found.update((player, board) for player, board in self._session.execute(pairs))
        for player_id, fingerprint in sorted(found):
            flag_replays(self._session, player_id, fingerprint, promote=False)
        if self._entry.kind is ChangeKind.DELETE_GAME:
            unfinished = select(Game).where(Game.uuid.in_(self._games), ~Game.is_sealed)
            for game in self._session.scalars(unfinished.filter_by(ended_at=None)).all():
                flag_if_spoiled(self._session, game)
