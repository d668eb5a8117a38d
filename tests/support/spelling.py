"""Lists to spell, and pupils who spell them."""

from wordstats.household.actor import OWNER, Actor
from wordstats.household.word_lists import WordLists
from wordstats.lexicon.word_list import Item, WordList
from wordstats.play.spelling.handle import SpellingHandle
from wordstats.play.spelling.request import SpellingRequest
from wordstats.rules.languages import alphabet_of


def add_list(household, name, words, language=None):
    """`words` are parted by spaces, or are a mapping of each to its sentence."""
    alphabet = alphabet_of(language)
    sentences = dict.fromkeys(words.split(), "") if isinstance(words, str) else words
    items = [
        Item(alphabet.fold(word), True, "" if alphabet.fold(word) == word else word, sentence)
        for word, sentence in sentences.items()
    ]
    WordLists(household, OWNER).add(name, WordList.of(sorted(items), alphabet), replace=True)


def spell(household, player, name, tries="", every_word=False):
    actor = Actor.owner(player.id)
    request = SpellingRequest.for_list(household, actor, name, every_word)
    session = SpellingHandle.open(household, actor, request)
    for typed in tries.split():
        session.answer(typed, session.snapshot.tries)
    return session
