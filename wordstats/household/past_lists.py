"""A list to look back on, whether or not it is still stored."""

from wordstats.errors import NotFoundError
from wordstats.household.actor import Actor
from wordstats.household.household import Household
from wordstats.household.word_lists import WordLists
from wordstats.lexicon.dictionary import Dictionary
from wordstats.lexicon.word_list import Item, WordList
from wordstats.rules.languages import alphabet_of
from wordstats.statistics.spelling import ListTries
from wordstats.text import is_printable


def list_to_review(household: Household, actor: Actor, name: str) -> Dictionary:
    """One that has been removed has the words that were tried, as far as the actor may know."""
    try:
        return WordLists(household, actor).dictionary(name)
    except NotFoundError:
        alphabet, whose = alphabet_of(None), None if actor.is_owner else actor.own_id()
        tried = is_printable(name) and ListTries(household.db, name.lower(), alphabet, whose).words
        if not tried:
            raise
    # Unfolded, so that "resume" and "résumé" stay apart. No board is dealt from these.
    items = sorted(Item(word, True, "", "") for word in tried)
    return household.library.dictionary(name.lower(), WordList.of(items, alphabet))
