"""Word lists over the API: the preview, saving, editing and removing."""

from base64 import b64encode
from itertools import product

import pytest

from wordstats.household.actor import OWNER
from wordstats.household.enrolment import Enrolment
from wordstats.household.word_lists import WordLists
from wordstats.lexicon.word_list import MAX_IN_ORDER, Item, WordList
from wordstats.rules.alphabet import PLAIN
from wordstats.rules.enrolment import Pupil
from wordstats.web.limits import MAX_UPLOAD_BYTES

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
    assert owner.post("/api/lists", json=new).json() == {"name": "Week 1"}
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
    owner.post(
        "/api/lists", json={"name": "read", "source": source, "language": language, "accept": True}
    )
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


@pytest.mark.parametrize("source", [{"text": " "}, as_file(b""), as_file(b"PK\x03\x04", "a.docx")])
def test_what_holds_no_words_is_refused_in_words_that_suit_a_page(owner, source):
    refused = owner.post("/api/list-preview", json=source)
    assert refused.status_code == 400
    assert "--" not in refused.json()["detail"]


def test_rows_with_no_word_are_shown_but_cannot_be_saved(owner):
    source = {"text": "12\n34"}
    preview = owner.post("/api/list-preview", json=source).json()
    assert (preview["count"], preview["table"]["row_count"]) == (0, 2)
    new = {"name": "w", "source": source, "accept": True}
    assert owner.post("/api/lists", json=new).status_code == 400


def test_a_reading_in_doubt_is_saved_only_when_accepted(owner):
    new = {"name": "w", "source": {"text": "island\nr2d2\nc3po"}}
    assert "r2d2" in owner.post("/api/lists", json=new).json()["detail"]
    assert owner.post("/api/lists", json={**new, "accept": True}).status_code == 201


def test_an_edit_keeps_capitals_as_they_were_typed(owner):
    owner.post("/api/lists", json={"name": "w", "entries": entries("Paris", "London", "Rom")})
    owner.patch("/api/lists/w", json={"corrections": {3: [{"text": "Rome"}]}})
    assert words_of(owner.get("/api/lists/w")) == ["Paris", "London", "Rome"]


def test_a_files_name_is_never_opened(owner, tmp_path):
    (tmp_path / "other.txt").write_text("elsewhere", encoding="utf-8")
    source = as_file(b"island", str(tmp_path / "other.txt"))
    assert words_of(owner.post("/api/list-preview", json=source)) == ["island"]


def test_the_stated_limit_is_kept_and_only_the_owner_may_send_so_much(owner, guest):
    limit = owner.get("/api/list-form").json()["limit"]
    for size, status in ((MAX_UPLOAD_BYTES + 1, 400), (2 * MAX_UPLOAD_BYTES, 413)):
        refused = owner.post("/api/list-preview", json=as_file(b"a" * size))
        assert (refused.status_code, limit in refused.json()["detail"]) == (status, True)
    assert guest("bob").post("/api/list-preview", json={"text": "a" * 20_000}).status_code == 413


def made_up(count):
    """In an order that is not the sorted one."""
    return [f"{a}a{b}o{c}" for c, b, a in product("bcdfghjklmnpqrstvwxz", repeat=3)][:count]


def fix(*texts):
    return [{"text": text} for text in texts]


def stored(household, name):
    return list(WordLists(household, OWNER).own_list(name).in_order())


def test_any_row_of_a_long_list_is_corrected_or_dropped(owner, household):
    words = made_up(3_000)
    source = {
        "text": "\n".join(words),
        "corrections": {2950: fix("zebra"), 2: [], 3001: fix("end")},
    }
    preview = owner.post("/api/list-preview", json={**source, "first_row": 2901}).json()
    assert (preview["count"], preview["can_correct"]) == (3_000, False)
    page = [row["entries"][0]["text"] for row in preview["table"]["rows"]]
    assert page == [*words[2900:2949], "zebra", *words[2950:]]
    owner.post("/api/lists", json={"name": "long", "source": source}).raise_for_status()
    wanted = [words[0], *words[2:2949], "zebra", *words[2950:], "end"]
    assert [item.word for item in stored(household, "long")] == wanted


@pytest.mark.parametrize("count", [5, 700, MAX_IN_ORDER, 6_000])
def test_a_saved_list_of_any_length_is_edited_by_its_corrections_alone(owner, household, count):
    words = made_up(count) if count <= MAX_IN_ORDER else sorted(made_up(count))
    items = [Item(word, count < 500 or word < "m", "", "") for word in words]
    WordLists(household, OWNER).add("mine", WordList.of(items, PLAIN))
    version = owner.get("/api/lists/mine").json()["version"]
    for clash in ({1: fix(words[4])}, {1: fix("wr0ng")}):
        asked = {"name": "mine", "corrections": clash}
        assert owner.post("/api/list-rows", json=asked).json()["problems"]
        assert owner.patch("/api/lists/mine", json=asked).status_code == 400
    corrections = {2: fix("zebra", "ant"), 3: [], count + 1: fix("end")}
    change = {"name": "mine", "corrections": corrections, "version": version}
    assert owner.post("/api/list-rows", json=change).json()["count"] == count + 1
    assert [owner.patch("/api/lists/mine", json=change).status_code for _ in "12"] == [200, 409]
    zebra, ant, end = (Item(word, True, "", "") for word in ("zebra", "ant", "end"))
    wanted = [items[0], zebra, ant, *items[3:], end]
    now = [item._replace(place=0) for item in stored(household, "mine")]
    assert now == (wanted if count < MAX_IN_ORDER else sorted(wanted))


