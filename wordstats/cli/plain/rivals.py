"""Asking whom to play, or on whose board. Each gives None if the player goes back."""

from wordstats.cli.output import say
from wordstats.cli.plain.terminal import Terminal
from wordstats.household.actor import Actor
from wordstats.household.household import Household
from wordstats.play.word_game.display import COMPUTERS_LEVELS, NOBODY_TO_RACE
from wordstats.play.word_game.request import GameRequest
from wordstats.play.word_game.rivals import races_for
from wordstats.rules.postcard import POSTCARD_START
from wordstats.rules.rivals import COMPUTER, EVEN
from wordstats.rules.share_code import LABEL
from wordstats.text import listed


def ask_level(terminal: Terminal) -> GameRequest:
    say(*(f"{level.capitalize()}. {about}" for level, about in COMPUTERS_LEVELS.items()))
    level = terminal.answer(f"Level, {listed(list(COMPUTERS_LEVELS), 'or')} [{EVEN}] > ")
    return GameRequest(vs=COMPUTER, level=level or EVEN)


def ask_whom_to_race(household: Household, actor: Actor, terminal: Terminal) -> GameRequest | None:
    if not (offers := races_for(household, actor)):
        say(NOBODY_TO_RACE)
        return None
    say(*(f"{offer.player} has {offer.line}" for offer in offers))
    name = terminal.answer("Type a name, or press Enter to go back > ")
    return GameRequest(vs=name) if name else None


def ask_code(terminal: Terminal) -> GameRequest | None:
    """A pasted result arrives a line at a time, and its code is on the last."""
    line = terminal.answer("Type a code or paste a whole result, or press Enter to go back > ")
    if POSTCARD_START in line:
        while line and LABEL not in line:
            line = terminal.answer("")
        if not line:
            say("That result has no code. Ask for all of it again.")
    return GameRequest(code=line) if line else None
