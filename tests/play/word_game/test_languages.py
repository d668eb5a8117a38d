"""Playing in a ready-made language."""

from itertools import islice

import pytest

from tests.support.games import start
from tests.support.list_boards import hidden_in, stored_list
from wordstats.common.errors import InputError, MoveError, NotFoundError
from wordstats.household.actor import OWNER, Actor
from wordstats.household.players import Players
from wordstats.household.settings_form import weights_name
from wordstats.household.word_lists import WordLists
from wordstats.lexicon import english
from wordstats.lexicon.english import WordFlag
from wordstats.lexicon.entry_filter import common_among
from wordstats.lexicon.secrets import DIFFICULTIES, language_secrets
from wordstats.lexicon.trie import Kind
from wordstats.model import Game
from wordstats.model.sharing import code_of
from wordstats.play.guessing.handle import GuessingHandle
from wordstats.play.guessing.pool import Pool
from wordstats.play.guessing.request import GuessingRequest
from wordstats.play.match.handle import MatchHandle
from wordstats.play.match.request import MatchRequest
from wordstats.play.word_game.daily import daily_calendar, daily_status
from wordstats.play.word_game.handle import WordGame
from wordstats.rules.alphabet import PLAIN
from wordstats.rules.guessing import Variant
from wordstats.rules.languages import LANGUAGES
from wordstats.rules.settings import DEFAULT_SETTINGS, READY_MADE
from wordstats.rules.skills import Skill

PETS = {"собака": "dog", "кошка": "cat", "попугай": "parrot"}


def choose(household, player, **changes):
    return Players(household, OWNER).adjust_settings(player.name, changes).settings


def row(household, game):
    with household.db.reading() as session:
        found = session.get_one(Game, game.id)
        return found.terms, found.board.common_words, code_of(found)


def finish(household, player, words=2, **request):
    game = start(household, player, **request)
    for word in row(household, game)[1][:words]:
        assert game.submit(word).accepted
    household.clock.advance(301)
    game.refresh()
    return game


@pytest.fixture
def ivan(household, bob):
    choose(household, bob, dictionary="russian")
    return bob


def test_a_language_brings_its_weights_whatever_was_set_for_english(household, alice, library):
    choose(household, alice, weights={"z": 5})
    assert choose(household, alice, dictionary="russian").weights == (
        library.dictionary("russian").weights
    )
    assert choose(household, alice, dictionary="english").weights == DEFAULT_SETTINGS.weights


def test_a_languages_own_weights_have_a_name_and_a_way_back(household, ivan):
    profiles = Players(household, OWNER)
    names = [
        weights_name(profiles, choose(household, ivan, weights=weights))
        for weights in ({"ъ": 5}, "flat", "own")
    ]
    assert names == ["custom", "flat", "own"]
    with pytest.raises(InputError, match="no English letter"):
        choose(household, ivan, weights="english")


@pytest.mark.parametrize("typed", ["rusian", "ru"])
def test_a_slip_in_a_languages_name_is_answered_with_the_names(household, alice, typed):
    with pytest.raises(NotFoundError, match="Choose english, dutch"):
        choose(household, alice, dictionary=typed)


def test_define_follows_the_players_language(wordstats):
    wordstats("settings", "--dictionary", "russian")
    assert "Only English words have definitions" in wordstats("define", "кошка")


def test_a_list_of_the_same_name_wins_but_takes_no_game_code_or_daily(household, alice, ivan):
    begun = start(household, ivan)
    _, words, code = row(household, begun)
    mine = stored_list(household, {"cat": "", "dog": ""}, "russian")
    assert Players(household, OWNER).named(ivan.name).settings.weights == mine.weights
    assert WordGame(household, Actor.owner(ivan.id), begun.id).look_up(words[0]).accepted
    assert start(household, alice, code=code).submit(words[0]).accepted
    on_the_list = start(household, ivan)
    terms, _, its_code = row(household, on_the_list)
    assert (terms.word_list, its_code) == (mine.word_list.digest, None)
    assert row(household, start(household, ivan, daily=True))[0].language == "english"
    WordLists(household, OWNER).remove("russian")
    reopened = WordGame(household, Actor.owner(ivan.id), on_the_list.id)
    assert reopened.look_up("cat").accepted


def test_each_language_has_its_own_daily_and_any_keeps_the_streak(household, alice, ivan, clock):
    russian, english = finish(household, ivan, daily=True), finish(household, alice, daily=True)
    assert russian.snapshot.grid != english.snapshot.grid
    assert daily_status(household, Actor.guest(alice.id)).others == []
    assert start(household, alice, code=row(household, russian)[2]).snapshot.name == (
        "Daily board 2030-03-14 in Russian"
    )
    assert daily_status(household, Actor.guest(alice.id)).game_id == english.id
    clock.advance(86_400)
    choose(household, ivan, dictionary="english")
    finish(household, ivan, daily=True)
    assert daily_status(household, Actor.guest(ivan.id)).streak == 2
    month = daily_calendar(household, Actor.guest(ivan.id))
    assert [day.day.day for day in month if day.is_on_time and day.game_id] == [14, 15]


@pytest.mark.parametrize("difficulty", DIFFICULTIES)
def test_hangman_draws_from_the_language_and_a_missing_hint_is_free(household, ivan, difficulty):
    request = GuessingRequest(Variant.HANGMAN, difficulty)
    game = GuessingHandle.begin(household, Actor.owner(ivan.id), request)
    with pytest.raises(MoveError, match="cost nothing"):
        game.hint()
    game.guess("ъ")
    assert (
        game.quit().secret
        in language_secrets(household.library.cache, "russian", "adult")[difficulty]
    )


