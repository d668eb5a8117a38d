"""What there is to do. Every front end draws its menu from here."""

from collections.abc import Callable, Container, Mapping
from dataclasses import dataclass, field, replace
from enum import StrEnum
from itertools import chain, repeat
from typing import Any, NamedTuple

from wordstats.common.errors import InputError, MoveError
from wordstats.common.notices import Remedy, Step
from wordstats.common.text import some_of
from wordstats.household.actor import Actor
from wordstats.household.household import Household
from wordstats.household.overdue import settle_overdue
from wordstats.household.word_lists import WordLists
from wordstats.play.turns.display import headline
from wordstats.play.turns.handle import RoundHandle
from wordstats.play.word_game.daily import daily_status
from wordstats.play.word_game.handle import WordGame
from wordstats.play.word_game.request import GameRequest
from wordstats.play.word_game.rivals import races_for
from wordstats.rules.skills import WEAKEST


class Destination(StrEnum):
    """A front end offers the items whose kind it can open."""

    WORD_GAME = "word_game"
    UNFINISHED = "unfinished"
    DAILY_RESULT = "daily_result"  # Today's board is done: the result, and a replay on offer.
    CALENDAR = "calendar"
    COMPUTER = "computer"  # Its level is asked first.
    RACE = "race"
    CODE = "code"
    TURNS = "turns"
    GUESSING = "guessing"
    OXO = "oxo"
    SPELLING = "spelling"  # With no `words`, this week's list or a choice.
    THIS_WEEK = "this_week"  # A choice of what `activities_on` gives.
    LIST_BOARD = "list_board"  # With no `words`, a choice of list and of what to do with it.
    MATCH = "match"
    INVITATION = "invitation"  # In a terminal, it starts the server first.
    STATISTICS = "statistics"
    SETTINGS = "settings"
    PLAYERS = "players"
    LINKS = "links"
    CLASS = "class"
    LISTS = "lists"
    SET_WORK = "set_work"
    DATA = "data"
    EXIT = "exit"


@dataclass(frozen=True)
class MenuItem:
    label: str
    hint: str
    opens: Destination
    key: str | None = None  # Its shortcut in the app.
    request: Mapping[str, Any] = field(default_factory=dict)  # The options of what it opens.
    for_owner: bool = False
    status: str = ""  # The hint's news in a few words, where only the label has room.


class MenuGroup(NamedTuple):
    title: str  # Empty for the first, which stands apart.
    items: list[MenuItem]


_NAMES_SHOWN = 3
_RESUME = MenuItem("Resume the unfinished game", "", Destination.UNFINISHED, "r")
_DAILY = MenuItem(
    "Daily board",
    "The same for everyone today.",
    Destination.WORD_GAME,
    "d",
    request={"daily": True},
)
_RACE = MenuItem(
    "Race someone", "Their recorded game, on a board new to you.", Destination.RACE, "g"
)
_TURNS = MenuItem("Take turns", "Two to six people, on this device.", Destination.TURNS, "t")
_THIS_WEEK = MenuItem("This week", "Spell its words, or play them.", Destination.THIS_WEEK)
_A_LIST = MenuItem("Play a list", "Its board, with clues, or Hangman.", Destination.LIST_BOARD, "b")
_MENU = {
    "": [
        MenuItem("Play", "Find words before the clock runs out.", Destination.WORD_GAME, "p"),
        MenuItem("View statistics", "Your scores and your words.", Destination.STATISTICS, "v"),
        MenuItem("Adjust settings", "Time, size and letters.", Destination.SETTINGS, "s"),
        _RESUME,
    ],
    "Today's board": [
        _DAILY,
        MenuItem("Earlier boards", "Any day's, from a calendar.", Destination.CALENDAR, "e"),
    ],
    "Play someone": [
        MenuItem("Play the computer", "As good as you are, or choose.", Destination.COMPUTER, "c"),
        _RACE,
        MenuItem("Enter a code", "A board that someone shared.", Destination.CODE, "o"),
        _TURNS,
        MenuItem("Host a match", "One board and one clock for everyone.", Destination.MATCH),
        MenuItem(
            "Let phones in",
            "A QR code for everyone in the room.",
            Destination.INVITATION,
            "j",
            for_owner=True,
        ),
    ],
    "Get better": [
        MenuItem(
            "Drill",
            "A short game for your weakest skill.",
            Destination.WORD_GAME,
            "i",
            request={"drill": WEAKEST},
        ),
        MenuItem(
            "Practise missed words",
            "A board that hides them.",
            Destination.WORD_GAME,
            "m",
            request={"practice": True},
        ),
        MenuItem(
            "Untimed game",
            "No clock, and hints if you ask.",
            Destination.WORD_GAME,
            "u",
            request={"untimed": True},
        ),
        MenuItem("Spell", "A list's words: look, cover, write.", Destination.SPELLING, "l"),
        _A_LIST,
    ],
    "More games": [
        MenuItem(
            "Apples",
            "Guess the word before the apples fall.",
            Destination.GUESSING,
            "a",
            request={"look": "apples"},
        ),
        MenuItem(
            "Hangman",
            "Guess the word within six misses.",
            Destination.GUESSING,
            "h",
            request={"look": "hangman"},
        ),
        MenuItem("Noughts and Crosses", "A friend or the computer.", Destination.OXO, "n"),
    ],
    "Players": [
        MenuItem(
            "Switch player", "Choose who is playing, or add someone.", Destination.PLAYERS, "w"
        ),
        MenuItem("Players and links", "Who is let in.", Destination.LINKS, for_owner=True),
        MenuItem("Your class", "Paste names, and print cards.", Destination.CLASS, for_owner=True),
        MenuItem("Word lists", "Add this week's spellings.", Destination.LISTS, for_owner=True),
        MenuItem("Set work", "Plan lists, and give tests.", Destination.SET_WORK, for_owner=True),
        MenuItem("Your data", "Undo, back up, export, import.", Destination.DATA, for_owner=True),
        MenuItem("Quit", "Everything is already saved.", Destination.EXIT, "q"),
    ],
}


