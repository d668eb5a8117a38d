"""A match on a list."""

import pytest

from tests.support.list_boards import FOLDED, hidden_in, stored_list
from wordstats.household.actor import OWNER
from wordstats.household.word_lists import WordLists


def match(tab, match_id=1):
    return tab.get(f"matches/{match_id}").json()


def say(tab, word):
    return tab.post(f"games/{match(tab)['own_game_id']}/words", word=word).json()


@pytest.mark.parametrize("option", ["words", "dictionary"])
def test_it_hides_the_whole_list_and_takes_ordinary_words_too(teacher, household, option):
    stored_list(household, {"pencil": "", "sand": "", "island": "", "library": "", "height": ""})
    assert teacher.post("matches", **{option: "week"}).json()["size"] == 5
    assert len(teacher.post("matches/1/start").json()["list_board"]["blanks"]) == 5
    assert all(say(teacher, word)["accepted"] for word in ("and", "pen", "library"))


def test_no_word_is_given_away_until_it_ends_with_who_found_which(teacher, pupil, household, clock):
    stored_list(household)
    ann, bob = pupil("ann"), pupil("bob")
    assert teacher.post("matches", words="week").json()["list_board"]["blanks"] == []
    ann.post("matches/1/join")
    teacher.post("matches/1/start")
    bob.post("matches/1/join")
    for tab, word in ((ann, "february"), (bob, "february"), (bob, "island")):
        assert say(tab, word)["accepted"]
    game = f"games/{match(teacher)['own_game_id']}"
    for path in ("matches/1", "matches", game, f"{game}/review"):
        assert not [word for word in FOLDED if word in teacher.get(path).text.lower()], path
    clock.advance(180)
    over = match(teacher)
    names = {standing["player_id"]: standing["player"] for standing in over["standings"]}
    finds = {find["word"]: sorted(map(names.get, find["finders"])) for find in over["list_finds"]}
    assert (len(finds), finds["February"], finds["island"]) == (11, ["ann", "bob"], ["bob"])
    assert finds["early"] == []
    assert "February" not in over["unfound"]


def test_the_form_does_not_offer_a_short_list_as_the_dictionary(teacher, household):
    stored_list(household)
    (row,) = (row for row in teacher.get("matches/form").json() if row["name"] == "dictionary")
    assert not {"week", "none"} & {choice["value"] for choice in row["choices"]}


def test_finding_every_word_does_not_end_a_players_match(teacher, household):
    stored_list(household, "pencil")
    teacher.post("matches", words="week")
    teacher.post("matches/1/start")
    assert not say(teacher, "pencil")["game"]["over"]
    assert say(teacher, "pen")["accepted"]


def test_the_host_is_told_of_a_run_and_each_next_match_takes_the_next_board(
    teacher, pupil, household, clock
):
    stored_list(household, dict.fromkeys([*FOLDED, "it's"], ""))
    now = teacher.post("matches", words="week", size=5).json()
    count, seen = now["list_board"]["boards"], []
    assert f"takes {count} boards" in now["notices"][0]
    assert "it's" in now["notices"][1]
    assert match(pupil("ann"))["notices"] == []
    for number in range(1, count + 1):
        assert now["list_board"]["title"] == f"week, board {number} of {count}"
        seen += hidden_in(household, teacher.post(f"matches/{now['id']}/start").json()["game_id"])
        clock.advance(180)
        anew = number == 2
        body = {"words": "week", "size": 5} if anew else {}
        now = teacher.post("matches" if anew else f"matches/{now['id']}/rematch", **body).json()
    assert (sorted(seen), now["list_board"]["number"]) == (sorted(FOLDED), 1)


def test_a_lobby_keeps_its_board_if_a_child_joins_or_the_list_goes(teacher, pupil, household):
    stored_list(household)
    size = teacher.post("matches", words="week").json()["size"]
    (child := pupil("sam")).request("PATCH", "settings", vocabulary="child")
    child.post("matches/1/join")
    WordLists(household, OWNER).remove("week")
    assert teacher.post("matches/1/start").json()["size"] == size
    assert say(child, "knowledge")["accepted"]
