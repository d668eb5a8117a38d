"""Telling who each of an export's players is here.

No two of them are the same one, unless they have been merged here.
"""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import replace
from itertools import product

from sqlalchemy import select
from sqlalchemy.orm import Session

from wordstats.model import Player
from wordstats.model.deletion import Kind
from wordstats.model.word_list import ListName, StoredList
from wordstats.rules.names import name_key
from wordstats.rules.settings import CHILD, DEFAULT_SETTINGS, ENGLISH, READY_MADE, Settings
from wordstats.rules.vocabulary import youngest
from wordstats.store.free_names import free_name_like, is_made_up
from wordstats.store.players import current_player, make_current
from wordstats.store.profiles import earlier_day, has_any_game
from wordstats.store.transfer.checked_export import CheckedExport
from wordstats.store.transfer.deleted import Deleted
from wordstats.store.transfer.importing_groups import FileGroups
from wordstats.store.transfer.importing_lists import FileLists
from wordstats.store.transfer.records import (
    FIRST_VERSION_WITH_CHILDREN,
    FIRST_VERSION_WITH_SET_WORK,
    PlayerRecord,
)
from wordstats.store.transfer.report import ImportReport

_NO_CARDS = "Sign-in cards work only where they were made. If pupils use them, print new ones here."


def import_players(
    session: Session,
    file: CheckedExport,
    lists: FileLists,
    groups: FileGroups,
    deleted: Deleted,
    report: ImportReport,
) -> dict[str, Player]:
    """Returns the player for each record's own UUID, but for those who were removed here."""
    records = list(file.records(PlayerRecord))
    here = list(session.scalars(select(Player).order_by(Player.id)))
    players = _paired_by_uuid(records, here)
    merged = _merged_here([r for r in records if r.uuid not in players], here, deleted)
    players |= merged
    for record in records:
        uuids = record.uuid, *record.other_uuids
        if record.uuid not in players and deleted.skips(Kind.PLAYER, *uuids):
            deleted.skipped_players.add(record.uuid)
            if deleted.was_erased(*uuids):
                report.erased_players += 1
            else:
                report.skipped_players.append(record.name)
    records = [record for record in records if record.uuid not in deleted.skipped_players]
    differences = {}
    for record, player in _namesakes(records, here, players, groups):
        if difference := _difference(session, file, record, player, deleted):
            differences[record.uuid] = difference
        else:
            players[record.uuid] = player
            report.note("Taken to be the same player, by name alone", player.name)
    newcomers = [record for record in records if record.uuid not in players]
    names = _free_names(newcomers, here, groups, file.version)
    for record in records:
        settings = _settings_here(session, file, record, lists)
        if record.uuid in merged:
            _follow_merge(merged[record.uuid], record, settings, report)
        elif record.uuid in players:
            _reconcile(players[record.uuid], record, settings, report)
        else:
            players[record.uuid] = _new_player(record, names[record.uuid], settings)
            session.add(players[record.uuid])
            _note_newcomer(record, names[record.uuid], differences.get(record.uuid), here, report)
        if file.version >= FIRST_VERSION_WITH_SET_WORK:
            players[record.uuid].added_on = earlier_day(players[record.uuid], record.added_on)
    if any(groups.has_pupil(r.uuid) or players[r.uuid].vocabulary == CHILD for r in newcomers):
        report.ways_out.append(_NO_CARDS)
    session.flush()
    _share_out_uuids(records, players, here, deleted)
    chosen = next((players[record.uuid] for record in records if record.current), None)
    if chosen and current_player(session) is None:
        make_current(session, chosen)
    return players


def _settings_here(
    session: Session, file: CheckedExport, record: PlayerRecord, lists: FileLists
) -> Settings:
    """Whoever uses a list that was edited here gets the new words; or English, if it is gone."""
    settings = Settings.from_json(record.settings)
    name = settings.dictionary.lower()
    if name in lists.skipped_names:
        if not session.get(ListName, name):
            return replace(settings, dictionary=ENGLISH, weights=DEFAULT_SETTINGS.weights)
        return _suited_to_any_list(session, replace(settings, dictionary=name))
    if name not in lists.names:
        raise file.damaged(f"{record.name}'s dictionary is not in it")
    settings = replace(settings, dictionary=lists.names[name])
    return _suited_to_any_list(session, settings) if settings.dictionary in READY_MADE else settings


def _suited_to_any_list(session: Session, settings: Settings) -> Settings:
    """The list here of that name, which wins over a language, may have other letters."""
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


def _merged_here(
    records: list[PlayerRecord], here: list[Player], deleted: Deleted
) -> dict[str, Player]:
    kept = {uuid: player for player in here for uuid in player.uuids & deleted.merged_uuids}
    return {
        record.uuid: kept[uuid]
        for record in records
        for uuid in (*record.other_uuids, record.uuid)  # The last stands.
        if uuid in kept
    }


