"""A hint helps, but gives nothing away and offends nobody."""

import re

import pytest

from tests.support.list_boards import stored_list
from wordstats.lexicon import english
from wordstats.lexicon.english import WordFlag
from wordstats.lexicon.hints import hints_from

INDECENT = re.compile(
    r"\b(sexy|sexually|sexual (desire|act|int|rel|imp|pl)|prostitut|promiscu|erotic|lewd|lustful"
    r"|genital|copulat|derogatory|offensive term|(ugly|stupid|unattractive) (wo)?man\b)"
)


@pytest.fixture(scope="module")
def every_hint(library):
    secrets = [
        e.word for e in english.entries() if {WordFlag.SECRET, WordFlag.CHILD_SECRET} & set(e.flags)
    ]
    return {word: hints_from(word, library.definitions.decent(word)) for word in secrets}


@pytest.mark.parametrize(
    ("secret", "sense", "hint"),
    [
        ("bake", "verb: Bake, as a baker; unbaked bread", "(verb) ___, as a ___r; un___d bread"),
        ("mainland", "noun: the main land mass", "(noun) the … … mass"),
        ("hardback", "adjective: with a hard back or cover", "(adjective) with a … … or cover"),
        ("noun", "noun: a naming word", "a naming word"),
        ("untie", "verb: loosen what was tied", "(verb) loosen what was …"),
        ("strength", "noun: how strong you are", "(noun) how … you are"),
        ("geese", "(goose) noun: a goose honks", "(noun, plural) a … honks"),
        ("ice cream", "Cream, frozen like ice", "…, frozen like …"),
        ("co-operate", "We co-operate at work.", "We ___ at work."),
        ("couldn't", "I couldn\u2019t, so don't ask.", "I ___, so don't ask."),
        ("it's", "It's cold, so it froze.", "___ cold, so it froze."),
        ("éclair", "an Eclair has cream in it", "an ___ has cream in it"),
        ("theatre", "noun: the place for plays", "(noun) the place for plays"),
        ("happy", "I am happy. Unhappy is the opposite.", "I am ___. Un___ is the opposite."),
        ("cat", "Cats chase a cat.", "___s chase a ___."),
        ("colour/color", "Colour is color.", "___ is ___."),
        ("especially", "adverb: most of all; more than usual", "(adverb) more than usual"),
        ("an", "It is an act.", "It is ___ act."),
        ("ran", "(run) I ran home.", "(run) I ___ home."),
        ("mother", "noun: the other parent", "(noun) the other parent"),
    ],
)
def test_the_word_its_kin_and_its_parts_are_blanked_and_nothing_else(secret, sense, hint):
    assert hints_from(secret, [sense]) == [hint]


@pytest.mark.parametrize(
    ("word", "label"),
    [
        ("caught", "verb, past"),
        ("hopping", "verb, -ing form"),
        ("goes", "verb, after he or she"),
        ("wolves", "noun, plural"),
        ("bigger", "adjective, comparative"),
        ("happiest", "adjective, superlative"),
        ("catch", "verb"),
    ],
)
def test_a_clue_says_which_form_is_wanted(library, word, label):
    assert library.dictionary(vocabulary="child").clue(word).startswith(f"({label}) ")


def test_a_sense_that_says_nothing_once_blanked_is_no_hint():
    senses = ["adverb: in a bold manner", "adverb: with no fear"]
    assert hints_from("boldly", senses) == ["(adverb) with no fear"]


def test_every_secret_has_a_hint(every_hint):
    assert len(every_hint) > 10_000
    assert [word for word, hints in every_hint.items() if not hints] == []


def test_no_hint_holds_its_secret_or_half_of_a_compound(every_hint):
    halves = {e.word for e in english.entries() if e.is_for_children and len(e.word) > 3}
    telling = []
    for word, hints in every_hint.items():
        text = " ".join(hints).lower()
        splits = [{word[:cut], word[cut:]} for cut in range(len(word))]
        parts = {part for split in splits if split <= halves for part in split} - {"with"}
        if word in text or parts & set(re.findall("[a-z]+", text)):
            telling.append(word)
    assert telling == []


def test_no_hint_is_sexual_or_insulting(every_hint):
    assert {"naughty", "tart"} & every_hint.keys()
    assert [word for word, hints in every_hint.items() if INDECENT.search(" ".join(hints))] == []


@pytest.mark.parametrize(
    "word", ["describe", "actually", "continue", "natural", "strength", "embarrass", "existence"]
)
def test_a_school_spelling_has_a_clue_that_needs_no_blank(library, word):
    clue = library.dictionary(vocabulary="child").clue(word)
    assert clue
    assert "___" not in clue


def test_a_day_or_a_month_has_a_clue(household):
    words = stored_list(household, dict.fromkeys(["Wednesday", "february", "May", "march"], ""))
    assert words.clue("wednesday") == "the third day of the school week"
    assert words.clue("february") == "the second month of the year"
    assert words.clue("may") == "the fifth month of the year"
    assert "month" not in words.clue("march")


@pytest.mark.parametrize(
    ("word", "given", "clue"),
    [
        ("beau", "beautiful", "beautiful"),
        ("famille", "family", "family"),
        ("portefeuille", "wallet, or porte-monnaie", "wallet, or porte-monnaie"),
        ("cinéma", "cinema", ""),
        ("train", "train, railway", "___, railway"),
        ("chat", "Le chat dort.", "Le ___ dort."),
    ],
)
def test_in_another_language_only_the_word_itself_is_hidden(household, word, given, clue):
    words = stored_list(household, {word: given}, language="fr")
    assert words.clue(words.alphabet.fold(word)) == clue
