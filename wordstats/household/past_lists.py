"""A list to look back on, whether or not it is still stored."""

from wordstats.common.text import is_printable
from wordstats.household.actor import Actor
from wordstats.household.household import Household
from wordstats.household.word_lists import WordLists
from wordstats.lexicon.dictionary import Dictionary
from wordstats.lexicon.word_list import Item, WordList
from wordstats.rules.alphabet import PLAIN
from wordstats.statistics.spelling import ListTries


def list_to_review(household: Household, actor: Actor, name: str) -> Dictionary:
    """One that has been removed has the words that were tried, as far as the actor may know."""
    lists, whose = WordLists(household, actor), None if actor.is_owner else actor.own_id()
    is_gone = is_printable(name) and all(info.name != name.lower() for info in lists.all())
    tried = is_gone and ListTries(household.db, name.lower(), PLAIN, whose).words
    if not tried:
        return lists.dictionary(name)
    # Unfolded, so that "resume" and "résumé" stay apart. No board is dealt from these.
    items = sorted(Item(word, True, "", "") for word in tried)
    return household.library.dictionary(name.lower(), WordList.of(items, PLAIN))
