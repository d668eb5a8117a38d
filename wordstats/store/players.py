"""Finding players, putting them in order, and telling namesakes apart."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from operator import attrgetter
from typing import TypeVar

from sqlalchemy import ColumnElement, func, select
from sqlalchemy.orm import Session

from wordstats.common.errors import InputError, NotFoundError
from wordstats.common.files import quoted
from wordstats.common.notices import Notice, Remedy, Step
from wordstats.common.text import listed, some_of
from wordstats.model import Player
from wordstats.rules.alphabet import PLAIN, Alphabet
from wordstats.rules.names import MAX_NAME_LENGTH, clean_name, name_key
from wordstats.rules.settings import READY_MADE
from wordstats.store.database import row_with_id

T = TypeVar("T")

_MOST_LISTED = 20
_NUMBER = re.compile(r"#([0-9]{1,9})")


def all_players(session: Session, *conditions: ColumnElement[bool]) -> list[Player]:
    players = session.scalars(select(Player).where(*conditions).order_by(Player.id))
    return in_name_order(session, players, attrgetter("name"))


def in_name_order(
    session: Session, items: Iterable[T], name_of: Callable[[T], str] = str
) -> list[T]:
    """By the rules of the household's language."""
    from wordstats.rules import name_order

    items = list(items)
    is_plain = all(name_of(item).isascii() for item in items)
    return name_order.in_name_order(items, name_of, PLAIN if is_plain else _own_alphabet(session))


def _own_alphabet(session: Session) -> Alphabet:
    """That of the owner's dictionary, or else of most word lists, or else of this computer.
    English says nothing, since it is the default, and is taught everywhere."""
    import locale

    from wordstats.model.word_list import ListName, StoredList
    from wordstats.rules.languages import LANGUAGES
    from wordstats.store.links import signup_policy

    owner = signup_policy(session).owner or current_player(session)
    dictionary = owner.stored_settings.get("dictionary", "") if owner else ""
    of_lists = select(StoredList.language).join(ListName).group_by(StoredList.language)
    codes = (
        READY_MADE.get(dictionary),
        session.scalar(of_lists.where(ListName.name == dictionary)),
        session.scalar(of_lists.order_by(func.count().desc(), StoredList.language).limit(1)),
        (locale.setlocale(locale.LC_CTYPE) or "").partition("_")[0],
    )
    known = (LANGUAGES[code].alphabet for code in codes if code in LANGUAGES and code != "en")
    return next(known, PLAIN)


def labels(session: Session, *among: ColumnElement[bool]) -> dict[int, str]:
    """What to call each of these players, by id: their name, or where two of them share it, a form
    such as "Sam Lee (4B)", which `find_player` accepts."""
    found: dict[int, str] = {}
    sharing: dict[str, list[int]] = defaultdict(list)
    players = select(Player.id, Player.name, Player.name_key).where(*among)
    for player_id, name, key in session.execute(players):
        found[player_id] = name
        sharing[key].append(player_id)
    namesakes = [ids for ids in sharing.values() if len(ids) > 1]
    tags = _tags(session, [player_id for ids in namesakes for player_id in ids])
    names = {name.casefold() for name in found.values()}
    for ids in namesakes:
        for player_id in ids:
            shared = {tag.casefold() for other in ids if other != player_id for tag in tags[other]}
            forms = (
                f"{found[player_id]} ({t})" for t in tags[player_id] if t.casefold() not in shared
            )
            found[player_id] = next(
                (f for f in forms if f.casefold() not in names), f"#{player_id}"
            )
    return found


def label_of(session: Session, player: Player, *among: ColumnElement[bool]) -> str:
    return labels(session, Player.name_key == player.name_key, *among).get(player.id, player.name)


def how_to_merge(label: str, into: str) -> str:
    dashes = "-- " if label.startswith("-") or into.startswith("-") else ""
    return (
        "If they are one person, merge them under Players, or with: "
        f"wordstats players merge {dashes}{quoted(label)} {quoted(into)}"
    )


def _tags(session: Session, player_ids: Sequence[int]) -> dict[int, list[str]]:
    """What may follow each name in brackets, the most telling first."""
    if not player_ids:
        return {}
    from wordstats.store.groups import group_tags

    names = group_tags(session, Player.id.in_(player_ids))
    return {player_id: [*names.get(player_id, ()), f"#{player_id}"] for player_id in player_ids}


def players_called(session: Session, name: str, *among: ColumnElement[bool]) -> list[Player]:
    """All who have just this name, so it is taken if there are any."""
    key, is_exact = name_key(name), Player.name == clean_name(name)
    called = select(Player).where(is_exact | (Player.name_key == key), *among)
    found = list(session.scalars(called.order_by(Player.id)))
    # The key that another version of Python stored may differ, if the name has a new letter.
    return [player for player in found if player.name_key != key] or found


def players_meant(session: Session, typed: str, *among: ColumnElement[bool]) -> list[Player]:
    """All whom it may mean. It is a name, a label such as "Sam Lee (4B)", or "#" and an id."""
    typed = typed.strip()
    if len(typed) <= MAX_NAME_LENGTH and (called := players_called(session, typed, *among)):
        return called
    if number := _NUMBER.fullmatch(typed):
        return list(session.scalars(select(Player).where(Player.id == int(number[1]), *among)))
    for bracket in re.finditer(r" ?\(", typed[: MAX_NAME_LENGTH + 2] if typed[-1:] == ")" else ""):
        name, tag = typed[: bracket.start()], typed[bracket.end() : -1].strip().casefold()
        called = players_called(session, name, *among) if name else []
        tags = _tags(session, [player.id for player in called])
        tagged = [player for player in called if tag in map(str.casefold, tags[player.id])]
        if tagged or len(called) > 1:  # A mistyped class must not make a third Sam Lee.
            return tagged or called
    return players_called(session, typed, *among)


def find_player(session: Session, name: str, *among: ColumnElement[bool]) -> Player | None:
    """A name that several share is refused. For a guest, `among` is whom they may see."""
    found = players_meant(session, name, *among)
    if len(found) > 1:
        known = labels(session, *among)
        forms = listed([f'"{known[player.id]}"' for player in found], "or")
        raise InputError(f"{len(found)} players are called {found[0].name}. Say which: {forms}.")
    return found[0] if found else None


def player_named(session: Session, name: str, *among: ColumnElement[bool]) -> Player:
    if player := find_player(session, name, *among):
        return player
    names = in_name_order(session, labels(session, *among).values())
    known = "There are no players yet."
    if names:
        known = f"The players are: {some_of(names, _MOST_LISTED)}."
    name = clean_name(name)
    raise NotFoundError(
        f"There is no player called {name}. {known}", Remedy(Step.ADD_PLAYER, name=name)
    )


def player_with_id(session: Session, player_id: int) -> Player:
    return row_with_id(
        session, Player, player_id, Notice("That player has been removed. Choose another.")
    )


def current_player(session: Session) -> Player | None:
    chosen = select(Player).where(Player.chosen_order.is_not(None))
    return session.scalar(chosen.order_by(Player.chosen_order.desc()).limit(1))


def make_current(session: Session, player: Player) -> None:
    player.chosen_order = (session.scalar(select(func.max(Player.chosen_order))) or 0) + 1
