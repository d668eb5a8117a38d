import pytest

from tests.support.devices import unfinished_games
from tests.support.games import BOARD
from wordstats.household.actor import OWNER
from wordstats.household.word_lists import WordLists
from wordstats.lexicon.word_list import Item, WordList
from wordstats.model import Board
from wordstats.rules.alphabet import PLAIN
from wordstats.rules.notation import parse_grid


@pytest.fixture(params=["sqlite_file", "postgres_url"], ids=["sqlite", "postgresql"])
def db_place(request):
    return request.getfixturevalue(request.param)


def say(client, game_id, word):
    return client.post(f"/api/games/{game_id}/words", json={"word": word}).json()


def test_a_word_game_by_the_servers_clock(owner, clock):
    started = owner.post("/api/games", json={"board": BOARD})
    assert "plaster" not in started.text + owner.get("/api/games/1/review").text
    assert say(owner, 1, "plaster")["points"] == 7
    assert say(owner, 1, "plaster")["reason"] == "already_played"
    for _ in range(2):
        assert owner.post("/api/games/1/reroll", json={"rerolls": 0}).json()["score"] == 2
    clock.advance(60)
    assert owner.post("/api/games/1/pause").json()["rows"] is None
    clock.advance(999)
    assert unfinished_games(owner) == [1]
    assert owner.post("/api/games/1/resume").json()["time_left_ms"] == 120_000
    clock.advance(120)
    assert owner.get("/api/stats/games").json()["data"][0]["mark"] == "given board"
    assert owner.get("/api/games/1/review").json()["missed"]


def test_a_secret_is_not_sent_before_the_end(owner):
    replies = [owner.post("/api/guessing", json={"look": "hangman", "word": "tiger"})]
    replies += [owner.post("/api/guessing/1/hint", json={"hints": 0}) for _ in range(2)]
    replies += [
        owner.post("/api/guessing/1/guesses", json={"letter": letter}) for letter in "tigeer"
    ]
    assert ["tiger" in reply.text for reply in replies] == [False] * 8 + [True]
    assert replies[-1].json()["misses"] == 1


def test_the_glasses_page_is_a_field_and_a_fresh_bitmap_for_each_player(owner, guest):
    zoe = guest("zoe")
    zoe.post("/api/guessing", json={"look": "hangman", "word": "a"})
    page, before = zoe.get('/glasses?reply="><script>'), zoe.get("/glasses/frame.bmp")
    assert "<script" not in page.text
    assert (len(before.content), before.headers["cache-control"]) == (6862, "no-store")
    owner.post("/glasses", data={"input": "b"})
    assert zoe.get("/glasses/frame.bmp").content == before.content
    assert (
        "You won" in zoe.post("/glasses", data={"input": "Letter A."}, follow_redirects=True).text
    )
    assert zoe.get("/glasses/frame.bmp").content != before.content
    assert (
        "blank" in zoe.post("/glasses", data={"input": "Play again!"}, follow_redirects=True).text
    )


def test_the_computer_answers_in_the_same_reply(owner):
    assert (
        len(owner.post("/api/oxo", json={"opponent": "computer", "mark": "o"}).json()["moves"]) == 1
    )
    free = next(k for k, v in owner.get("/api/oxo/1").json()["squares"].items() if not v)
    replies = [owner.post("/api/oxo/1/moves", json={"square": free, "number": 2}) for _ in range(2)]
    assert (len(replies[0].json()["moves"]), replies[1].status_code) == (3, 409)


def test_a_profile_does_not_sit_down_in_the_seat_of_a_guest_on_its_device(owner, client):
    owner.post("/api/oxo", json={"by_link": True})
    owner.post("/api/players", json={"name": "cy"})
    tablet = client()
    tablet.get(owner.post("/api/links", json={"player": "cy"}).json()["url"])
    tablet.get(owner.post("/api/oxo/1/link").json()["url"])
    tablet.post("/api/seat/join", json={"name": "bob", "as_guest": True})
    joined = tablet.post("/api/seat/join", json={}).json()
    assert (joined["id"], joined["seats"]["O"]["name"]) == (2, "cy")


def test_a_seat_by_link_takes_only_its_own_turns_and_is_seen_to_drop_out(owner, client, clock):
    owner.post("/api/oxo", json={"by_link": True})
    seat = client()
    seat.get(owner.post("/api/oxo/1/link").json()["url"])
    assert seat.post("/api/seat/join", json={"name": "zoe"}).json()["yours"] == ["O"]
    assert seat.post("/api/seat/moves", json={"square": "a1", "number": 1}).status_code == 409
    owner.post("/api/oxo/1/moves", json={"square": "b2", "number": 1})
    assert owner.post("/api/oxo/1/moves", json={"square": "a1", "number": 2}).status_code == 409
    clock.advance(10)
    assert not owner.get("/api/oxo/1").json()["seats"]["O"]["present"]
    assert seat.get("/api/seat").json()["moves"] == ["b2"]
    assert owner.get("/api/oxo/1").json()["seats"]["O"] == {
        "name": "zoe",
        "level": None,
        "remote": True,
        "present": True,
    }


