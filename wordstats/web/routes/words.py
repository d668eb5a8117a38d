"""Looking words up, and house rules."""

from typing import Annotated

from fastapi import APIRouter

from wordstats.common.json_objects import Inline
from wordstats.household.house_rules import (
    Language,
    LanguageRuling,
    Ruling,
    make_rules,
    rules_by_language,
    rules_of,
)
from wordstats.household.look_up import look_up
from wordstats.household.players import Players
from wordstats.lexicon.dictionary import Lookup
from wordstats.play.word_game.handle import WordGame
from wordstats.rules.settings import DEFAULT_SETTINGS
from wordstats.web.context import Body, Context, RequestContext
from wordstats.web.replies import Reply

router = APIRouter(prefix="/api", tags=["words"])


class Rule(Body):
    word: str
    allow: bool | None
    everyone: bool = False
    language: str | None = None
    game: int | None = None


class Definition(Reply):
    entry: Annotated[Lookup, Inline()]
    no_definition: str


class HouseRules(Reply):
    own: Ruling
    everyone: Ruling
    own_by_language: list[LanguageRuling]
    everyone_by_language: list[LanguageRuling]


class Message(Reply):
    message: str


@router.get("/define")
def define(context: Context, word: str, game: int | None = None) -> Definition:
    """What a word means, and whether it counts, by that game's dictionary or else by the
    player's language. `no_definition` is what to say if it has none."""
    household = context.household
    context.actor.check_is_in()
    if game is None:
        me = context.actor.player_id
        settings = (
            Players(household, context.actor).with_id(me).settings if me else DEFAULT_SETTINGS
        )
        dictionary = context.profiles.language_of(settings)
        entry = look_up(dictionary, word)
    else:
        played = WordGame(household, context.actor, game)
        entry, dictionary = played.look_up(word), played.dictionary
    return Definition(entry, dictionary.no_definition)


@router.get("/house-rules")
def read_rules(
    context: Context, language: str | None = None, game: int | None = None
) -> HouseRules:
    """The player's `own` and `everyone`'s, each with the words `allowed` and `blocked`, and the
    same by language. With a `language` or a `game`, only those that apply in that language."""
    household, actor, only = context.household, context.actor, _language(context, language, game)
    return HouseRules(
        own=rules_of(household, actor, language=only),
        everyone=rules_of(household, actor, everyone=True, language=only),
        own_by_language=rules_by_language(household, actor, language=only),
        everyone_by_language=rules_by_language(household, actor, everyone=True, language=only),
    )


@router.post("/house-rules")
def make_rule(context: Context, rule: Rule) -> Message:
    """Allow a word, block it, or with null forget it. `everyone` is for the owner. The rule is
    for `language` (a code, or `all`), or else for that of `game`, or else for the player's."""
    message = make_rules(
        context.household,
        context.actor,
        [rule.word],
        rule.allow,
        everyone=rule.everyone,
        language=_language(context, rule.language, rule.game),
    )
    return Message(message)


def _language(context: RequestContext, named: str | None, game: int | None) -> Language | None:
    if named is not None or game is None:
        return named
    return WordGame(context.household, context.actor, game).dictionary.alphabet
