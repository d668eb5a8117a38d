from tests.support.paper import WEEK, sheet_texts, tags_in
from tests.support.spelling import add_list

SHEETS, REPORTS = "/api/paper/worksheets", "/api/paper/reports"


def test_only_the_owner_gets_an_answer_key_even_with_its_seed(household, owner, guest):
    add_list(household, "week1", WEEK)
    pupil = guest("ann")
    for asked in ({"words": "week1", "seed": "homework"}, {"seed": "homework"}):
        teachers = sheet_texts(owner.get(SHEETS, params={**asked, "keys": True}).json()["html"])
        assert "Answer key" in teachers[1]
        assert pupil.get(SHEETS, params={**asked, "keys": True}).status_code == 403
        html = pupil.get(SHEETS, params=asked).json()["html"]
        assert sheet_texts(html) == teachers[:1]
        assert "friend" not in html
        assert "polyline" not in html


def test_a_daily_board_a_file_and_a_heap_of_boards_are_refused(owner, tmp_path):
    (file := tmp_path / "words.txt").write_text("cat\ndog\n")
    assert owner.get(SHEETS, params={"words": str(file)}).status_code == 404
    for asked in ({"seed": "daily/2030-03-15"}, {"count": 11}, {"size": 9}, {"vocabulary": "x"}):
        assert owner.get(SHEETS, params=asked).status_code == 400


def test_a_lists_sheets_suit_the_children_in_the_class(household, owner, guest):
    add_list(household, "week1", WEEK)
    assert owner.get(SHEETS, params={"words": "week1"}).json()["vocabulary"] == "adult"
    guest("ann", vocabulary="child")
    assert owner.get(SHEETS, params={"words": "week1"}).json()["vocabulary"] == "child"
    assert owner.get(SHEETS).json()["vocabulary"] == "adult"


def test_a_report_opens_for_its_pupil_and_the_owner_alone(owner, guest):
    ann, bob = guest("ann"), guest("bob")
    assert ann.get(REPORTS).json() == owner.get(REPORTS, params={"player": "ann"}).json()
    assert "bob" not in ann.get(REPORTS).text
    for asked in ({"player": "ann"}, {"all_players": True}):
        assert bob.get(REPORTS, params=asked).status_code == 403


def test_sheets_have_nothing_that_the_content_security_policy_refuses(household, owner):
    add_list(household, "week1", WEEK)
    for path in (f"{SHEETS}?keys=true", f"{SHEETS}?keys=true&words=week1", REPORTS):
        for tag, attributes in tags_in(owner.get(path).json()["html"]):
            assert "style" not in (tag, *attributes)
    assert owner.get("/static/sheets.css").headers["content-type"].startswith("text/css")
