"""A list's test, from its opening to its marks."""

import re
from io import BytesIO

import pytest
from openpyxl import load_workbook

from tests.support.paper import sheet_texts
from tests.support.spelling import add_list
from wordstats.household.actor import OWNER
from wordstats.household.assignments import Assignments
from wordstats.household.groups import Groups
from wordstats.household.word_lists import WordLists

WORDS = {"believe": "I believe the thief.", "recieve": "", "thief": "The thief ran."}
SECRETS = re.compile("believe|recieve|thief|theef", re.IGNORECASE)


@pytest.fixture
def ann(household, guest):
    add_list(household, "Week 1", WORDS)
    ann = guest("ann")
    Assignments(household, OWNER).set("week 1")
    return ann


def open_test(owner, read_by="teacher"):
    return owner.post("/api/tests/1/open", json={"read_by": read_by})


def answer(pupil, number, typed, **more):
    return pupil.post("/api/tests/1/answers", json={"number": number, "typed": typed, **more})


def sheet(pupil, **query):
    return pupil.get("/api/tests/1/sheet", params=query).json()


def marks(pupil):
    return [(mark["word"], mark["typed"], mark["is_right"]) for mark in sheet(pupil)["marks"]]


def set_text(owner, text, language):
    new = {"name": "week 1", "language": language, "this_week": True}
    entries = [{"word": word} for word in text.split(";")]
    owner.post("/api/lists", json=new | {"entries": entries}).raise_for_status()


def results(owner):
    """What the teacher is given: the CSV, the markbook and the reports."""
    everyone = {"all_players": "true"}
    workbook = owner.get("/api/stats/spelling/xlsx", params=everyone).content
    return (
        owner.get("/api/stats/spelling/csv", params=everyone).text,
        list(load_workbook(BytesIO(workbook)).active.values),
        " ".join(sheet_texts(owner.get("/api/paper/reports", params=everyone).json()["html"])),
    )


def test_marks_appear_only_when_it_is_closed(ann, owner):
    assert answer(ann, 1, "believe").status_code == 409
    open_test(owner)
    replies = [answer(ann, 1, "believe"), answer(ann, 2, ""), answer(ann, 3, "theef")]
    assert not SECRETS.search("".join(reply.text for reply in replies))
    assert (sheet(ann)["number"], sheet(ann)["boxes"]) == (None, ["written", "passed", "written"])
    assert ("ann", 3) in [
        (p["name"], p["done"]) for p in owner.get("/api/tests/1").json()["pupils"]
    ]
    owner.post("/api/tests/1/close")
    assert marks(ann) == [
        ("believe", "believe", True),
        ("recieve", "", False),
        ("thief", "theef", False),
    ]
    assert answer(ann, 2, "recieve").status_code == 409
    assert len(ann.post("/api/spelling", json={"words": "week 1"}).json()["results"]) == 3


@pytest.mark.parametrize(("is_running", "later"), [(True, ["Week 1"]), (False, [])])
def test_home_offers_marks_while_they_are_recent(
    household, ann, owner, guest, clock, is_running, later
):
    def offered(pupil):
        return [test["title"] for test in pupil.get("/api/this-week").json()["marked_tests"]]

    absentee, day = guest("ben"), 24 * 3600
    open_test(owner)
    answer(ann, 1, "believe")
    assert offered(ann) == []
    owner.post("/api/tests/1/close")
    clock.advance(4 * day)
    if not is_running:
        add_list(household, "Week 2", "apple")
        Assignments(household, OWNER).set("week 2")
    assert (offered(ann), offered(absentee)) == (["Week 1"], [])
    clock.advance(2 * day)
    assert offered(ann) == later


def test_a_right_answer_and_a_wrong_one_get_the_same_reply(ann, owner, guest):
    ben = guest("ben")
    open_test(owner)
    assert answer(ann, 1, "believe").json() == answer(ben, 1, "x").json()


