from datetime import date, timedelta

import pytest
from hypothesis import given
from hypothesis import strategies as st

from wordstats.common.errors import MoveError
from wordstats.rules.languages import alphabet_of
from wordstats.rules.spelling.checking import CheckedTry, clean_try
from wordstats.rules.spelling.mastery import WordRecord
from wordstats.rules.spelling.queue import Answer, SpellingCard, WordQueue, words_to_ask

MONDAY = date(2030, 3, 11)


def marked(word, typed, language=None):
    return CheckedTry(word, clean_try(typed), alphabet_of(language))


def record(history):
    """A day a word, from Monday: + is a right try, and x a miss."""
    result = WordRecord()
    for day, tries in enumerate(history.split()):
        for sign in tries.strip("."):
            result = result.after("oops", sign == "+", MONDAY + timedelta(day))
    return result


@pytest.mark.parametrize(
    ("word", "typed", "language"),
    [
        ("it's", "it\u2019s", None),
        ("it\u2019s", "it's", None),
        ("café", "cafe\u0301", "fr"),
        ("well-known", "well\u2011known", None),
        ("ice cream", " ice\u00a0 cream ", None),
        ("cat", "CAT", None),
        ("February", "february", None),
        ("\u0131l\u0131k", "ILIK", "tr"),
        ("İzmir", "izmir", "tr"),
        ("δρόμος", "ΔΡΌΜΟΣ", "el"),
    ],
)
def test_what_only_a_keyboard_would_tell_apart_is_right(word, typed, language):
    marking = marked(word, typed, language)
    assert marking.is_right
    assert all(pair.is_same for pair in marking.pairs)


@pytest.mark.parametrize(
    ("word", "typed", "language", "corrections"),
    [
        ("café", "cafe", "fr", 'Change "e" to "é".'),
        ("it's", "its", None, "Add an apostrophe."),
        ("well-known", "well known", None, "Change a space to a hyphen."),
        ("friend", "freind", None, 'Change "ei" to "ie".'),
        ("accidentally", "accidently", None, 'Add "al".'),
        ("until", "untill", None, 'Take out "l".'),
        ("necessary", "neccesary", None, 'Change "ce" to "es".'),
        ("beautiful", "butifull", None, 'Add "ea" and take out "l".'),
        ("Straße", "Strasse", "de", 'Change "ss" to "ß".'),
        ("izmir", "Izmir", "tr", 'Change "I" to "i".'),
        ("δρόμος", "δρόμο\u03c3", "el", 'Change "\u03c3" to "ς".'),
        ("because", "xyz", None, ""),
    ],
)
def test_a_miss_says_what_to_change(word, typed, language, corrections):
    marking = marked(word, typed, language)
    assert not marking.is_right
    assert marking.corrections == corrections


def test_a_missing_capital_is_worth_a_reminder_and_an_extra_one_is_not():
    assert marked("February", "february").reminder == "Remember the capital: February."
    assert not marked("cat", "Cat").reminder


def test_either_spelling_is_right_and_a_miss_is_set_against_the_nearer():
    for typed in ("colour", "Color", "colour/color"):
        assert (marked("colour/color", typed).is_right, marked("colour/color", typed).reminder) == (
            True,
            "",
        )
    assert marked("colour/color", "collor").corrections == 'Take out "l".'
    assert marked("colour/color", "culour").corrections == 'Change "u" to "o".'
    assert not marked("rojo/a", "a", "es").is_right
    assert SpellingCard("colour / color", "", "").spoken == "colour"


