"""Words that are not shown: grown-up ones to a child, and another's obscenities to anyone."""

import json
import re

import pytest

from tests.support.games import play, play_dealt, start
from wordstats.common.json_objects import as_json
from wordstats.household.actor import Actor
from wordstats.household.history import scope_for
from wordstats.lexicon.trie import Kind
from wordstats.play.guessing.handle import GuessingHandle
from wordstats.play.guessing.request import GuessingRequest
from wordstats.rules.guessing import Variant
from wordstats.rules.notation import parse_grid
from wordstats.rules.share_code import SharedBoard, encode
from wordstats.statistics.base import Page
from wordstats.statistics.views.registry import VIEWS, view_named

GROWN_UP_BOARD = "hero/xxni/cats/xxxx"


def words_in_every_view(household, viewer, opponent):
    shown = {}
    for name in VIEWS:
        kind, texts = view_named(name), []
        for everyone in {False, name != "versus"}:
            for filters in ({}, {"size": 4}, {"size": 4, "minutes": 3}):
                actor = Actor.owner(viewer.id)
                scope = scope_for(
                    household, actor=actor, everyone=everyone, opponent=opponent, **filters
                )
                view = kind(household.db, scope.within(kind.options), Page())
                texts += [view.to_json(), as_json(view.sections())]
        shown[name] = set(re.findall(r"\w+", json.dumps(texts, default=str).lower()))
    return shown


def views_showing(word, shown):
    return {name for name, words in shown.items() if word in words}


def finish(household, game, *words):
    for word in words:
        assert game.submit(word).accepted
    household.clock.advance(180)
    game.refresh()


@pytest.fixture
def child(players, bob):
    players.adjust_settings("bob", {"vocabulary": "child"})
    return bob


def test_a_child_is_shown_no_grown_up_word_in_any_view(household, alice, child):
    finish(household, start(household, alice, board=GROWN_UP_BOARD), "heroin", "hero")
    finish(household, start(household, child, board=GROWN_UP_BOARD), "cat")
    request = GuessingRequest(Variant.HANGMAN, word="heroin")
    hangman = GuessingHandle.begin(household, Actor.owner(alice.id), request)
    hangman.guess("z")
    hangman.quit()
    adults = words_in_every_view(household, alice, "bob")
    assert views_showing("heroin", adults) >= {"summary", "games", "words", "versus", "hangman"}
    childs = words_in_every_view(household, child, "alice")
    assert views_showing("heroin", childs) == set()
    assert views_showing("hero", childs) >= {"words", "versus"}

    finish(household, start(household, child, board=GROWN_UP_BOARD), "heroin")
    assert views_showing("heroin", words_in_every_view(household, child, "alice")) == set()


def test_a_childs_missed_words_are_a_childs_even_from_a_grown_ups_board(household, child, library):
    play_dealt(household, child, 1, vocabulary="adult")
    scope = scope_for(household, actor=Actor.owner(child.id))
    missed = view_named("missed")(household.db, scope, Page()).to_json()
    childs = library.dictionary(vocabulary="child").lexicon()
    words = missed["blind_spots"] + missed["worth_learning"]
    assert {childs.kind(row["word"]) for row in words} == {Kind.COMMON}


def test_a_raced_players_obscenity_scores_but_is_not_shown(household, alice, bob):
    code = encode(SharedBoard(parse_grid("crap/xxxx/xxxx/xxxx"), 3, 3, "random"))
    finish(household, start(household, bob, code=code), "crap", "rap")
    rival = play(household, alice, vs="bob").review().rival
    assert (rival.score, [found.word for found in rival.words]) == (7, ["rap"])