@pytest.mark.parametrize("wrong", [fix("wr0ng"), fix("island"), [{"text": "", "detail": "lost"}]])
def test_a_correction_that_gives_no_word_is_refused_even_with_accept(owner, wrong):
    source = {"text": "island\nknight\nyacht", "corrections": {2: wrong}}
    assert owner.post("/api/list-preview", json=source).json()["problems"]
    refused = owner.post("/api/lists", json={"name": "w", "source": source, "accept": True})
    assert refused.status_code == 400


def test_each_week_is_saved_as_a_list_or_none_is(owner):
    source = {"text": "Week 1\nyacht, island, knight\n\nWeek 2\nqueen, friend, because"}
    sections = owner.post("/api/list-preview", json=source).json()["sections"]
    assert sections == [{"name": "Week 1", "count": 3}, {"name": "Week 2", "count": 3}]
    for names in (["one"], ["one", "ONE"], ["one", ""]):
        refused = owner.post("/api/list-sections", json={"source": source, "names": names})
        assert (refused.status_code, owner.get("/api/lists").json()) == (400, [])
    owner.post("/api/list-sections", json={"source": source, "names": ["one", "w/c 11 Jan"]})
    assert words_of(owner.get("/api/lists/w/c 11 Jan")) == ["queen", "friend", "because"]


def test_words_that_a_child_is_not_usually_shown_are_pointed_out(owner):
    source = {"text": "villa: a house\nslave: a person who is owned\ncup: it holds wine"}
    found = owner.post("/api/list-preview", json=source).json()["grown_up"]
    assert [(each["word"], each["in_clue"], each["row"]["number"]) for each in found] == [
        ("slave", [], 2),
        ("cup", ["wine"], 3),
    ]


def test_accents_can_be_ignored_and_two_spellings_survive_an_edit(owner):
    previews = (owner.post("/api/list-preview", json={"text": text}) for text in ("cafe", "café"))
    assert [preview.json()["has_accents"] for preview in previews] == [False, True]
    new = {"name": "w", "source": {"text": "colour/color\ncafé\nyacht"}, "ignores_accents": True}
    owner.post("/api/lists", json=new).raise_for_status()
    owner.patch("/api/lists/w", json={"corrections": {3: fix("grey/gray")}}).raise_for_status()
    assert words_of(owner.get("/api/lists/w")) == ["colour/color", "café", "grey/gray"]
    assert owner.get("/api/lists/w").json()["ignores_accents"]


def test_a_new_list_is_set_for_the_groups_that_are_named(owner, household):
    Enrolment(household, OWNER).add([Pupil("Ann", "4A"), Pupil("Bob", "4B")])
    new = {"name": "w", "entries": entries("island"), "this_week": True, "groups": [2]}
    owner.post("/api/lists", json=new).raise_for_status()
    assert [work["group"] for work in owner.get("/api/work").json()["work"]] == ["4B"]
    assert owner.get("/api/lists/w").json()["this_week"]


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
    for name in ("..", "a//b", "english"):
        assert owner.patch(week1, json={"name": name}).status_code == 400
    name = owner.get("/api/list-form").json()["suggested_name"]
    assert name == "11 Mar 2030"
    owner.patch(week1, json={"name": name})
    assert owner.get("/api/list-form").json()["suggested_name"] == "18 Mar 2030"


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


def test_a_list_keeps_its_order_and_its_name_as_typed_in_every_route(owner):
    words, path = ["yacht", "February", "island"], "/api/lists/w%2Fc%204%20jan"
    owner.post("/api/lists", json={"name": "w/c 4 Jan", "entries": entries(*words)})
    assert words_of(owner.get(path)) == words
    owner.put("/api/this-week", json={"name": "W/C 4 JAN"})
    assert (owner.get(path).json()["name"], owner.get(path).json()["this_week"]) == (
        "w/c 4 Jan",
        True,
    )
    assert owner.patch(path, json={"entries": entries(*words[::-1])}).is_success
    assert words_of(owner.get(path)) == words[::-1]
    assert owner.delete(path).status_code == 204


def test_a_word_that_is_in_two_weeks_stays_in_both_when_its_row_is_corrected(owner):
    source = {"text": "Week 1\nyacht, island, night\n\nWeek 2\nqueen, freind, night, because"}
    row = owner.post("/api/list-preview", json=source).json()["table"]["rows"][-1]
    texts = [entry["text"].replace("ei", "ie") for entry in row["entries"]]
    source["corrections"] = {row["number"]: fix(*texts)}
    owner.post("/api/list-sections", json={"source": source, "names": ["a", "b"]})
    assert words_of(owner.get("/api/lists/b")) == ["queen", "friend", "night", "because"]