@pytest.fixture
def match(owner, guest, monkeypatch):
    """A running match between alice and zoe, on a known board."""
    grid = parse_grid("pers/latg/sine/thzz")
    monkeypatch.setattr(Board, "recreate", lambda board, _, *rules: board.lay(grid, *rules))
    owner.post("/api/matches", json={"minutes": 1})
    zoe = guest("zoe")
    assert zoe.get("/api/matches").json()[0]["host"] == "alice"
    zoe.post("/api/matches/1/join")
    owner.post("/api/matches/1/start")
    return [(player, player.get("/api/matches/1").json()["game_id"]) for player in (owner, zoe)]


def test_a_match_shows_live_scores_and_words_only_at_the_end(match, clock):
    (alice, hers), (zoe, zoes) = match
    for word in ("plant", "real"):
        say(alice, hers, word)
    for word in ("pet", "real"):
        say(zoe, zoes, word)
    assert say(zoe, zoes, "shit")["reason"] == "not_in_a_match"
    live = zoe.get("/api/matches/1")
    assert [entry["score"] for entry in live.json()["standings"]] == [9, 7]
    assert "plant" not in live.text
    for stop, body in (("pause", None), ("quit", None), ("reroll", {"rerolls": 0})):
        assert zoe.post(f"/api/games/{zoes}/{stop}", json=body).status_code == 409
    clock.advance(60)
    ranking = zoe.get("/api/matches/1").json()["standings"]
    assert [(e["rank"], e["player"], e["only_words"]) for e in ranking] == [
        (1, "alice", ["plant"]),
        (2, "zoe", ["pet"]),
    ]
    (game,) = zoe.get("/api/stats/games").json()["data"]
    assert (game["score"], game["mode"], game["mark"]) == (7, "match", None)
    lobbies = [player.post("/api/matches/1/rematch").json() for player in (zoe, alice)]
    assert (lobbies[0]["id"], len(lobbies[1]["standings"])) == (lobbies[1]["id"], 2)


def test_a_latecomer_gets_the_same_board_and_the_time_that_is_left(match, guest, clock):
    alice, hers = match[0]
    clock.advance(45)
    late = guest("late")
    game = late.get(f"/api/games/{late.post('/api/matches/1/join').json()['game_id']}").json()
    assert (game["rows"], game["time_left_ms"]) == (
        alice.get(f"/api/games/{hers}").json()["rows"],
        15_000,
    )
    clock.advance(15)
    assert guest("later").post("/api/matches/1/join").status_code == 409


def test_a_match_holds_forty(owner, players):
    with owner:
        owner.post("/api/matches", json={})
        joins = [
            owner.post(f"/api/matches/1/join?player={players.add(f'p{n}').name}") for n in range(40)
        ]
    assert [reply.status_code for reply in joins] == [200] * 39 + [409]


def test_stored_lists_can_be_chosen_but_no_file_can_be_named(household, guest, tmp_path):
    WordLists(household, OWNER).add("week", WordList.of([Item("zorb", True, "", "")], PLAIN))
    (path := tmp_path / "words.txt").write_text("private\n")
    zoe = guest("zoe")
    for name, status in (("week", range(200, 202)), (str(path), [404])):
        for reply in (
            zoe.patch("/api/settings", json={"dictionary": name}),
            zoe.post("/api/games", json={"dictionary": name}),
            zoe.post("/api/games", json={"practice": True, "words": name}),
            zoe.post("/api/guessing", json={"look": "apples", "words": name}),
            zoe.post("/api/matches", json={"dictionary": name}),
        ):
            assert reply.status_code in status
    assert (
        zoe.post(
            "/api/house-rules", json={"word": "a", "allow": True, "everyone": True}
        ).status_code
        == 403
    )


def test_a_running_matchs_board_cannot_be_opened_on_the_side(match):
    assert match[1][0].post("/api/games", json={"board": "pers/latg/sine/thzz"}).status_code == 400


def test_a_latecomer_has_the_list_that_the_match_began_with(household, owner, guest, clock):
    lists = WordLists(household, OWNER)
    lists.add("week", WordList.of([Item("zorb", True, "", "")], PLAIN))
    owner.post("/api/matches", json={"dictionary": "week"})
    owner.post("/api/matches/1/start")
    lists.remove("week")
    clock.advance(170)
    late = guest("late")
    game_id = late.post("/api/matches/1/join").json()["game_id"]
    assert say(late, game_id, "zorb")["accepted"]  # A short list's words are hidden in the board.
    clock.advance(10)
    assert late.get("/api/stats/games").json()["data"][0]["mark"] == "practice"


def test_one_host_has_one_lobby_on_the_home_page(owner, guest):
    for host in (owner, zoe := guest("zoe"), zoe):
        host.post("/api/matches", json={})
    assert [match["id"] for match in owner.get("/api/matches").json()] == [1, 3]