@pytest.mark.parametrize("secret", ["слово", "plaster"])
def test_a_typed_secret_may_be_in_either_script(household, alice, ivan, secret):
    for player in (alice, ivan):
        request = GuessingRequest(Variant.HANGMAN, word=secret)
        game = GuessingHandle.begin(household, Actor.owner(player.id), request)
        for letter in dict.fromkeys(secret):
            now = game.guess(letter)
        assert now.secret == secret


@pytest.mark.parametrize("name", ["pets", "russian"])
def test_a_short_list_hides_among_its_languages_words(household, alice, library, name):
    pets = stored_list(household, PETS, name, "ru")
    game = start(household, alice, words=pets)
    assert set(hidden_in(household, game.id)) == set(PETS)
    assert game.look_up("молоко").accepted
    game.quit()
    MatchHandle.begin(household, Actor.owner(alice.id), MatchRequest(words=name)).start()
    with household.db.reading() as session:
        assert session.get_one(Game, game.id + 1).terms.language == "russian"


def test_a_long_list_borrows_only_enough_common_words_to_play_with(library):
    russian = library.dictionary("russian")
    common, alphabet = sorted(russian.words.common_words()), LANGUAGES["ru"].alphabet
    assert common_among({*common[:3000], "ъъъ"}, 3001, alphabet) == set(common[:3000])
    assert common_among(set(common[:100]), 3000, alphabet) is None
    assert common_among(set(common), len(common), LANGUAGES["uk"].alphabet) is None


def test_a_never_suggested_word_counts_but_is_kept_from_a_child_and_from_company(library):
    russian = library.dictionary("russian")
    word = "жопой"
    assert russian.lexicon().kind(word) is Kind.NEVER_SUGGESTED
    assert russian.is_unfit_for_company(word)
    assert (russian.may_show(word), russian.suited_to("child").may_show(word)) == (True, False)


def test_a_child_has_targets_of_their_own_in_another_language(household, ivan, library):
    _, targets, _ = row(household, start(household, ivan, vocabulary="child"))
    entry = library.dictionary("russian").words.entry
    assert len(targets) >= 35
    assert all(WordFlag.CHILD in entry(word).flags for word in targets)


@pytest.mark.parametrize(
    ("name", "board", "typed", "shown"),
    [
        ("french", "pech/xxxe/xxxx/xxxx", "péché", "péché"),
        ("french", "pech/xxxe/xxxx/xxxx", "PÊCHE", "pêche"),
        ("french", "pech/xxxe/xxxx/xxxx", "pèché", "pêche"),
        ("french", "cote/xxxx/xxxx/xxxx", "côte", "côte"),
        ("french", "cote/xxxx/xxxx/xxxx", "côté", "côté"),
        ("french", "etex/xxxx/xxxx/xxxx", "ete", "été"),
        ("french", "fiat/xxxx/xxxx/xxxx", "fiat", "fiat"),
        ("russian", "елка/ъъъъ/ъъъъ/ъъъъ", "ёлка", "ёлка"),
    ],
)
def test_a_real_spelling_is_shown_as_it_was_typed(household, alice, name, board, typed, shown):
    choose(household, alice, dictionary=name)
    game = start(household, alice, board=board)
    assert str(game.submit(typed)).startswith(f"{shown}: +")
    assert typed.isascii() or str(game.submit(typed)) == f"{shown}: already played"
    assert game.quit().words == (shown,)
    assert [word.spelling for word in game.review().found] == [shown]


def test_the_computer_practice_and_drills_play_in_the_language(household, ivan):
    assert finish(household, ivan, vs="computer").review().score > 0
    missed = hidden_in(household, start(household, ivan, practice=True).id)
    assert missed
    assert not "".join(missed).isascii()
    for skill in set(Skill) - {Skill.ENDINGS}:
        assert row(household, finish(household, ivan, drill=skill.value))[0].language == "russian"
    with pytest.raises(InputError, match="only for English"):
        start(household, ivan, drill=Skill.ENDINGS.value)


@pytest.mark.parametrize("name", READY_MADE)
def test_every_language_deals_shares_and_sets_secrets(household, alice, bob, library, name):
    choose(household, alice, dictionary=name)
    terms, words, code = row(household, start(household, alice, daily=True))
    assert terms.language == name
    assert start(household, bob, code=code).submit(words[0]).accepted
    for difficulty in DIFFICULTIES:
        pool = GuessingRequest(Variant.APPLES, difficulty).pool(household, Actor.owner(alice.id))
        assert len(pool.definitions) > 100
        assert pool.alphabet == library.dictionary(name).alphabet


def test_a_child_has_secrets_of_their_own_in_another_language(household, ivan, library):
    request = GuessingRequest(Variant.HANGMAN, vocabulary="child")
    pool, russian = request.pool(household, Actor.owner(ivan.id)), library.dictionary("russian")
    assert len(pool.definitions) > 100
    for secret in pool.definitions:
        assert WordFlag.CHILD_SECRET in russian.words.entry(russian.alphabet.fold(secret)).flags


def test_an_own_list_in_another_script_has_hard_words_too(household, ivan):
    pool = Pool(dict.fromkeys(["мама", "мак", "ёж"], ""), LANGUAGES["ru"].alphabet, False)
    for difficulty, secret in [("easy", "мама"), ("hard", "ёж")]:
        request = GuessingRequest(Variant.HANGMAN, difficulty, own_pool=pool)
        assert list(request.pool(household, Actor.owner(ivan.id)).definitions) == [secret]


def test_only_a_list_that_is_said_to_be_english_borrows_its_common_words():
    words = {entry.word for entry in islice(english.entries(), 30_000)}
    common = common_among(words, len(words), LANGUAGES["en"].alphabet)
    assert ("apple" in common, "abaft" in common, "abaft" in words) == (True, False, True)
    assert common_among(words, len(words), PLAIN) is None
