"""Three computers, used and synced at random. Each seed is one story."""

import json
import os
from collections import Counter, defaultdict
from contextlib import suppress
from itertools import permutations
from random import Random

import pytest

from tests.support.games import answers, every_view, start
from tests.support.homes import carry, exported, hangman, list_of, oxo, resumed
from wordstats import Players
from wordstats.common.errors import InputError, MoveError, NotFoundError
from wordstats.household.actor import OWNER, Actor
from wordstats.household.corrections import delete_game, move_game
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
    actor = Actor.owner(Players(home).named(name).id)
    make_rules(home, actor, ["zzz"], random.choice([True, False, None]))


def delete(home, name, random):
    if games := every_view(home, name)[f"{name} games"]:
        delete_game(home, OWNER, random.choice(games)["id"])


def remove_player(home, name, random):
    if len(Players(home).all()) > 1:
        Players(home).remove(name)


def remove_list(home, name, random):
    WordLists(home, OWNER).remove(random.choice(["week", "week-2"]))


DEEDS = [*[play_words] * 4, play_hangman, play_oxo, rename, rename, add_player, move]
DEEDS += [merge, replace_list, replace_list, rule, rule, delete, delete, remove_player, remove_list]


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


def uuids_of(player):
    return {player["uuid"], *player["other_uuids"]}


def things_in(document):
    """All that can be deleted. Each comes with what it is known by on every computer."""
    games = {(game[0], uuid) for uuid, game in games_in(document).items()}
    others = [
        *(("player", uuid) for player in document["players"] for uuid in uuids_of(player)),
        *(("list", each["digest"]) for each in document["word_lists"] if each["names"]),
        *(("rule", each["player"], each["allowed"]) for each in document["house_rules"]),
    ]
    return games | {(thing, None) for thing in others}


def new_in(document, earlier):
    return {thing for thing, _ in things_in(document) - things_in(earlier)}


class Story:
    """Keeps its own account of what was deleted and merged on each computer."""

    def __init__(self, file):
        self.file = file
        self.gone, self.merged = defaultdict(set), defaultdict(set)

    def do(self, deed, home, name, random):
        before = exported(home, self.file)
        with suppress(InputError, MoveError, NotFoundError):
            deed(home, name, random)
        after, gone = exported(home, self.file), self.gone[home.db]
        lost = new_in(before, after)
        gone |= {thing for thing in lost if thing[0] != "rule" or deed is rule}
        gone -= new_in(after, before)
        gone -= {thing for thing in gone if thing[0] == "rule" and ("player", thing[1]) in lost}
        if deed is merge:
            for player in after["players"]:
                if uuids_of(player) not in map(uuids_of, before["players"]):
                    self.merged[home.db] |= uuids_of(player)

    def sync(self, source, target, **options):
        """One import. It must lose nothing, give no game to the wrong player, and bring back
        nothing unasked."""
        before = exported(target, self.file)
        tried = carry(source, target, self.file, dry_run=True, **options)
        report = carry(source, target, self.file, **options)
        assert (tried.notes, tried.summary()) == (report.notes, report.summary())
        sent = json.loads(self.file.read_text(encoding="utf-8"))
        after, gone = exported(target, self.file), self.gone[target.db]
        if options.get("restore_deleted"):
            assert not report.skipped
            gone -= new_in(after, before)
        assert not gone & new_in(after, before)
        edited = lists_edited(before, sent, after)
        assert new_in(before, after) <= edited | {("player", uuid) for uuid in uuids_in(before)}
        gone |= edited & new_in(before, after)
        left_out = set() if options.get("restore_deleted") else gone
        who = check_players(before, sent, after, left_out, self.merged[target.db])
        added = check_games(before, sent, after, who, left_out)
        assert sum(report.added[section] for section in SECTIONS) == added
        if not games_in(before) and not options.get("player"):  # A move to a new computer.
            gone |= self.gone[source.db]
            self.merged[target.db] |= self.merged[source.db]
        return before != after


def lists_edited(before, sent, after):
    """The old words of those that have taken the file's, which replaced them where it was made."""
    old, theirs, new = (
        {name: each["digest"] for each in document["word_lists"] for name in each["names"]}
        for document in (before, sent, after)
    )
    replaced = {deletion["key"] for deletion in sent["deletions"]}
    return {
        ("list", digest)
        for name, digest in old.items()
        if digest in replaced and new[name] == theirs.get(name)
    }


def uuids_in(document):
    return set().union(*map(uuids_of, document["players"]))


def check_players(before, sent, after, gone, merged):
    """Returns who each of the file's players is here, but for those who were removed."""
    who = {uuid: player["uuid"] for player in after["players"] for uuid in uuids_of(player)}
    assert len(who) == sum(len(uuids_of(player)) for player in after["players"])
    assert {p["uuid"] for p in before["players"]} <= {p["uuid"] for p in after["players"]}
    apart = []
    for player in sent["players"]:
        if any(("player", uuid) in gone for uuid in uuids_of(player)):
            continue
        if merged.isdisjoint(uuids_of(player)):
            apart.append(who[player["uuid"]])
        elif player["uuid"] in merged & uuids_in(before):
            assert who[player["uuid"]] in {each["uuid"] for each in before["players"]}
    assert len(set(apart)) == len(apart)
    return who


def check_games(before, sent, after, who, gone):
    """Returns how many were added."""
    old, new, theirs = games_in(before), games_in(after), games_in(sent).values()
    for uuid, game in old.items():
        assert holds(new[uuid], game)
        assert new[uuid][3] == game[3]
    for game in theirs:
        if game[0] not in gone and game[3] in who:
            assert any(holds(kept, game) for kept in new.values())
    for uuid in new.keys() - old.keys():
        kept = new[uuid]
        assert any(kept[:3] == game[:3] and kept[3] == who.get(game[3], kept[3]) for game in theirs)
    return len(new) - len(old)


@pytest.mark.parametrize("seed", range(STORIES))
def test_nothing_is_lost_or_comes_back_and_syncing_settles(new_home, file, seed):
    random, homes = Random(seed), [new_home() for _ in range(3)]
    story = Story(file)
    for home in homes:
        Players(home).add(random.choice(NAMES))
    for _ in range(70):
        home, other = random.sample(homes, 2)
        home.clock.advance(60)
        name = random.choice(Players(home).all()).name
        if random.random() < 0.3:
            player, restores = random.choice([None, None, name]), random.random() < 0.1
            story.sync(home, other, player=player, restore_deleted=restores)
        else:
            story.do(random.choice(DEEDS), home, name, random)

    def round_changes_something():
        return any([story.sync(*pair) for pair in permutations(homes, 2)])  # noqa: C419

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