def test_a_word_has_one_try_and_a_pass_is_none(ann, owner):
    open_test(owner)
    assert answer(ann, 1, "beleev").json() == answer(ann, 1, "beleev").json()
    assert answer(ann, 1, "believe").status_code == 409
    for typed in ("", "", "recieve", ""):  # The last is the first, delayed.
        assert answer(ann, 2, typed).status_code == 200
    assert [answer(ann, number, "x").status_code for number in (0, 4)] == [400, 400]
    owner.post("/api/tests/1/close")
    assert [typed for _, typed, _ in marks(ann)] == ["beleev", "recieve", None]


def test_a_latecomer_keeps_up_with_the_reader_and_then_goes_back(ann, owner):
    open_test(owner)
    assert sheet(ann, number=2)["number"] == 2
    assert answer(ann, 2, "x").json()["number"] == sheet(ann)["number"] == 3
    assert answer(ann, 3, "x").json()["number"] == 1


def test_a_device_is_sent_only_the_word_to_say(ann, owner):
    open_test(owner, "device")
    assert sheet(ann)["to_say"] == {"word": "believe", "sentence": "I ___ the …."}
    assert set(SECRETS.findall(answer(ann, 1, "believe").text)) == {"recieve"}
    assert sheet(ann, number=1)["number"] == 2
    open_test(owner, "teacher")
    assert sheet(ann)["to_say"] is None


def test_opening_it_again_lets_in_an_absentee_and_changes_no_answer(ann, owner, guest, clock):
    ben = guest("ben")
    open_test(owner)
    for number, typed in enumerate(["x", "", "thief"], 1):
        answer(ann, number, typed)
    owner.post("/api/tests/1/close")
    assert marks(ben) == []
    clock.advance(60)
    open_test(owner)
    assert [len(each.get("/api/this-week").json()["tests"]) for each in (ann, ben)] == [0, 1]
    assert [answer(ann, n, word).status_code for n, word in [(1, "believe"), (2, "recieve")]] == [
        409,
        409,
    ]
    assert answer(ben, 1, "believe").status_code == 200
    owner.post("/api/tests/1/close")
    assert [[mark[2] for mark in marks(each)] for each in (ann, ben)] == [
        [False, False, True],
        [True, False, False],
    ]


def test_a_correction_marks_it_again(household, ann, owner, guest):
    ben = guest("ben")
    open_test(owner)
    edition = answer(ann, 2, "receive").json()["edition"]
    answer(ben, 2, "recieve")
    answer(ben, 3, "thiéf")
    answer(ann, 1, "beleave")
    add_list(household, "week 1", "believe receive thief")
    assert answer(ann, 3, "thief", edition=edition).status_code == 409
    assert answer(ben, 2, "receive").status_code == 409
    owner.post("/api/tests/1/close")
    assert [marks(each)[1] for each in (ann, ben)] == [
        ("receive", "receive", True),
        ("receive", "recieve", False),
    ]
    add_list(household, "week 1", "believe/beleave receive thief")
    assert marks(ann)[0] == ("believe/beleave", "beleave", True)
    WordLists(household, OWNER).change("week 1", ignores_accents=True)
    assert marks(ben)[2] == ("thief", "thiéf", True)


def test_the_teacher_keeps_the_marks_while_it_is_open_again(ann, owner, guest, clock):
    ben = guest("ben")
    open_test(owner)
    answer(ann, 1, "believe")
    owner.post("/api/tests/1/close")
    rows, markbook, reports = results(owner)
    assert markbook[4:] == [("ann", 1)]
    clock.advance(60)
    open_test(owner)
    answer(ben, 1, "believe").raise_for_status()
    markbook[1] = ("List", "Week 1 (test still open)")
    assert results(owner) == (rows, markbook, reports)
    pupils = owner.get("/api/tests/1").json()["pupils"]
    assert [(p["done"], p["has_stopped"]) for p in pupils[1:]] == [(1, True), (1, False)]