def menu_for(
    household: Household, actor: Actor, can_open: Container[Destination]
) -> list[MenuGroup]:
    actor.check_is_in()
    groups = []
    for title, items in _MENU.items():
        offered = [
            *(() if title else this_weeks_lists(household, actor)),
            *(_as_things_stand(household, actor, item) for item in items),
        ]
        allowed = [item for item in offered if item and (actor.is_owner or not item.for_owner)]
        groups.append(MenuGroup(title, [item for item in allowed if item.opens in can_open]))
    return [group for group in groups if group.items]


def this_weeks_lists(household: Household, actor: Actor) -> list[MenuItem]:
    """A pupil has one from each of their groups."""
    names = WordLists(household, actor).set_now()
    keys = chain("k23456789", repeat(None))
    return [
        replace(_THIS_WEEK, label=f"This week: {name}", key=key, request={"words": name})
        for name, key in zip(names, keys, strict=False)
    ]


def activities_on(name: str, can_open: Container[Destination]) -> list[MenuItem]:
    """What a player can do with a stored list."""
    words = {"words": name}
    hangman = {"look": "hangman", **words}
    items = [
        MenuItem("Spell", "Look, cover, write.", Destination.SPELLING, request=words),
        MenuItem(
            "Board", "Find the words, from their clues.", Destination.LIST_BOARD, request=words
        ),
        MenuItem("Hangman", "Guess one of the words.", Destination.GUESSING, request=hangman),
    ]
    return [item for item in items if item.opens in can_open]


def lists_to_play(household: Household, actor: Actor) -> list[str]:
    """This week's come first."""
    lists = WordLists(household, actor)
    this_week = lists.set_now()
    if not (names := [info.name for info in lists.all()]):
        raise InputError("There are no word lists now.", Remedy(Step.ADD_LIST))
    return sorted(names, key=lambda name: name not in this_week)


def board_of(household: Household, actor: Actor, name: str) -> GameRequest:
    """From a menu, a list's board has no clock, so that there are hints."""
    return GameRequest(words=WordLists(household, actor).dictionary(name), untimed=True)


def _as_things_stand(household: Household, actor: Actor, item: MenuItem) -> MenuItem | None:
    if item is _A_LIST:
        return item if WordLists(household, actor).all() else None
    if item is _RESUME:
        return _unless_put_away(_resume, household, actor)
    if item is _DAILY and actor.player_id:
        daily = daily_status(household, actor)
        if daily.is_done:
            return replace(
                item, hint=daily.line, opens=Destination.DAILY_RESULT, status=daily.brief
            )
        return replace(item, hint=daily.line, status=daily.brief)
    if item is _RACE and actor.player_id and (offers := races_for(household, actor)):
        status = f"{sum(offer.boards for offer in offers)} to race"
        hint = f"{status}, from {some_of([offer.player for offer in offers], _NAMES_SHOWN)}."
        return replace(item, hint=hint, status=status)
    if item is _TURNS and actor.player_id:
        return _unless_put_away(_resume_round, household, actor) or item
    return item


def _unless_put_away(
    item: Callable[[Household, Actor], MenuItem | None], household: Household, actor: Actor
) -> MenuItem | None:
    """A game on a list cannot be opened during a test on its words."""
    try:
        return item(household, actor)
    except MoveError:
        return None


def _resume_round(household: Household, actor: Actor) -> MenuItem | None:
    played = RoundHandle.unfinished(household, actor)
    if played is None:
        return None
    hint = f"Next is {headline(played.snapshot)}."
    return replace(_TURNS, label="Resume the round", hint=hint, request={"round_id": played.id})


def _resume(household: Household, actor: Actor) -> MenuItem | None:
    settle_overdue(household)
    game = WordGame.latest_unfinished(household, actor) if actor.player_id else None
    if game is None:
        return None
    hint = f"{game.snapshot.name}, with a score of {game.snapshot.score} so far."
    return replace(_RESUME, hint=hint, request={"game_id": game.id})
