import pytest

from tests.support.spelling import add_list


@pytest.fixture
def work(owner, household):
    add_list(household, "Pets", "cat dog")
    (work,) = owner.post("/api/work", json={"lists": ["pets"]}).json()
    return work


def test_work_is_set_read_and_cancelled(owner, work):
    assert (work["list"], work["group"], work["stage"]) == ("Pets", None, "running")
    assert owner.get("/api/work").json()["work"] == [owner.get(f"/api/work/{work['id']}").json()]
    assert owner.delete(f"/api/work/{work['id']}").status_code == 204
    assert owner.get(f"/api/work/{work['id']}").status_code == 404


@pytest.mark.parametrize(
    ("body", "says"),
    [
        ({"lists": []}, "Choose a list"),
        ({"lists": ["nothing"]}, "No word list is called"),
        ({"lists": ["pets"], "groups": [10**30]}, "That group has been removed"),
        ({"lists": ["pets"], "starts_on": "9999-12-31"}, "Check the year"),
    ],
)
def test_work_that_cannot_be_set_is_refused(owner, work, body, says):
    assert says in owner.post("/api/work", json=body).json()["detail"]


def test_only_the_owner_lists_and_deletes_a_try(owner, guest, work):
    ann = guest("ann")
    ann.post("/api/spelling", json={"words": "pets"})
    ann.post("/api/spelling/1/tries", json={"typed": "kat", "tries": 0})
    grid = owner.get("/api/stats/spelling", params={"work": work["id"], "all_players": True})
    (row,) = grid.json()["sections"][-1]["rows"]
    cell = {"work": work["id"], "pupil": row["player_id"], "word": "cat"}
    (tried,) = owner.get("/api/tries", params=cell).json()
    assert (tried["typed"], tried["is_right"]) == ("kat", False)
    assert ann.get("/api/tries", params=cell).status_code == 403
    assert ann.delete(f"/api/tries/{tried['uuid']}").status_code == 403
    assert owner.delete(f"/api/tries/{tried['uuid']}").status_code == 204
    assert "kat" not in ann.get("/api/stats/spelling", params={"work": work["id"]}).text
