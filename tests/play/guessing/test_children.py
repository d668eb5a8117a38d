"""Secrets, hints and definitions that suit a child."""

from contextlib import suppress

import pytest

from tests.support.games import play
from wordstats.common.errors import InputError, MoveError, NotFoundError
from wordstats.household.actor import Actor
from wordstats.household.players import Players
from wordstats.lexicon.definitions import MAX_SENSES
from wordstats.lexicon.secrets import DIFFICULTIES, english_secrets
from wordstats.play.guessing.handle import GuessingHandle
from wordstats.play.guessing.pool import Pool
from wordstats.play.guessing.request import GuessingRequest
from wordstats.rules.guessing import Variant
from wordstats.rules.languages import alphabet_of


@pytest.fixture
def db_place(sqlite_file):
    """Other tests run all the same SQL on PostgreSQL."""
    return sqlite_file


@pytest.fixture
def actor(alice):
    return Actor.owner(alice.id)


@pytest.fixture
def become_a_child(household, actor):
    return lambda: Players(household, actor).adjust_own_settings({"vocabulary": "child"})


@pytest.fixture
def new(household, actor):
    def new(opener=GuessingHandle.begin, **request):
        return opener(household, actor, GuessingRequest(Variant.APPLES, **request))

    return new


def secret_of(game):
    game.guess("q")
    return game.quit().secret


def all_hints(game):
    with suppress(MoveError):
        for _ in range(MAX_SENSES):
            game.hint()
    return " ".join(game.snapshot.hints)


@pytest.mark.parametrize("difficulty", DIFFICULTIES)
def test_the_setting_or_the_request_gives_a_childs_secrets(
    new, become_a_child, library, difficulty
):
    childs = set(english_secrets(library.cache, "child")[difficulty])
    assert {secret_of(new(difficulty=difficulty, vocabulary="child")) for _ in range(8)} <= childs
    become_a_child()
    assert {secret_of(new(difficulty=difficulty)) for _ in range(8)} <= childs
    with pytest.raises(InputError, match="always has a child's words"):
        new(difficulty=difficulty, vocabulary="adult")


def test_a_childs_hints_stay_so_when_the_game_is_resumed_without_saying(new):
    assert "wine" in all_hints(new(word="vineyard"))
    new(word="vineyard", vocabulary="child").guess("e")
    assert "wine" not in all_hints(new(GuessingHandle.unfinished))


def test_a_game_begun_as_an_adult_gives_a_child_no_grown_up_hint(new, become_a_child):
    game = new(word="vineyard")
    become_a_child()
    assert "wine" not in all_hints(game)


def test_a_game_is_resumed_only_under_a_vocabulary_that_has_its_secret(new):
    game = new(vocabulary="child", difficulty="hard")
    assert new(GuessingHandle.unfinished, vocabulary="child").id == game.id
    new(word="momentum")
    with pytest.raises(InputError, match="keeps its own"):
        new(GuessingHandle.unfinished, vocabulary="child")


def test_a_grown_up_secret_cannot_be_set_for_a_child_and_the_old_game_stands(new, become_a_child):
    become_a_child()
    game = new()
    game.guess("e")
    with pytest.raises(InputError, match="not for a child"):
        new(word="cold beer")
    assert not game.snapshot.is_over


def test_a_list_is_screened_for_a_child_by_its_own_language(new):
    pool = Pool({"vodka": None, "glass": "it holds your beer"})
    assert {secret_of(new(own_pool=pool, vocabulary="child")) for _ in range(3)} == {"glass"}
    hints = all_hints(new(own_pool=pool, vocabulary="child"))
    assert hints
    assert "beer" not in hints
    assert all_hints(new(own_pool=pool, word="glass")) == "it holds your beer"
    with pytest.raises(InputError, match="no word for a child"):
        new(own_pool=Pool({"vodka": None}), vocabulary="child")
    dutch = Pool({"beer": "a bear"}, alphabet_of("nl"), is_english=False)
    assert secret_of(new(own_pool=dutch, vocabulary="child")) == "beer"
    french = Pool({"merde": "", "chat": "pas une merde"}, alphabet_of("fr"), is_english=False)
    assert {secret_of(new(own_pool=french, vocabulary="child")) for _ in range(3)} == {"chat"}
    assert all_hints(new(own_pool=french, vocabulary="child")) == ""


def test_a_typed_secret_is_judged_in_the_players_language(new, players, become_a_child):
    become_a_child()
    assert secret_of(new(word="bite")) == "bite"
    players.adjust_settings("alice", {"dictionary": "french"})
    for secret in ("bite", "fuck"):
        with pytest.raises(InputError, match="not for a child"):
            new(word=secret)


def test_a_grown_up_secret_waits_while_the_profile_is_a_childs(new, players, become_a_child):
    game = new(word="vodka")
    game.guess("o")
    become_a_child()
    assert new(GuessingHandle.unfinished) is None
    with pytest.raises(NotFoundError):
        game.quit()
    assert new(GuessingHandle.open).snapshot.notices == ()
    new(GuessingHandle.open).quit()
    players.adjust_settings("alice", {"vocabulary": "adult"})
    assert new(GuessingHandle.unfinished).id == game.id


def test_an_obscene_definition_in_a_list_is_nobodys_hint(new):
    assert "slut" not in all_hints(new(own_pool=Pool({"tart": "a slut"})))


def test_a_child_practises_only_a_childs_words(new, household, alice, library):
    for _ in range(3):
        play(household, alice, "plaster")
    childs = library.dictionary(vocabulary="child")
    secrets = {secret_of(new(practice=True, vocabulary="child")) for _ in range(10)}
    assert all(childs.look_up(secret).common for secret in secrets)


def test_define_follows_the_flag_and_otherwise_the_player(wordstats):
    def entries(*options):
        found = wordstats.json("define", "vodka", "momentum", "rabbit", *options)
        return [(entry["accepted"], entry["common"], bool(entry["definitions"])) for entry in found]

    for_a_child = [(False, False, False), (True, False, True), (True, True, True)]
    assert entries() == [(True, True, True)] * 3
    assert entries("--vocabulary", "child") == for_a_child
    wordstats("settings", "--vocabulary", "child")
    assert entries() == for_a_child
    assert "Leave out --vocabulary" in wordstats.refusal("define", "cat", "--vocabulary", "adult")


@pytest.mark.parametrize("command", [("define", "cat"), ("apples",), ("hangman",)])
def test_an_unknown_vocabulary_is_refused(wordstats, command):
    assert "adult or child" in wordstats.refusal(*command, "--vocabulary", "baby")