@pytest.mark.parametrize(
    ("word", "typed", "language", "is_right"),
    [
        ("élève", "eleve", "fr", True),
        ("cœur", "coeur", "fr", True),
        ("Straße", "strasse", "de", True),
        ("canción", "cancion", "es", True),
        ("δρόμος", "δρομος", "el", True),
        ("δρόμος", "δρομο\u03c3", "el", False),
        ("año", "ano", "es", False),
        ("båt", "bat", "sv", False),
        ("мой", "мои", "ru", False),
        ("l'été", "lete", "fr", False),
    ],
)
def test_ignoring_accents_spares_none_of_a_languages_own_letters(word, typed, language, is_right):
    assert not marked(word, typed, language).is_right
    lenient = CheckedTry(word, typed, alphabet_of(language), ignores_accents=True)
    assert lenient.is_right == is_right
    assert not is_right or word in lenient.reminder


@pytest.mark.parametrize(
    ("word", "typed", "reminder"),
    [
        ("молоко\u0301", "молоко", ""),
        ("молоко", "моло\u0301ко", ""),  # noqa: RUF001
        ("елка", "ёлка", ""),
        ("ёлка", "елка", "Remember how it is written: ёлка."),
        ("Украї\u0301на", "Україна", ""),  # noqa: RUF001
    ],
)
def test_stress_marks_and_the_dots_of_yo_make_no_miss(word, typed, reminder):
    marking = marked(word, typed, "uk" if "ї" in word else "ru")
    assert (marking.is_right, marking.reminder) == (True, reminder)


@given(*[st.text("abAé'-İΣß\u0301", min_size=1, max_size=8)] * 2, st.sampled_from([None, "tr"]))
def test_the_pairs_hold_both_spellings_and_differ_only_in_a_miss(word, typed, language):
    word = clean_try(word)
    marking = marked(word, typed, language)
    assert "".join(pair.wanted for pair in marking.pairs) == word
    assert "".join(pair.typed for pair in marking.pairs) == marking.typed
    assert all(pair.is_same for pair in marking.pairs) == marking.is_right


def test_a_try_cannot_be_empty_or_endless_or_steer_a_terminal():
    assert clean_try("a\x1b[2J\x00\ud800") == "a?[2J??"
    for typed in (" \u200b ", "a" * 201):
        with pytest.raises(MoveError):
            clean_try(typed)


@pytest.mark.parametrize(
    ("history", "standing"),
    [
        ("", "untried"),
        ("+", "secure"),
        ("x+", "shaky"),
        ("x+++", "shaky"),
        ("x+ +", "secure"),
        ("xxx . +", "secure"),
        ("+ x+", "shaky"),
        ("x +x", "shaky"),
    ],
)
def test_a_word_is_secure_if_its_last_day_had_no_miss(history, standing):
    assert record(history).standing == standing


def test_a_session_has_the_words_not_yet_secure_or_else_all():
    records = {"a": record("+"), "b": record(""), "c": record("x+")}
    today = MONDAY + timedelta(1)
    assert words_to_ask(records, today) == ["b", "c"]
    assert words_to_ask(records, today, every_word=True) == ["a", "b", "c"]
    assert words_to_ask({"a": record("+"), "b": record(". +")}, today) == ["a", "b"]


def test_a_long_list_gives_twenty_words_and_moves_on_from_those_done_today():
    records = {f"{number:02}": record("x" if number >= 45 else "") for number in range(50)}
    assert words_to_ask(records, MONDAY) == list(records)[:20]
    tuesday = words_to_ask(records, MONDAY + timedelta(1))
    assert tuesday == list(records)[:15] + list(records)[45:]


def test_a_missed_word_goes_to_the_back():
    assert WordQueue.of("abc", [Answer("a", "x", False), Answer("b", "b", True)]).waiting == (2, 0)


@given(st.lists(st.booleans(), min_size=15, max_size=15))
def test_every_session_ends_within_three_tries_a_word(answers):
    given = []
    for is_right in answers:
        if waiting := WordQueue.of("abcde", given).waiting:
            given.append(Answer("abcde"[waiting[0]], "", is_right))
    queue = WordQueue.of("abcde", given)
    assert queue.waiting == ()
    assert all(how.is_right or how.misses == 3 for how in queue.outcomes)
