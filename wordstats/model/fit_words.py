"""Whether text that somebody typed, or that was stored, may be shown."""

import re

from wordstats.lexicon.dictionary import Dictionary
from wordstats.lexicon.library import Library
from wordstats.lexicon.unfit import ENGLISH_CODE, unfit_words
from wordstats.rules.alphabet import Alphabet
from wordstats.rules.languages import ENGLISH_ALPHABET, alphabet_of
from wordstats.rules.settings import CHILD, ENGLISH, READY_MADE

_NAMES = {ENGLISH_CODE: ENGLISH} | {code: name for name, code in READY_MADE.items()}


def may_repeat(dictionary: Dictionary, text: str) -> bool:
    """A child is shown no grown-up word of the dictionary's language, and no English one unless
    it has been read as an innocent word of that language, or picked for this list. House rules
    make no difference."""
    if dictionary.vocabulary != CHILD:
        return True
    english = unfit_words(ENGLISH_CODE).for_a_child
    doubtful = (
        dictionary.alphabet.fold(word)
        for word in re.findall(r"[^\W\d_]+", text)
        if ENGLISH_ALPHABET.fold(word) in english
    )
    return dictionary.may_show_all(text) and all(
        dictionary.was_picked(word)
        or (word in dictionary.lexicon() and dictionary.may_suggest(word))
        for word in doubtful
    )


def may_repeat_from(library: Library, words: Dictionary, text: str) -> bool:
    """For text that goes with a list: an entry, a clue, or a try at one of its words."""
    if words.vocabulary != CHILD:
        return True
    others = (
        w for w in re.findall(r"[^\W\d_]+", text) if not words.was_picked(words.alphabet.fold(w))
    )
    return may_repeat_in(library, words.alphabet, CHILD, " ".join(others))


def may_take_on_trust(vocabulary: str, text: str) -> bool:
    """For text that no dictionary checks, and so may be in any language, or spelt any way."""
    if vocabulary != CHILD:
        return True
    from wordstats.lexicon.obscenity import is_obscene

    return not is_obscene(text)


def may_repeat_in(library: Library, alphabet: Alphabet, vocabulary: str, text: str) -> bool:
    """For a game that has only an alphabet. Nothing is known of a language that is not bundled."""
    if vocabulary != CHILD or (name := _NAMES.get(alphabet.language or ENGLISH_CODE)) is None:
        return True
    return may_repeat(library.dictionary(name, vocabulary=vocabulary), text)


def may_set_as_secret(library: Library, alphabet: Alphabet, vocabulary: str, text: str) -> bool:
    """Whoever types a secret may use any language, so only a vetted word is taken as innocent."""
    if vocabulary != CHILD:
        return True
    own = library.dictionary(_NAMES.get(alphabet.language or ENGLISH_CODE, ENGLISH))
    others = [word for word in text.split() if not own.is_vetted(own.alphabet.fold(word))]
    is_decent = may_take_on_trust(vocabulary, " ".join(others))
    return is_decent and may_repeat_in(library, alphabet, vocabulary, text)


def may_bring_up(dictionary: Dictionary, word: str, *, is_listed: bool = False) -> bool:
    """A stored target may have been found unfit since. One from a player's own list is their
    choice, and is held back only from a child, if the list is too long to have been read."""
    is_chosen = is_listed or dictionary.word_list is not None
    return dictionary.may_show(word) if is_chosen else dictionary.may_suggest(word)


def suits_every_language(vocabulary: str, word: str) -> bool:
    """For a word that could be of any language."""
    return vocabulary != CHILD or not any(
        alphabet_of(code).fold(word) in unfit_words(code).for_a_child for code in _NAMES
    )


def may_list(library: Library, vocabulary: str, word: str, language: str | None) -> bool:
    """For a word that anyone may have typed. One that is grown-up in any language is shown to a
    child only if it is common and innocent in its own, as English "bite" is."""
    if suits_every_language(vocabulary, word):
        return True
    if language not in _NAMES:
        return False
    own = library.dictionary(_NAMES[language])
    return own.look_up(word).common and may_repeat(own.suited_to(vocabulary), word)
