"""Spell, line by line."""

from contextlib import ExitStack, suppress

from wordstats.cli.output import say
from wordstats.cli.plain.terminal import InputEndedError, Terminal, can_draw
from wordstats.common.errors import InputError, MoveError
from wordstats.common.text import listed
from wordstats.drawing.spelling import differences
from wordstats.household.actor import Actor
from wordstats.household.household import Household
from wordstats.play.spelling.handle import SpellingHandle
from wordstats.play.spelling.request import SpellingRequest, lists_on_offer
from wordstats.play.spelling.snapshot import SpellingSnapshot

_QUIT = "/quit"
# The terminal's second screen keeps no history, so a covered word cannot be scrolled back to.
_SECOND_SCREEN, _FIRST_SCREEN = "\x1b[?1049h", "\x1b[?1049l"


def choose_list(
    household: Household, actor: Actor, terminal: Terminal, *, may_ask: bool = True
) -> str:
    names = lists_on_offer(household, actor)
    if len(names) == 1:
        return names[0]
    if not may_ask:
        raise InputError(f"Name the list with --words: {listed(names, 'or')}.")
    if name := terminal.answer(f"Which list: {listed(names, 'or')}? > "):
        return name
    raise InputError(f"Name a list to spell: {listed(names, 'or')}.")


def play_spelling(
    household: Household, actor: Actor, request: SpellingRequest, terminal: Terminal
) -> None:
    session = SpellingHandle.open(household, actor, request)
    now = session.snapshot
    carried_on = ", carried on" if now.tries else ""
    say(f"Spell {now.list_name} for {now.player}{carried_on}. {_QUIT} leaves.")
    with suppress(InputEndedError):
        (_look_cover_write if terminal.interactive else _take_lines)(session, terminal)
    say(session.snapshot.outcome or "Every try is saved. Open the same list to carry on.")


def _take_lines(session: SpellingHandle, terminal: Terminal) -> None:
    """Nothing can be covered in a pipe. Each line that is not empty is one try."""
    while card := session.snapshot.card:
        say(f"{session.snapshot.place}: {card.word}")
        while not (typed := terminal.answer("Write it > ")):
            pass
        if typed == _QUIT:
            return
        say(*_checked(session, typed))


def _look_cover_write(session: SpellingHandle, terminal: Terminal) -> None:
    news: list[str] = []
    while card := session.snapshot.card:
        place, clue = session.snapshot.place, [card.clue] if card.clue else []
        only = [card.reminder] if card.reminder else []
        look = [*news, f"{place}. Look:", "", f"    {card.shown}", "", *only, *clue]
        _ask_alone(terminal, look, "Press Enter to cover it > ")
        write = [f"{place}. It is covered.", *clue]
        typed = _ask_alone(terminal, write, "Write it, or press Enter to look again > ")
        news = [*_checked(session, typed), ""] if typed else []
    say(*news)


def _ask_alone(terminal: Terminal, lines: list[str], prompt: str) -> str:
    """On a screen that has nothing else, and that is wiped afterwards."""
    typed = None
    while typed is None:
        # Left only once, even after Ctrl-Z: each leaving puts the cursor back.
        with ExitStack() as screen:
            _switch_to(_SECOND_SCREEN)
            screen.callback(_switch_to, _FIRST_SCREEN)
            terminal.clear()
            say(*lines)
            typed = terminal.ask(prompt, before_suspending=screen.close)
    if typed == _QUIT:
        raise InputEndedError
    return typed


def _switch_to(screen: str) -> None:
    if can_draw():
        print(screen, end="", flush=True)


def _checked(session: SpellingHandle, typed: str) -> list[str]:
    try:
        return _verdict(session.answer(typed, session.snapshot.tries))
    except MoveError as error:
        return [str(error)]


def _verdict(now: SpellingSnapshot) -> list[str]:
    if now.last is None or now.last.is_right:
        return [now.verdict]
    return [now.verdict, *(f"  {line}".rstrip() for line in differences(now.last)), now.advice]
