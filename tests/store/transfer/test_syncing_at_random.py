"""Three computers, used and synced at random. Each seed is one story."""

import json
import os
from collections import Counter
from contextlib import suppress
from itertools import permutations
from random import Random

import pytest

from tests.support.games import answers, every_view, start
from tests.support.homes import carry, exported, hangman, list_of, oxo, resumed
from wordstats import Players
from wordstats.common.errors import InputError, MoveError
from wordstats.household.actor import OWNER, Actor
from wordstats.household.corrections import move_game
from wordstats.household.house_rules import make_rules
from wordstats.household.upkeep import tallies_are_right
from wordstats.household.word_lists import WordLists

STORIES = int(os.environ.get("WORDSTATS_SYNC_STORIES", "2"))
NAMES = ["ann", "ben", "cy", "dee"]
SECTIONS = ("games", "guessing_games", "oxo_games")


@pytest.fixture
def db_place(sqlite_file):
    return sqlite_file


def play_words(home, name, random):
    game = resumed(home, name) or start(home, Players(home).named(name), seed=random.choice("xyz"))
    for word in random.sample(answers(home, game)[:4], random.randint(0, 2)):
        game.submit(word)
    if random.random() < 0.1:
        game.reroll()
    home.clock.advance(random.choice([1, 2, 3, 200]))
    random.choice([game.pause, game.pause, game.quit])()


def play_hangman(home, name, random):
    hangman(home, name).guess(random.choice("atz"))


def play_oxo(home, name, random):
    oxo(home, name, " ".join(random.sample(["a1", "a2", "a3", "b1", "b2", "b3", "c1"], 3)))


def rename(home, name, random):
    Players(home).edit(name, new_name=random.choice(NAMES))


def add_player(home, name, random):
    Players(home).add(random.choice(NAMES))


def merge(home, name, random):
    Players(home).merge(name, random.choice(Players(home).all()).name)


def move(home, name, random):
    if games := every_view(home, name)[f"{name} games"]:
        move_game(home, OWNER, random.choice(games)["id"], random.choice(Players(home).all()).name)


def replace_list(home, name, random):
    WordLists(home, OWNER).add("week", list_of(random.choice(["cat", "cow", "pig"])), replace=True)


def rule(home, name, random):
    make_rules(home, Actor.owner(Players(home).named(name).id), ["zzz"], random.random() < 0.5)


DEEDS = [*[play_words] * 4, play_hangman, play_oxo, rename, rename, add_player, move]
DEEDS += [merge, replace_list, rule]


def games_in(document):
    """Each game by its UUID: what it is, its moves as text, and its player."""
    games = {}
    for section in SECTIONS:
        for game in document[section]:
            if section == "games":
                moves = "".join(f"{word[:2]}" for word in game["words"]), "r" * len(game["boards"])
            else:
                moves = (game.get("guesses", game.get("moves")),)
            player = game.get("player") or game["seats"][0]["player"]
            kind = section, game["started_at"]
            games[game["uuid"]] = (
                kind,
                moves,
                game["ended_at"] and game.get("state", "over"),
                player,
            )
    return games


def holds(kept, game):
    if game[2]:
        return kept[:3] == game[:3]
    return kept[0] == game[0] and all(map(str.startswith, kept[1], game[1]))


def sync(source, target, file, **options):
    """One import, which must lose nothing, and give no game to the wrong player."""
    before = exported(target, file)
    report = carry(source, target, file, **options)
    sent, after = json.loads(file.read_text(encoding="utf-8")), exported(target, file)
    old, new = games_in(before), games_in(after)
    for uuid, game in old.items():
        assert holds(new[uuid], game)
        assert new[uuid][3] == game[3]
    who = {
        uuid: player["uuid"]
        for player in after["players"]
        for uuid in (player["uuid"], *player["other_uuids"])
    }
    assert len(who) == sum(1 + len(player["other_uuids"]) for player in after["players"])
    assert len({who[player["uuid"]] for player in sent["players"]}) == len(sent["players"])
    theirs = games_in(sent).values()
    for game in theirs:
        assert any(holds(kept, game) for kept in new.values())
    for uuid in new.keys() - old.keys():
        assert new[uuid] in [(*game[:3], who[game[3]]) for game in theirs]
    assert sum(report.added[section] for section in SECTIONS) == len(new) - len(old)
    return before != after


@pytest.mark.parametrize("seed", range(STORIES))
def test_nothing_is_lost_syncing_settles_and_an_export_restores_its_home(new_home, file, seed):
    random, homes = Random(seed), [new_home() for _ in range(3)]
    for home in homes:
        Players(home).add(random.choice(NAMES))
    for _ in range(70):
        home, other = random.sample(homes, 2)
        home.clock.advance(60)
        name = random.choice(Players(home).all()).name
        if random.random() < 0.3:
            sync(home, other, file, player=random.choice([None, None, name]))
        else:
            with suppress(InputError, MoveError):
                random.choice(DEEDS)(home, name, random)

    def round_changes_something():
        return any([sync(*pair, file) for pair in permutations(homes, 2)])  # noqa: C419

    assert not all(round_changes_something() for _ in range(4))
    for home in homes:
        carry(home, restored := new_home(), file)
        document = exported(home, file)
        assert exported(restored, file) == document
        assert tallies_are_right(home)
        names = WordLists(home, OWNER).all()
        assert len(names) <= len(document["word_lists"]) + 1  # Replacing can name one twice.
        first_plays = Counter(
            (game["player"], game["seed"]) for game in document["games"] if not game["exclusion"]
        )
        assert set(first_plays.values()) <= {1}