@pytest.mark.parametrize("is_open_again", [False, True])
def test_a_mark_that_outlasts_a_correction_is_explained(
    household, ann, owner, clock, is_open_again
):
    WordLists(household, OWNER).change("week 1", ignores_accents=True)
    open_test(owner)
    for number, typed in enumerate(["Believe", "recieve", "thiéf"], 1):
        answer(ann, number, typed)
    owner.post("/api/tests/1/close")
    clock.advance(60)
    if is_open_again:
        open_test(owner)
    add_list(household, "week 1", "believe receive thief")
    owner.post("/api/tests/1/close")
    assert [mark["is_old_spelling"] for mark in sheet(ann)["marks"]] == [False, True, False]
    assert (
        "3 of 3 right Corrected The list was corrected after the test, and the mark is kept for "
        "receive (wrote recieve) Practice"
    ) in results(owner)[2]
    grid = owner.get("/api/stats/spelling", params={"work": 1, "all_players": "true"}).text
    assert re.findall(r"right \(wrote (\w+) before the list was corrected", grid) == ["recieve"]


@pytest.mark.parametrize(
    ("language", "entry", "right", "wrong"),
    [
        ("fr", "la fenêtre", "fenêtre;la fenêtre;La fenêtre", "le fenêtre;la fenetre;la"),
        ("fr", "l'école", "école;l\u2019école", "la école;lécole"),
        ("fr", "(s')habiller", "habiller;s'habiller", "se habiller"),
        ("fr", "le/la prof", "prof;le prof;la prof", "les prof"),
        ("fr", "un(e) élève", "élève;un élève;une élève", "le élève"),
        ("fr", "un(e) ami(e)", "ami;un ami", "une ami"),
        ("de", "die Lampe, -n", "Lampe;die Lampe;die Lampe, -n", "der Lampe;die Lampen"),
        ("de", "Tisch, der", "Tisch;der Tisch", "die Tisch"),
        ("de", "r Tisch", "Tisch;der Tisch", "das Tisch"),
        ("en", "to wake up;to run", "wake up;to wake up", "a wake up;to wake"),
    ],
)
def test_a_word_is_right_with_its_own_article_or_none(owner, guest, language, entry, right, wrong):
    set_text(owner, entry, language)
    tries = dict.fromkeys(right.split(";"), True) | dict.fromkeys(wrong.split(";"), False)
    pupils = {typed: guest(f"pupil {number}") for number, typed in enumerate(tries)}
    for typed, pupil in pupils.items():
        session = pupil.post("/api/spelling", json={"words": "week 1"}).json()
        tried = {"typed": typed, "tries": 0}
        after = pupil.post(f"/api/spelling/{session['id']}/tries", json=tried).json()
        assert (typed, after["last"]["is_right"]) == (typed, tries[typed])
        assert after["results"][0]["is_right"] == tries[typed]
    open_test(owner)
    for typed, pupil in pupils.items():
        answer(pupil, 1, typed)
    owner.patch("/api/lists/week 1", json={"ignores_accents": False}).raise_for_status()
    owner.post("/api/tests/1/close")
    assert {typed: marks(pupil)[0][2] for typed, pupil in pupils.items()} == tries
    assert "corrected" not in results(owner)[2]


def test_a_correction_is_right_with_its_article(owner, guest):
    set_text(owner, "la fenetre;le mur", "fr")
    ann, ben = guest("ann"), guest("ben")
    ben.post("/api/spelling", json={"words": "week 1"})
    ben.post("/api/spelling/1/tries", json={"typed": "la fenêtre", "tries": 0})
    open_test(owner)
    answer(ann, 1, "la fenêtre")
    answer(ann, 2, "le mur")
    owner.post("/api/tests/1/close")
    entries = [{"word": "la fenêtre"}, {"word": "le mur"}]
    owner.patch("/api/lists/week 1", json={"entries": entries}).raise_for_status()
    assert [is_right for *_, is_right in marks(ann)] == [True, True]
    practice = ben.get("/api/spelling/1").json()["results"]
    assert [(each["word"], each["is_right"]) for each in practice] == [
        ("fenêtre", True),
        ("mur", False),
    ]


