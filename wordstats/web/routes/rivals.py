"""Who there is to play against."""

from typing import Any

from fastapi import APIRouter

from wordstats.play.word_game.display import COMPUTERS_LEVELS, NOBODY_TO_RACE
from wordstats.play.word_game.rivals import races_for
from wordstats.rules.rivals import EVEN
from wordstats.web.context import Context

router = APIRouter(prefix="/api/rivals", tags=["word game"])


@router.get("")
def read_rivals(context: Context) -> dict[str, Any]:
    """The computer's `levels`, and `races`: each `player` who has `boards` that are new to you.
    To play one, start a game with `vs`, and for the computer a `level`."""
    races = [
        {"player": offer.player, "boards": offer.boards, "line": offer.line}
        for offer in races_for(context.household, context.actor)
    ]
    return {
        "levels": [{"name": name, "help": text} for name, text in COMPUTERS_LEVELS.items()],
        "default_level": EVEN,
        "races": races,
        "nobody_to_race": NOBODY_TO_RACE,
    }
