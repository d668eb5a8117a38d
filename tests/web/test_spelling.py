import pytest

from tests.support.spelling import add_list


@pytest.fixture
def ann(household, guest):
    add_list(household, "week 1", "because friend")
    ann = guest("ann")
    assert ann.post("/api/spelling", json={"words": "week 1"}).json()["card"]["word"] == "because"
    return ann


def test_a_try_sent_twice_is_stored_once(ann):
    replies = [ann.post("/api/spelling/1/tries", json={"typed": "becos", "tries": 0}) for _ in "12"]
    assert replies[0].json() == replies[1].json() == ann.get("/api/spelling/1").json()
    rows = ann.get("/api/stats/spelling?words=week 1").json()["data"]
    assert [row["misspellings"] for row in rows] == [["becos"], []]


@pytest.mark.parametrize("path", ["/api/stats/spelling", "/api/stats/spelling/csv"])
def test_only_the_owner_sees_other_peoples(ann, owner, guest, path):
    ann.post("/api/spelling/1/tries", json={"typed": "becos", "tries": 0})
    ben = guest("ben")
    for words in ({"words": "week 1"}, {}):
        assert "becos" in owner.get(path, params={**words, "all_players": True}).text
        assert "becos" in ann.get(path, params=words).text
        assert "ann" not in ben.get(path, params=words).text
        for other in ({"all_players": True}, {"player": "ann"}):
            assert ben.get(path, params={**words, **other}).status_code == 403
    assert ben.get("/api/spelling/1").status_code == 403


def test_a_list_is_named_and_never_a_file(ann, tmp_path):
    (tmp_path / "words.txt").write_text("cat\n")
    words = {"words": str(tmp_path / "words.txt")}
    assert ann.post("/api/spelling", json=words).status_code == 404
    assert ann.get("/api/stats/spelling", params=words).status_code == 404


def test_a_removed_list_shows_its_tries_to_those_who_may_see_them(ann, owner, guest, wordstats):
    ann.post("/api/spelling/1/tries", json={"typed": "becos", "tries": 0})
    assert owner.delete("/api/lists/week 1").status_code == 204
    path = "/api/stats/spelling?words=Week 1"
    assert "becos" in owner.get(f"{path}&all_players=true").text
    assert "becos" in ann.get(path).text
    assert guest("ben").get(path).status_code == 404
    assert "becos" in wordstats("stats", "spelling", "--words", "week 1", "--player", "ann")
