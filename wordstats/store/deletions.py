"""Remembering what was deleted. Each `remember_` is called just before the rows go.

What is here outranks a deletion of it, so one that is out of date does no harm.
"""

import hashlib
from collections import defaultdict
from collections.abc import Iterable
from datetime import date
from typing import TYPE_CHECKING

from sqlalchemy import Connection, delete, event, func, insert, inspect, select
from sqlalchemy.orm import Session

from wordstats.common.batches import batches
from wordstats.model import Game, Player
from wordstats.model.deletion import Deletion, Kind
from wordstats.model.word_list import HouseRule, ListName
from wordstats.store.families import family_in, family_of

if TYPE_CHECKING:
    from wordstats.model.assignment import Assignment
    from wordstats.model.group import Group, Membership
    from wordstats.model.oxo import OxoGame

_BATCH = 500
_UUID_LENGTH = 36


def remember(connection: Connection, kind: Kind, keys: Iterable[str]) -> None:
    for batch in batches(sorted(set(keys)), _BATCH):
        known = select(Deletion.key).where(Deletion.kind == kind, Deletion.key.in_(batch))
        if new := set(batch).difference(connection.scalars(known)):
            connection.execute(insert(Deletion), [{"kind": kind, "key": key} for key in new])


def forget(connection: Connection, kind: Kind, keys: Iterable[str]) -> None:
    for batch in batches(keys, _BATCH):
        connection.execute(delete(Deletion).where(Deletion.kind == kind, Deletion.key.in_(batch)))


def remember_player(session: Session, player: Player) -> None:
    """With all that they played, which another computer may have under someone else."""
    from wordstats.model.guessing import GuessingGame
    from wordstats.model.oxo import OxoGame, OxoSeat
    from wordstats.model.spelling import SpellingTry

    theirs = OxoGame.seats.any(OxoSeat.player_id == player.id)
    shared = OxoGame.seats.any(OxoSeat.player_id != player.id)
    played = {
        Kind.GAME: select(family_in(Game.uuid)).where(Game.player_id == player.id),
        Kind.GUESSING_GAME: select(family_in(GuessingGame.uuid)).where(
            GuessingGame.player_id == player.id
        ),
        Kind.OXO_GAME: select(family_in(OxoGame.uuid)).where(theirs, ~shared),
        Kind.SPELLING_TRY: select(SpellingTry.uuid).where(SpellingTry.player_id == player.id),
    }
    connection = session.connection()
    for kind, keys in played.items():
        remember(connection, kind, session.scalars(keys).all())
    remember(connection, Kind.PLAYER, player.uuids)
    forget(connection, Kind.MERGE, player.uuids)
    # A word can be guessed from its digest, so the rules that they forgot go with them.
    for uuid in player.uuids:
        rules = delete(Deletion).filter_by(kind=Kind.HOUSE_RULE)
        connection.execute(rules.where(Deletion.key.startswith(uuid)))


def remember_merge(session: Session, old: Player, kept: Player) -> None:
    remember(session.connection(), Kind.MERGE, old.uuids | kept.uuids)


def remember_game(session: Session, game: Game) -> None:
    remember(session.connection(), Kind.GAME, [family_of(game.uuid)])


def remember_oxo_game(session: Session, game: "OxoGame") -> None:
    remember(session.connection(), Kind.OXO_GAME, [family_of(game.uuid)])


def remember_group(session: Session, group: "Group") -> None:
    remember(session.connection(), Kind.GROUP, _with_aliases(session, group.uuid))


def remember_work(session: Session, work: "Assignment") -> None:
    remember(session.connection(), Kind.WORK, _with_aliases(session, work.uuid))


def remember_stays(session: Session, group: "Group", stays: Iterable["Membership"]) -> None:
    for stay in list(stays):
        keys = dated(_uuids_of_stay(session, group, stay), stay.joined_on)
        _remember_again(session, Kind.MEMBERSHIP, keys)


def remember_ending(session: Session, uuid: str, day: date | None) -> None:
    """The archiving of a group, or the stopping of set work, which is being taken back."""
    _remember_again(session, Kind.ENDING, dated(_with_aliases(session, uuid), day))


def remember_leaving(session: Session, group: "Group", stay: "Membership") -> None:
    """It is being taken back."""
    keys = dated(_uuids_of_stay(session, group, stay), stay.left_on)
    _remember_again(session, Kind.ENDING, keys)


def _remember_again(session: Session, kind: Kind, keys: Iterable[str]) -> None:
    for key in keys:
        times = select(func.count()).where(Deletion.kind == kind, Deletion.key.startswith(key))
        remember(session.connection(), kind, [f"{key}-{session.scalar(times)}"])


def uncounted(keys: Iterable[str]) -> set[str]:
    return {key.rpartition("-")[0] for key in keys}


def _uuids_of_stay(session: Session, group: "Group", stay: "Membership") -> list[str]:
    return paired(_with_aliases(session, group.uuid), session.get_one(Player, stay.player_id))


def paired(group_uuids: Iterable[str], player: Player) -> list[str]:
    return [f"{group}-{uuid}" for group in group_uuids for uuid in player.uuids]


def dated(keys: Iterable[str], day: date | None) -> list[str]:
    return [f"{key}-{day}" for key in keys if day]


def remember_aliases(session: Session, uuid: str, others: Iterable[str]) -> None:
    """A group, or set work, that was made on two computers has a UUID from each."""
    remember(session.connection(), Kind.ALIAS, (f"{uuid}-{o}" for o in others if o != uuid))


def aliases(session: Session) -> defaultdict[str, list[str]]:
    found = defaultdict(list)
    for key in session.scalars(select(Deletion.key).filter_by(kind=Kind.ALIAS).order_by("key")):
        found[key[:_UUID_LENGTH]].append(key[_UUID_LENGTH + 1 :])
    return found


def _with_aliases(session: Session, uuid: str) -> list[str]:
    return [uuid, *aliases(session)[uuid]]


def remember_list(session: Session, name: ListName) -> None:
    remember(session.connection(), Kind.WORD_LIST, [name.digest])


@event.listens_for(ListName, "after_insert")
@event.listens_for(ListName, "after_update")
def _follow_list(_mapper: object, connection: Connection, name: ListName) -> None:
    """Words that lose their name to an edit are deleted too. Those that gain one are back."""
    digests = inspect(name).attrs.digest.history
    remember(connection, Kind.WORD_LIST, digests.deleted)
    forget(connection, Kind.WORD_LIST, digests.added)


def rule_keys(player: Player | None, word: str, language: str | None, allowed: bool) -> list[str]:
    """One for each UUID of the player's, so that a merge leaves a forgotten rule forgotten."""
    digest = hashlib.sha256(f"{word} {language} {allowed}".encode()).hexdigest()
    return [f"{uuid}-{digest}" for uuid in player.uuids] if player else [digest]


def remember_rules(
    session: Session, player_id: int | None, old: Iterable[HouseRule], new: Iterable[HouseRule]
) -> None:
    """The old ones are going, and the new ones are being made."""
    player = session.get(Player, player_id) if player_id else None

    def keys(rules: Iterable[HouseRule]) -> list[str]:
        return [key for r in rules for key in rule_keys(player, r.word, r.language, r.allowed)]

    remember(session.connection(), Kind.HOUSE_RULE, keys(old))
    forget(session.connection(), Kind.HOUSE_RULE, keys(new))
