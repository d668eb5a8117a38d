import pytest

from tests.support.spelling import add_list, spell
from wordstats.common.errors import ForbiddenError, InputError, MoveError, NotFoundError
from wordstats.household.actor import OWNER, Actor
from wordstats.household.word_lists import WordLists
from wordstats.play.spelling.handle import SpellingHandle
from wordstats.statistics.spelling import word_records

DAY = 86_400


@pytest.fixture(autouse=True)
def week(household):
    add_list(household, "week", "because friend it's")


def records(household, player, name="week"):
    found = word_records(household.db, WordLists(household, OWNER).dictionary(name), player.id)
    return {word: (r.standing, r.right, *r.misspellings) for word, r in found.items()}


def words_of(session):
    return [card.word for card in session.snapshot.cards]


def test_a_missed_word_comes_round_again_and_returns_until_it_is_secure(household, alice, clock):
    session = spell(household, alice, "week", "because freind")
    assert session.snapshot.advice == 'Change "ei" to "ie". It will come round again.'
    assert session.answer("it\u2019s", 2).place == "Word 2 of 3, again"
    end = session.answer("friend", 3)
    assert end.outcome == "2 of 3 words right first time. To practise again: friend."
    assert end.may == ()
    assert records(household, alice)["friend"] == ("shaky", 1, "freind")
    clock.advance(DAY)
    assert words_of(spell(household, alice, "week", "friend")) == ["friend"]
    assert records(household, alice)["friend"] == ("secure", 2, "freind")
    assert words_of(spell(household, alice, "week")) == ["because", "friend", "it's"]


def test_after_three_misses_a_word_is_left_and_the_session_takes_no_more(household, alice):
    session = spell(household, alice, "week", "a friend it's b c")
    assert session.snapshot.advice == "Leave it for another time."
    with pytest.raises(MoveError, match="all done"):
        session.answer("because", 5)
    assert records(household, alice)["because"] == ("shaky", 0, "a", "b", "c")


def test_a_try_sent_twice_is_stored_once_and_a_stale_one_not_at_all(household, alice):
    first, second = spell(household, alice, "week"), spell(household, alice, "week")
    assert first.answer("becuase", 0) == first.answer("becuase", 0)
    for typed, tries in [("because", 0), ("friend", 7), ("becuase", -1)]:
        with pytest.raises(MoveError, match="somewhere else"):
            second.answer(typed, tries)
    assert second.snapshot.card.word == "friend"
    assert list(records(household, alice).values())[:2] == [("shaky", 0, "becuase"), ("untried", 0)]


def test_a_session_is_carried_on_only_that_day(household, alice, clock):
    old = spell(household, alice, "week", "because oops")
    assert spell(household, alice, "week").snapshot.card.word == "it's"
    clock.advance(DAY)
    assert words_of(spell(household, alice, "week")) == ["friend", "it's"]
    with pytest.raises(NotFoundError, match="afresh"):
        old.answer("it's", 2)


def test_asking_for_every_word_widens_the_session_once(household, alice):
    spell(household, alice, "week", "because oops it's friend")
    assert words_of(spell(household, alice, "week")) == ["friend"]
    wide = spell(household, alice, "week", "because", every_word=True)
    assert len(words_of(wide)) == 3
    assert spell(household, alice, "week", every_word=True).id == wide.id


def test_editing_or_renaming_a_list_keeps_the_tries_of_the_words_that_remain(household, alice):
    spell(household, alice, "week", "because freind")
    add_list(household, "week", "again Friend")
    assert words_of(spell(household, alice, "week")) == ["again", "Friend"]
    expected = {"again": ("untried", 0), "Friend": ("shaky", 0, "freind")}
    assert records(household, alice) == expected
    WordLists(household, OWNER).change("week", new_name="spring")
    assert records(household, alice, "spring") == expected


def test_a_huge_list_is_taken_twenty_words_at_a_time(household, alice):
    letters = "bcdfghjklm"
    words = [f"{a}{b}{c}o" for a in letters for b in letters for c in letters]
    add_list(household, "huge", " ".join(words))
    assert words_of(spell(household, alice, "huge", " ".join(words[:20]))) == words[:20]
    assert words_of(spell(household, alice, "huge")) == words[20:40]
    assert list(records(household, alice, "huge")) == words[:20]


def test_a_card_has_the_lists_sentence_with_the_word_masked(household, alice):
    add_list(household, "pairs", {"their": "The dogs wagged their tails."})
    assert spell(household, alice, "pairs").snapshot.card.clue == "The dogs wagged ___ tails."


def test_the_letters_on_offer_are_the_whole_sessions(household, alice):
    add_list(household, "fr", "chat élève garçon", "fr")
    assert spell(household, alice, "fr").snapshot.unusual_letters == ["ç", "è", "é"]
    add_list(household, "ru", "дом", "ru")
    assert "я" in spell(household, alice, "ru").snapshot.unusual_letters


@pytest.mark.usefixtures("screened_lists")
def test_a_child_is_asked_no_grown_up_word(household, players, alice):
    players.adjust_settings("alice", {"vocabulary": "child"})
    add_list(household, "mixed", "cat heroin")
    assert words_of(spell(household, alice, "mixed")) == ["cat"]
    add_list(household, "mixed", "heroin")
    with pytest.raises(InputError, match="no word for a child"):
        spell(household, alice, "mixed")


def test_nobody_spells_for_another(household, alice, bob):
    session = spell(household, alice, "week")
    with pytest.raises(ForbiddenError):
        SpellingHandle(household, Actor.guest(bob.id), session.id).answer("because", 0)


def test_tries_follow_a_merge_and_go_with_a_removed_player(household, players, alice, bob):
    spell(household, alice, "week", "because")
    spell(household, bob, "week", "becos")
    players.merge("bob", "alice")
    assert records(household, alice)["because"] == ("shaky", 1, "becos")
    players.remove("alice")
    assert records(household, alice)["because"] == ("untried", 0)
