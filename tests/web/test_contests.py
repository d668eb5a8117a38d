"""Rounds and ranked matches over the API."""

import pytest

from wordstats.model import Board
from wordstats.rules.notation import parse_grid


@pytest.fixture
def deal(monkeypatch):
    def deal(letters):
        grid = parse_grid(letters)
        monkeypatch.setattr(Board, "recreate", lambda board, _, *rules: board.lay(grid, *rules))

    return deal


@pytest.fixture
def tablet(device, invitation):
    tablet = device()
    return tablet.join(invitation, "ann"), tablet.join(invitation, "bob")


def run_match(host, others, clock, words, **asked):
    match_id = host.post("matches", **asked).json()["id"]
    for other in others:
        other.post(f"matches/{match_id}/join")
    host.post(f"matches/{match_id}/start").raise_for_status()
    for tab, own in zip([host, *others], words, strict=True):
        game_id = tab.get(f"matches/{match_id}").json()["game_id"]
        for word in own.split():
            assert tab.post(f"games/{game_id}/words", word=word).json()["accepted"], word
    live = host.get(f"matches/{match_id}").json()
    clock.advance(180)
    return live, host.get(f"matches/{match_id}").json()


def figures(contest, *keys):
    return [tuple(standing[key] for key in keys) for standing in contest["standings"]]


def test_a_guest_starts_a_round_only_for_profiles_on_their_device(tablet, pupil):
    (ann, _), stranger = tablet, pupil("cara")
    refusals = [ann.post("rounds", others=[name]) for name in ("cara", "alice", "nobody")]
    assert {(reply.status_code, reply.text) for reply in refusals} == {(403, refusals[0].text)}
    assert ann.post("rounds", others=["bob"]).status_code == 201
    assert stranger.get("rounds/1").status_code == 403
    for move, body in {"start": {"game_id": 1}, "skip": {"game_id": 1}, "end": {}}.items():
        assert stranger.post(f"rounds/1/{move}", **body).status_code == 403


def test_a_player_who_has_signed_out_can_be_skipped_but_not_played_for(tablet):
    ann, bob = tablet
    ann.post("rounds", others=["bob"])
    ann.post("rounds/1/start", game_id=1)
    ann.post("games/1/quit")
    bob.request("DELETE", "me")
    assert ann.get("rounds/1").json()["may"] == ["quit"]
    assert ann.post("rounds/1/start", game_id=2).status_code == 403
    skipped = ann.post("rounds/1/skip", game_id=2).json()
    assert skipped["headline"] == "Only ann played, so there is no winner."


def test_no_route_gives_a_word_of_a_round_until_it_is_over(tablet, teacher, deal, clock):
    deal("pers/latg/sine/ters")
    ann, bob = tablet
    ann.post("rounds", others=["bob"])
    assert bob.post("rounds/1/start", game_id=2).status_code == 409
    ann.post("rounds/1/start", game_id=1)
    assert ann.post("games/1/words", word="plaster").json()["game"]["words"] == ["plaster"]
    views = [view["name"] for view in ann.get("stats").json() if "opponent" not in view["options"]]
    paths = ["rounds/1", "games/1", "games/1/review", "games/2", "games/2/review", "menu"]
    paths += [f"stats/{view}" for view in views] + ["stats/versus?opponent=bob"]
    assert [path for path in paths if "plaster" in teacher.get(path).text] == []
    clock.advance(181)
    for tab in (ann, bob, teacher):
        assert [path for path in paths if "plaster" in tab.get(path).text] == []
    assert ann.post("games/1/keep-looking").status_code == 409
    bob.post("rounds/1/start", game_id=2)
    bob.post("games/2/quit")
    assert all("plaster" in ann.get(path).text for path in [*paths[:3], "stats/words"])


def test_in_a_match_shared_words_cancel_at_the_end_by_the_hosts_scoring(
    teacher, pupil, deal, clock
):
    deal("pers/latg/sine/ters")
    teacher.request("PATCH", "settings", scoring="classic", clock="bonus").raise_for_status()
    words = "plaster plant", "plaster", "ten sine pet"
    live, over = run_match(teacher, [pupil("bob"), pupil("cy")], clock, words, ranking="unique")
    assert figures(live, "player", "merit") == [("alice", 7), ("bob", 5), ("cy", 3)]
    assert live["time_left_ms"] == 180_000
    assert "bonus" not in live["terms"]
    assert figures(over, "player", "merit", "score") == [
        ("cy", 3, 3),
        ("alice", 2, 7),
        ("bob", 0, 5),
    ]
    assert over["verdict"] == "cy wins!"
    assert teacher.post("matches/1/rematch").json()["ranking"] == "unique"


def test_under_a_handicap_a_child_can_beat_a_higher_score(teacher, pupil, deal, clock):
    deal("pers/latg/sine/ters")
    child = pupil("kit")
    child.request("PATCH", "settings", vocabulary="child")
    words = "plaster plant", "plant ten"
    live, over = run_match(teacher, [child], clock, words, ranking="handicap")
    assert figures(over, "player", "score", "par_is_guess") == [
        ("kit", 8, True),
        ("alice", 12, True),
    ]
    assert figures(live, "par", "result") == figures(over, "par", "result")
    assert "guess" in over["guess_note"]


def test_a_match_is_dealt_for_a_child_who_joins_its_lobby(teacher, pupil, clock):
    child = pupil("kit")
    child.request("PATCH", "settings", vocabulary="child")
    for first in (1, 3, 5):
        run_match(teacher, [child], clock, ["", ""])
        adults, childs = (teacher.get(f"games/{n}").json() for n in (first, first + 1))
        assert adults["rows"] == childs["rows"]
        assert 35 <= childs["common_total"] <= 70
        assert adults["common_total"] > childs["common_total"]


def test_a_matchs_screen_shows_no_grown_up_word_though_it_scores(teacher, deal, clock):
    deal("hero/tsni/xxxx/xxxx")
    _, over = run_match(teacher, [], clock, ["heroin hero"])
    assert figures(over, "score", "only_words") == [(10, ["hero"])]
    assert "heroin" not in str(over)
