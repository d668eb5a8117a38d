"""Looking words up, stored lists and house rules."""

from typing import Any

from fastapi import APIRouter

from wordstats.household.house_rules import make_rules
from wordstats.household.word_lists import WordLists
from wordstats.play.word_game.handle import WordGame
from wordstats.web.context import Body, Caller

router = APIRouter(prefix="/api", tags=["words"])


class Rule(Body):
    word: str
    allow: bool | None
    everyone: bool = False


@router.get("/define")
def define(call: Caller, word: str, game: int | None = None) -> dict[str, Any]:
    """One entry of `wordstats define --json`, from that game's dictionary or the English one."""
    household, only_for = call.household, call.only_for
    if game is None:
        return household.library.look_up(word)._asdict()
    return WordGame(household, game, only_for=only_for).dictionary.look_up(word)._asdict()


@router.get("/lists")
def stored_lists(call: Caller) -> list[dict[str, Any]]:
    """Each has `name`, `words` (a count) and `language`. They are added on the command line."""
    call.player()
    return [info._asdict() for info in WordLists(call.household).all()]


@router.post("/house-rules")
def make_rule(call: Caller, rule: Rule) -> dict[str, str]:
    """Allow a word, block it, or with null forget it. `everyone` is for the owner."""
    if rule.everyone:
        call.check_owner()
    player_id = None if rule.everyone else call.player().id
    return {"message": make_rules(call.household, player_id, [rule.word], rule.allow)}
