"""Word lists over the API: the preview, saving, editing and removing."""

from base64 import b64encode

import pytest

from wordstats.web.limits import MAX_LIST_BYTES

PASTED = "1. island: land with water all round\n2. knight\n3. February\n4. r2d2\n5. knight"


def entries(*words):
    return [{"word": word, "clue": ""} for word in words]


def as_file(content, name="list.txt"):
    return {"file": b64encode(content).decode(), "file_name": name}


def words_of(reply):
    assert reply.is_success, reply.text
    return [entry["word"] for entry in reply.json()["entries"]]


@pytest.fixture
def week1(owner):
    new = {"name": "Week 1", "entries": entries("island", "knight"), "this_week": True}
    assert owner.post("/api/lists", json=new).json() == {"name": "week 1"}
    return "/api/lists/week 1"


def test_a_preview_has_each_word_its_clue_and_what_was_left_out_and_stores_nothing(owner):
    reply = owner.post("/api/list-preview", json={"text": PASTED})
    assert words_of(reply) == ["island", "knight", "February"]
    preview = reply.json()
    assert preview["entries"][0]["clue"] == "land with water all round"
    assert [entry["word"] for entry in preview["left_out"]] == ["r2d2", "knight"]
    assert all(entry["why"] and "--" not in entry["why"] for entry in preview["left_out"])
    assert owner.get("/api/lists").json() == []


@pytest.mark.parametrize(
    ("text", "language"),
    [
        (PASTED, None),
        ("it's\nice cream\nco-operate\ncafé\nquiet(ly)", "en"),
        ("łaska\nlaska", "pl"),
        ("die Lampe, -n\nder Tisch, -e", "de"),
        ("où\nou\nl'école (f)\npêche\npéché", "fr"),
    ],
)
def test_saving_a_preview_or_an_edit_untouched_changes_nothing(owner, text, language):
    source = {"text": text, "language": language or ""}
    previewed = owner.post("/api/list-preview", json=source).json()["entries"]
    owner.post("/api/lists", json={"name": "read", "source": source, "language": language})
    owner.post("/api/lists", json={"name": "shown", "entries": previewed, "language": language})
    read = owner.get("/api/lists/read").json()
    assert read["count"] == len(previewed)
    assert owner.get("/api/lists/shown").json()["version"] == read["version"]
    assert owner.patch("/api/lists/read", json={"entries": read["entries"]}).is_success
    assert owner.get("/api/lists/read").json() == read


def test_a_language_is_suggested_only_until_one_is_chosen(owner):
    def read(**chosen):
        preview = owner.post("/api/list-preview", json={"text": "łaska\nlaska\nżółw", **chosen})
        return preview.json()["language"], preview.json()["count"]

    assert [read(), read(language="")] == [("pl", 3), (None, 3)]


def test_a_tables_column_can_be_chosen(owner):
    table = as_file("chat,cat\nchien,dog\nmaison,house\nécole,school\n".encode(), "french.csv")
    first = owner.post("/api/list-preview", json=table).json()
    assert [column["number"] for column in first["columns"]] == [1, 2, 0]
    assert "dog" in first["columns"][1]["sample"]
    second = owner.post("/api/list-preview", json={**table, "column": 2})
    assert words_of(second) == ["cat", "dog", "house", "school"]
    assert len(words_of(owner.post("/api/list-preview", json={**table, "column": 0}))) == 8
    assert owner.post("/api/list-preview", json={**table, "column": 9}).status_code == 400


@pytest.mark.parametrize(
    ("rows", "why"),
    [
        (entries("island", "r2d2"), "r2d2"),
        (entries("island", "island"), "island"),
        ([*entries("island"), {"word": "", "clue": "a lost clue"}], "a lost clue"),
        ([], "no words"),
    ],
)
def test_a_corrected_word_is_never_dropped_in_silence(owner, rows, why):
    refused = owner.post("/api/lists", json={"name": "week1", "entries": rows})
    assert refused.status_code == 400
    assert why in refused.json()["detail"]
    assert owner.get("/api/lists").json() == []