def test_editing_a_list_warns_of_a_slip_as_saving_it_did(owner):
    set_text(owner, "aquaduct;villa;wine;road;army", None)
    notes = owner.post("/api/list-rows", json={"name": "week 1"}).json()["notes"]
    assert notes == ["Check the spelling of 'aquaduct': not in the English dictionary."]


def test_forms_name_a_list_by_its_title_and_a_match_takes_no_short_one(ann, owner):
    def captions(form):
        (row,) = (row for row in form if row["name"] == "dictionary")
        return {choice["caption"] for choice in row["choices"]}

    assert "Week 1" in captions(owner.get("/api/settings").json()["form"])
    assert captions(owner.get("/api/matches/form").json()).isdisjoint({"Week 1", "week 1"})


def test_it_is_only_for_its_pupils_and_only_the_owner_runs_it(household, ann, owner, guest, clock):
    ben = guest("ben")
    Groups(household, OWNER).add("4A", ["ann"])
    (work,) = Assignments(household, OWNER).set("week 1", ["4A"])
    path = f"/api/tests/{work.id}"
    pupils = owner.post(f"{path}/open", json={"read_by": "device"}).json()["pupils"]
    assert [pupil["name"] for pupil in pupils] == ["ann"]
    assert ben.get(f"{path}/sheet").status_code == 404
    assert (ann.get(path).status_code, ann.post(f"{path}/close").status_code) == (403, 403)


def test_work_that_has_not_begun_has_no_test_yet(household, ann, owner, clock):
    later = clock.now().date().replace(year=clock.now().year + 1, day=1)
    (work,) = Assignments(household, OWNER).set("week 1", starts_on=later)
    refusal = owner.post(f"/api/tests/{work.id}/open", json={"read_by": "device"})
    assert "starts on" in refusal.json()["detail"]


def test_no_route_shows_a_pupil_the_words_while_it_is_open(household, ann, owner, guest, clock):
    guest("ben")
    words = {"words": "week 1"}
    add_list(household, "copy", "thief")
    ann.post("/api/spelling", json=words)
    ann.post("/api/spelling/1/tries", json={"typed": "theef", "tries": 0})
    ann.post("/api/guessing", json={"look": "hangman", **words})
    for letter in "zxqjkw":
        ann.post("/api/guessing/1/guesses", json={"letter": letter}).raise_for_status()
    ann.post("/api/matches", json=words).raise_for_status()
    ann.post("/api/matches/1/start").raise_for_status()
    clock.advance(3600)
    ann.get("/api/matches/1")
    for _ in range(2):
        game = ann.post("/api/games", json={"untimed": True, **words}).json()["id"]
        ann.post(f"/api/games/{game}/words", json={"word": "thief"}).raise_for_status()
    views = [view["name"] for view in owner.get("/api/stats").json()]
    schema = owner.get("/api/openapi.json").json()["paths"]
    paths = {
        re.sub(r"\{name\}", name, re.sub(r"\{(\w+_id|number)\}", str(number), path))
        for path, methods in schema.items()
        if "get" in methods and "text/event-stream" not in str(methods["get"])
        for name in ("week 1", "copy", *views)
        for number in (1, 2, 3)
    }

    def telling():
        replies = {path: ann.get(path).text + ann.get(path, params=words).text for path in paths}
        return {path for path, text in replies.items() if SECRETS.search(text)}

    assert {
        "/api/spelling/1",
        "/api/guessing/1",
        "/api/matches/1",
        "/api/stats/spelling",
    } <= telling()
    open_test(owner)
    assert telling() == set()
    assert ann.post(f"/api/games/{game}/words", json={"word": "believe"}).status_code == 409
    for path in ("/api/spelling", "/api/games", "/api/matches"):
        assert ann.post(path, json=words).status_code == 409
    assert ann.get("/api/menu").status_code == 200
    assert ann.post("/api/games", json={}).status_code == 201
