"""Exports with ready-made languages, alphabets and lists' runs in them."""

# ruff: noqa: RUF001 (the letters that look like Latin ones are meant)

import json
from copy import deepcopy

import pytest

from tests.store.transfer.test_mutated_exports import look_at_everything, open_every_game
from tests.support.games import play, start
from tests.support.homes import carry, exported
from tests.support.list_boards import stored_list
from tests.support.spelling import add_list
from wordstats import Players
from wordstats.common.errors import InputError
from wordstats.household.actor import OWNER, Actor
from wordstats.household.transfer import import_from
from wordstats.household.word_lists import WordLists
from wordstats.play.guessing.handle import GuessingHandle
from wordstats.play.guessing.request import GuessingRequest
from wordstats.rules.alphabet import PLAIN
from wordstats.rules.guessing import Variant
from wordstats.rules.languages import LANGUAGES

RUSSIAN, TURKISH = (LANGUAGES[code].alphabet.to_json() for code in ("ru", "tr"))
ODD = PLAIN.to_json() | {"folds": "é>123 a>b", "capitals": "a>b e>[", "has_qu": False}
ENGLISH_GAME, RUSSIAN_GAME, LIST_GAME, TURKISH_GAME = range(4)


@pytest.fixture
def db_place(sqlite_file):
    return sqlite_file


@pytest.fixture
def document(household, alice, bob, file):
    Players(household).adjust_settings("bob", {"dictionary": "french"})
    turkish = stored_list(household, dict.fromkeys(["kır", "kir", "ışık"], ""), "turkish", "tr")
    start(household, alice, untimed=True, seed="a")
    russian = stored_list(household, dict.fromkeys(["кот", "дом", "нос"], ""), "ru1", "ru")
    start(household, bob, dictionary=russian, untimed=True, seed="a")
    start(household, alice, words=stored_list(household), untimed=True, size=4, seed="a")
    start(household, alice, dictionary=turkish, untimed=True, seed="a")
    play(household, bob, daily=True)
    GuessingHandle.open(household, Actor.owner(bob.id), GuessingRequest(Variant.HANGMAN))
    return exported(household, file)


def test_they_travel_both_ways_and_only_once(household, elsewhere, file, document):
    carry(household, elsewhere, file)
    assert exported(elsewhere, file) == document
    for source, target in [(household, elsewhere), (elsewhere, household)]:
        assert not +carry(source, target, file).added


def board(document, game):
    return document["games"][game]["boards"][0]


def run(document):
    return document["games"][LIST_GAME]["list_run"]


def take_board(document, game, source):
    document["games"][game]["boards"] = deepcopy(document["games"][source]["boards"])


DAMAGE = {
    "russian board, english game": lambda d: take_board(d, ENGLISH_GAME, RUSSIAN_GAME),
    "russian board, own list": lambda d: take_board(d, TURKISH_GAME, RUSSIAN_GAME),
    "english board, own list": lambda d: take_board(d, TURKISH_GAME, ENGLISH_GAME),
    "english board, russian game": lambda d: take_board(d, RUSSIAN_GAME, ENGLISH_GAME),
    "russian board, on trust": lambda d: d["games"][RUSSIAN_GAME].update(
        dictionary="none", word_list=None
    ),
    "russian board, no such list": lambda d: d["games"][RUSSIAN_GAME].update(
        dictionary="gone", word_list=None
    ),
    "odd alphabet": lambda d: board(d, ENGLISH_GAME).update(alphabet=ODD),
    "odd russian": lambda d: board(d, RUSSIAN_GAME)["alphabet"].update(
        letters=RUSSIAN["letters"][::-1] + "qu", has_qu=True
    ),
    "english weights": lambda d: board(d, RUSSIAN_GAME).update(weights="a1"),
    "run, odd alphabet": lambda d: run(d).update(alphabet=ODD),
    "run, word not on board": lambda d: run(d)["boards"][0]["words"][0].__setitem__(0, "zzz"),
    "run, word not on later board": lambda d: run(d)["boards"][1]["words"][0].__setitem__(0, "zzz"),
    "run, word missing": lambda d: run(d)["boards"][0]["words"].pop(),
    "run, no hidden words": lambda d: d["games"][LIST_GAME].update(practice_words="", allowed=""),
    "run, no common words": lambda d: board(d, LIST_GAME).update(common_words=""),
    "run, french game": lambda d: d["games"][LIST_GAME].update(dictionary="french"),
    "run, ordinary game": lambda d: d["games"][LIST_GAME].update(mode="normal"),
    "russian hidden word": lambda d: d["games"][ENGLISH_GAME].update(practice_words="кот"),
    "russian allowed word": lambda d: d["games"][ENGLISH_GAME].update(allowed="кот", blocked="ış"),
    "russian later word": lambda d: d["games"][ENGLISH_GAME].update(later_words="кот"),
    "hangman, no alphabet": lambda d: d["guessing_games"][0].update(alphabet=None),
    "hangman, turkish": lambda d: d["guessing_games"][0].update(alphabet=TURKISH),
    "hangman, odd guess": lambda d: d["guessing_games"][0].update(guesses="zé"),
    "player, russian weights": lambda d: d["players"][1]["settings"].update(weights={"я": 1}),
    "player, english weights": lambda d: d["players"][0]["settings"].update(dictionary="ru1"),
}
BEYOND_PLAY = {"russian board, english game", "run, word not on later board", "run, word missing"}


@pytest.mark.parametrize("damage", DAMAGE)
def test_one_that_is_damaged_is_refused_or_leaves_everything_working(
    document, elsewhere, file, damage
):
    DAMAGE[damage](document)
    file.write_text(json.dumps(document))
    try:
        import_from(elsewhere, file)
    except InputError:
        assert Players(elsewhere).all() == []
    else:
        assert damage not in BEYOND_PLAY
        look_at_everything(elsewhere)
        open_every_game(elsewhere, exported(elsewhere, file))


def test_a_list_that_arrives_takes_nobodys_language_away(household, elsewhere, file):
    Players(household).adjust_settings("ann", {"dictionary": "french"})
    add_list(elsewhere, "french", "кот дом", "ru")
    Players(elsewhere).adjust_settings("bob", {"dictionary": "french"})
    for _ in range(2):
        carry(elsewhere, household, file)
        assert [info.name for info in WordLists(household, OWNER).all()] == ["french-2"]
    assert Players(household).named("bob").settings.dictionary == "french-2"


def test_a_player_who_arrives_gets_the_letters_of_a_list_that_has_their_languages_name(
    household, elsewhere, file
):
    Players(household).adjust_settings("ann", {"dictionary": "french"})
    add_list(elsewhere, "french", "кот дом", "ru")
    carry(household, elsewhere, file)
    weights = WordLists(elsewhere, OWNER).dictionary("french").weights
    assert Players(elsewhere).named("ann").settings.weights == weights
