"""Words that a player, or the whole household, allows or blocks."""

from collections.abc import Iterable
from typing import NamedTuple

from sqlalchemy import select
from sqlalchemy.orm import Session

from wordstats.common.errors import InputError
from wordstats.common.notices import Remedy, Step
from wordstats.common.text import listed, shown
from wordstats.household.actor import Actor
from wordstats.household.household import Household
from wordstats.household.players import Players
from wordstats.model.fit_words import may_repeat, suits_every_language
from wordstats.model.word_list import HouseRule
from wordstats.rules.alphabet import PLAIN, Alphabet
from wordstats.rules.judging import clean_word
from wordstats.store.players import current_player, player_named

MAX_RULES = 2000  # Each game keeps a copy of those that it was played under.


class Ruling(NamedTuple):
    allowed: list[str]
    blocked: list[str]


def make_rules(
    household: Household,
    actor: Actor,
    words: Iterable[str],
    allowed: bool | None,
    *,
    everyone: bool = False,
) -> str:
    """Allow words, block them, or with None forget them: for the actor, or for everyone."""
    if everyone:
        actor.check_owner()
    player_id = None if everyone else actor.own_id()
    alphabet = _alphabet_in_use(household, actor)
    cleaned = list(dict.fromkeys(clean_word(word, alphabet) for word in words))
    if allowed and not everyone:
        _check_could_score(Players(household, actor), cleaned)
    with household.db.writing() as session:
        rules = _rules(session, player_id)
        for word in cleaned:
            if old := rules.pop(word, None):
                session.delete(old)
            if allowed is not None:
                rules[word] = HouseRule(player_id=player_id, word=word, allowed=allowed)
                session.add(rules[word])
        if len(rules) > MAX_RULES:
            raise InputError(
                f"That is over {MAX_RULES:,} house rules: use a word list.", Remedy(Step.ADD_LIST)
            )
    verb = "No rule for" if allowed is None else "Allowed" if allowed else "Blocked"
    return f"{verb} {shown(listed(cleaned), 200)}, from the next game."


def rules_of(household: Household, actor: Actor, *, everyone: bool = False) -> Ruling:
    """A child is not shown the grown-up words among them, which is what most blocked ones are."""
    vocabulary = Players(household, actor).vocabulary()
    player_id = None if everyone else actor.own_id()
    with household.db.reading() as session:
        rules = _rules(session, player_id)
    fit = (word for word in rules if suits_every_language(vocabulary, word))
    return _ruling({word: rules[word].allowed for word in fit})


def rules_binding(
    household: Household, actor: Actor, name: str | None, alphabet: Alphabet
) -> Ruling:
    """Those in force for a player; by default the current one."""
    actor.check_owner()
    with household.db.reading() as session:
        player = current_player(session) if name is None else player_named(session, name)
        return rules_in_force(session, player.id if player else None, alphabet)


def rules_in_force(session: Session, player_id: int | None, alphabet: Alphabet) -> Ruling:
    """Everyone's, and over them the player's own."""
    rules = [
        *_rules(session, None).values(),
        *(_rules(session, player_id).values() if player_id else ()),
    ]
    return _ruling({alphabet.fold(rule.word): rule.allowed for rule in rules})


def _check_could_score(players: Players, words: list[str]) -> None:
    if not may_repeat(players.dictionary_of(players.own().settings), " ".join(words)):
        raise InputError("A house rule cannot allow that in a child's games.")


def _alphabet_in_use(household: Household, actor: Actor) -> Alphabet:
    """It says what a capital stands for: in Turkish, I is not i."""
    if actor.player_id is None:
        return PLAIN
    players = Players(household, actor)
    return players.dictionary_of(players.own().settings).alphabet


def _rules(session: Session, player_id: int | None) -> dict[str, HouseRule]:
    rules = session.scalars(select(HouseRule).filter_by(player_id=player_id).order_by(HouseRule.id))
    return {rule.word: rule for rule in rules}


def _ruling(verdicts: dict[str, bool]) -> Ruling:
    words = sorted(verdicts)
    return Ruling([w for w in words if verdicts[w]], [w for w in words if not verdicts[w]])