def _namesakes(
    records: list[PlayerRecord],
    here: list[Player],
    paired: Mapping[str, Player],
    groups: FileGroups,
) -> Iterator[tuple[PlayerRecord, Player]]:
    """Those whom nothing but a name may show to be one person. A name that several have on either
    computer shows nothing, unless their groups leave just one match."""
    theirs, ours = defaultdict(list), defaultdict(list)
    for record in records:
        theirs[name_key(record.name)].append(record)
    for player in here:
        ours[name_key(player.name)].append(player)
    taken = set(paired.values())
    for key, alike in theirs.items():
        is_shared = len(alike) > 1 or len(ours[key]) > 1
        pairs = [
            (record, player)
            for record, player in product(alike, ours[key])
            if record.uuid not in paired and not is_made_up(record.name)
            if player not in taken and player.uuids.isdisjoint(record.apart_from)
            if groups.may_be_one_pupil(record.uuid, player, shares_a_name=is_shared)
        ]
        for record, player in pairs:
            if sum(each is record or other is player for each, other in pairs) == 1:
                yield record, player


def _difference(
    session: Session, file: CheckedExport, record: PlayerRecord, player: Player, deleted: Deleted
) -> str | None:
    """What shows that two of one name are two people. A merge is easy, and a split is not."""
    if record.email and player.email and record.email.casefold() != player.email.casefold():
        return "their email addresses differ"
    if not player.uuids.isdisjoint(deleted.players_removed_there):
        return "the one here was removed on the other computer"
    is_only_a_login = player.is_stand_in and not has_any_game(session, player)
    ages_are_known = file.version >= FIRST_VERSION_WITH_CHILDREN and not is_only_a_login
    if ages_are_known and record.settings["vocabulary"] != player.vocabulary:
        return "only one of them is a child"
    return None


def _free_names(
    newcomers: list[PlayerRecord], here: list[Player], groups: FileGroups, version: int
) -> dict[str, str]:
    """Whoever can keep their name does, before any is made up. A pupil in a group always can, and
    so can two who share a name in the file."""
    # A key that another version of Python stored may differ, if the name has a new letter.
    taken = {key for player in here for key in (player.name_key, name_key(player.name))}
    may_share = version >= FIRST_VERSION_WITH_SET_WORK
    names = {
        record.uuid: record.name
        for record in newcomers
        if groups.has_pupil(record.uuid) or (may_share and name_key(record.name) not in taken)
    }
    taken.update(map(name_key, names.values()))
    for record in sorted(newcomers, key=lambda record: name_key(record.name) in taken):
        if record.uuid not in names:
            names[record.uuid] = name = free_name_like(record.name, taken)
            taken.add(name_key(name))
    return names


def _new_player(record: PlayerRecord, name: str, settings: Settings) -> Player:
    player = Player(name, settings, record.email, record.added_on)
    player.uuid = record.uuid
    player.stored_settings = {**record.settings, **player.stored_settings}
    return player


def _note_newcomer(
    record: PlayerRecord,
    name: str,
    difference: str | None,
    here: list[Player],
    report: ImportReport,
) -> None:
    report.added["players"] += 1
    report.new_players.append(name)
    key, why = name_key(record.name), f", and {difference}" if difference else ""
    if name == record.name:
        if any(player.name_key == key for player in here):
            report.note("Kept apart from someone here who has the same name", name)
        return
    report.note(f"Renamed, since someone else here has the name{why}", f"{record.name} to {name}")
    report.namesakes += [(name, player.name) for player in here if player.name_key == key]


def _follow_merge(
    kept: Player, record: PlayerRecord, settings: Settings, report: ImportReport
) -> None:
    report.merged_uuids.update([record.uuid, *record.other_uuids])
    if name_key(record.name) != kept.name_key:
        report.note("Merged earlier, so taken as one player", f"{record.name} into {kept.name}")
    _keep_a_childs_words(kept, settings, report)


def _reconcile(
    player: Player, record: PlayerRecord, settings: Settings, report: ImportReport
) -> None:
    player.is_stand_in = False  # Or the next new name would take over someone known elsewhere.
    player.email = player.email or record.email
    if name_key(record.name) != player.name_key:
        report.note("Names left as they are here", f"{player.name} ({record.name} in the file)")
    if record.email not in (None, player.email):
        report.note("Email addresses that differ, left as they are here", player.name)
    _keep_a_childs_words(player, settings, report)
    if settings != player.settings:
        report.note("Settings that differ, left as they are here", player.name)


def _keep_a_childs_words(player: Player, settings: Settings, report: ImportReport) -> None:
    vocabulary = youngest([player.vocabulary, settings.vocabulary])
    if vocabulary != player.vocabulary:
        player.adjust_settings(player.settings.changed(vocabulary=vocabulary))
        report.note("Given a child's words, as in the file", player.name)


def _share_out_uuids(
    records: list[PlayerRecord], players: Mapping[str, Player], here: list[Player], deleted: Deleted
) -> None:
    """Remember who is who, whatever they are called later. Each UUID goes to one player, and a
    removed player's to nobody."""
    everyone = dict.fromkeys([*here, *players.values()])
    claims = [
        *((player.uuid, player) for player in everyone),
        *players.items(),
        *((uuid, player) for player in here for uuid in player.uuids),
        *((uuid, players[record.uuid]) for record in records for uuid in record.other_uuids),
    ]
    others = defaultdict(list)
    for uuid, player in dict(reversed(claims)).items():  # The first claim stands.
        if uuid != player.uuid and not deleted.has(Kind.PLAYER, uuid):
            others[player].append(uuid)
    for player in everyone:
        player.other_uuids = " ".join(sorted(others[player]))