@pytest.mark.parametrize(
    "source", [{"text": " "}, {"text": "12\n34"}, as_file(b""), as_file(b"PK\x03\x04", "a.docx")]
)
def test_what_holds_no_words_is_refused_in_words_that_suit_a_page(owner, source):
    refused = owner.post("/api/list-preview", json=source)
    assert refused.status_code == 400
    assert "--" not in refused.json()["detail"]


def test_a_files_name_is_never_opened(owner, tmp_path):
    (tmp_path / "other.txt").write_text("elsewhere", encoding="utf-8")
    source = as_file(b"island", str(tmp_path / "other.txt"))
    assert words_of(owner.post("/api/list-preview", json=source)) == ["island"]


def test_the_stated_limit_is_kept_and_only_the_owner_may_send_so_much(owner, guest):
    limit = owner.get("/api/list-form").json()["limit"]
    for size, status in ((MAX_LIST_BYTES + 1, 400), (2 * MAX_LIST_BYTES, 413)):
        refused = owner.post("/api/list-preview", json=as_file(b"a" * size))
        assert (refused.status_code, limit in refused.json()["detail"]) == (status, True)
    assert guest("bob").post("/api/list-preview", json={"text": "a" * 20_000}).status_code == 413


def test_a_long_list_is_saved_whole_though_only_its_start_is_shown(owner):
    letters = "bcdfghjklmnp"
    source = {"text": "\n".join(f"{a}a{b}o{c}" for a in letters for b in letters for c in letters)}
    preview = owner.post("/api/list-preview", json=source).json()
    assert (preview["count"], preview["can_correct"]) == (1728, False)
    assert len(preview["entries"]) < 100
    owner.post("/api/lists", json={"name": "long", "source": source})
    assert owner.get("/api/lists").json()[0]["words"] == 1728


def test_editing_and_renaming_keep_pupils_tries(owner, guest, week1):
    bob = guest("bob")
    session = bob.post("/api/spelling", json={"words": "week 1"}).json()
    bob.post(
        f"/api/spelling/{session['id']}/tries", json={"typed": "iland", "tries": 0}
    ).raise_for_status()
    change = {"name": "autumn", "entries": entries("island", "night")}
    assert owner.patch(week1, json=change).json() == {"name": "autumn"}
    rows = bob.get("/api/stats/spelling?words=autumn").json()["data"]
    assert {row["word"]: row["misspellings"] for row in rows} == {"island": ["iland"], "night": []}
    assert bob.get("/api/menu").json()[0]["items"][0]["request"] == {"words": "autumn"}


def test_an_edit_from_a_stale_page_overwrites_nothing(owner, week1):
    version = owner.get(week1).json()["version"]
    for word, status in (("night", 200), ("night", 200), ("isle", 409)):
        change = {"entries": entries(word), "version": version}
        assert owner.patch(week1, json=change).status_code == status
    assert words_of(owner.get(week1)) == ["night"]


def test_a_new_list_takes_no_other_lists_name(owner, week1):
    refused = owner.post("/api/lists", json={"name": "WEEK 1", "entries": entries("night")})
    assert "already a list" in refused.json()["detail"]
    for name in ("..", "a/b", "english"):
        assert owner.patch(week1, json={"name": name}).status_code == 400
    name = owner.get("/api/list-form").json()["suggested_name"]
    assert name == "11 mar 2030"
    owner.patch(week1, json={"name": name})
    assert owner.get("/api/list-form").json()["suggested_name"] == "18 mar 2030"


def test_a_lists_count_has_the_words_that_no_board_can_hold(owner):
    owner.post("/api/lists", json={"name": "w", "entries": entries("it's", "co-op", "island")})
    [listed] = owner.get("/api/lists").json()
    assert (listed["words"], listed["to_spell"]) == (1, 3)


def test_a_pupil_reads_a_list_and_only_the_owner_changes_it(owner, guest, week1):
    bob = guest("bob")
    assert words_of(bob.get(week1)) == ["island", "knight"]
    for refused in (bob.patch(week1, json={"name": "x"}), bob.delete(week1)):
        assert refused.status_code == 403
    assert owner.put("/api/this-week", json={"name": "nothing"}).status_code == 404
    assert bob.get("/api/lists").json()[0]["this_week"]
    assert [owner.delete(week1).status_code for _ in range(2)] == [204, 404]
