"""Telling who each of an export's players is here. No two of them are ever the same one."""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import replace
from itertools import count

from sqlalchemy import select
from sqlalchemy.orm import Session

from wordstats.model import Player
from wordstats.model.word_list import ListName, StoredList
from wordstats.rules.names import MAX_NAME_LENGTH, clean_name, name_key
from wordstats.rules.settings import READY_MADE, Settings
from wordstats.rules.vocabulary import youngest
from wordstats.store.players import current_player, make_current
from wordstats.store.transfer.export_file import ExportFile
from wordstats.store.transfer.records import PlayerRecord
from wordstats.store.transfer.report import ImportReport

# Such as "sam (2)". Two computers may each have made that name up, for different people.
_NUMBERED = re.compile(r" \(\d+\)$")


def import_players(
    session: Session, file: ExportFile, list_names: Mapping[str, str], report: ImportReport
) -> dict[str, Player]:
    """Returns the player for each record's own UUID."""
    records = list(file.records("players", PlayerRecord))
    here = list(session.scalars(select(Player).order_by(Player.id)))
    players = _paired_by_uuid(records, here)
    for record, player in _paired_by_name(records, here, players):
        players[record.uuid] = player
        report.note("Taken to be the same player, by name alone", player.name)
    names = _free_names([record for record in records if record.uuid not in players], here)
    for record in records:
        if (dictionary := list_names.get(record.settings["dictionary"])) is None:
            raise file.damaged(f"{record.name}'s dictionary is not in it")
        settings = Settings.from_json({**record.settings, "dictionary": dictionary})
        if dictionary in READY_MADE:
            settings = _suited_to_any_list(session, settings)
        if record.uuid in players:
            _reconcile(players[record.uuid], record, settings, report)
        else:
            players[record.uuid] = _new_player(record, names[record.uuid], settings, report)
            session.add(players[record.uuid])
    session.flush()
    _share_out_uuids(records, players, here)
    chosen = next((players[record.uuid] for record in records if record.current), None)
    if chosen and current_player(session) is None:
        make_current(session, chosen)
    return players


def _suited_to_any_list(session: Session, settings: Settings) -> Settings:
    """A list here wins over the language of its name, and may have other letters."""
    its = select(StoredList.weights).join(ListName).filter_by(name=settings.dictionary)
    weights = session.scalar(its)
    if weights is None or weights.keys() == settings.weights.keys():
        return settings
    return replace(settings, weights=weights)


def _paired_by_uuid(records: list[PlayerRecord], here: list[Player]) -> dict[str, Player]:
    """The surest pairs are made first, and nobody is in two."""
    known_as = defaultdict(list)
    for player in here:
        for uuid in player.uuids:
            known_as[uuid].append(player)
    pairs = [
        (record, player)
        for record in records
        for uuid in (record.uuid, *record.other_uuids)
        for player in known_as.get(uuid, ())
        if player.uuid == record.uuid or player.uuid not in record.apart_from
    ]
    paired, taken = dict[str, Player](), set[Player]()
    for record, player in sorted(pairs, key=lambda pair: _evidence(*pair), reverse=True):
        if record.uuid not in paired and player not in taken:
            paired[record.uuid] = player
            taken.add(player)
    return paired


def _evidence(record: PlayerRecord, player: Player) -> tuple[bool, ...]:
    return (
        record.uuid == player.uuid,
        record.uuid in player.uuids,
        player.uuid in record.other_uuids,
        name_key(record.name) == player.name_key,
    )


def _paired_by_name(
    records: list[PlayerRecord], here: list[Player], paired: Mapping[str, Player]
) -> Iterator[tuple[PlayerRecord, Player]]:
    taken = set(paired.values())
    free = {player.name_key: player for player in here if player not in taken}
    for record in records:
        if record.uuid in paired or _NUMBERED.search(record.name):
            continue
        player = free.pop(name_key(record.name), None)
        if player and player.uuids.isdisjoint(record.apart_from):
            yield record, player


def _free_names(newcomers: list[PlayerRecord], here: list[Player]) -> dict[str, str]:
    """Whoever can keep their name does, before any is made up."""
    taken, names = {player.name_key for player in here}, {}
    for record in sorted(newcomers, key=lambda record: name_key(record.name) in taken):
        name = next(name for name in _names_like(record.name) if name_key(name) not in taken)
        names[record.uuid] = name
        taken.add(name_key(name))
    return names


def _names_like(name: str) -> Iterator[str]:
    yield name
    for number in count(2):
        suffix = f" ({number})"
        yield clean_name(_NUMBERED.sub("", name)[: MAX_NAME_LENGTH - len(suffix)] + suffix)


def _new_player(
    record: PlayerRecord, name: str, settings: Settings, report: ImportReport
) -> Player:
    player = Player(name, settings, record.email)
    player.uuid = record.uuid
    player.stored_settings = {**record.settings, **player.stored_settings}
    report.added["players"] += 1
    if name != record.name:
        report.note("Renamed, since someone else here has the name", f"{record.name} to {name}")
    return player


def _reconcile(
    player: Player, record: PlayerRecord, settings: Settings, report: ImportReport
) -> None:
    player.is_stand_in = False  # Or the next new name would take over someone known elsewhere.
    player.email = player.email or record.email
    if name_key(record.name) != player.name_key:
        report.note("Names left as they are here", f"{player.name} ({record.name} in the file)")
    if record.email not in (None, player.email):
        report.note("Email addresses that differ, left as they are here", player.name)
    vocabulary = youngest([player.vocabulary, settings.vocabulary])
    if vocabulary != player.vocabulary:
        player.adjust_settings(player.settings.changed(vocabulary=vocabulary))
        report.note("Given a child's words, as in the file", player.name)
    if settings != player.settings:
        report.note("Settings that differ, left as they are here", player.name)


def _share_out_uuids(
    records: list[PlayerRecord], players: Mapping[str, Player], here: list[Player]
) -> None:
    """Remember who is who, whatever they are called later. Each UUID goes to one player."""
    everyone = dict.fromkeys([*here, *players.values()])
    claims = [
        *((player.uuid, player) for player in everyone),
        *players.items(),
        *((uuid, player) for player in here for uuid in player.uuids),
        *((uuid, players[record.uuid]) for record in records for uuid in record.other_uuids),
    ]
    others = defaultdict(list)
    for uuid, player in dict(reversed(claims)).items():  # The first claim stands.
        if uuid != player.uuid:
            others[player].append(uuid)
    for player in everyone:
        player.other_uuids = " ".join(sorted(others[player]))
