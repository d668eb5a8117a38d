"""A register over the API, pasted or as a file."""

from base64 import b64encode
from io import BytesIO

import openpyxl

TABLE = "Surname,Forename,Class\nQuill,Ada,4A\nRoe,Ben,4B\nMoss,Cy,4B"


def classes(owner):
    return {group["name"]: group["players"] for group in owner.get("/api/groups").json()}


def test_a_preview_stores_nothing_and_a_corrected_register_makes_its_classes(owner):
    source = {"text": TABLE, "corrections": {3: [{"text": "Ben Rowe", "detail": "4A"}], 4: []}}
    preview = owner.post("/api/class/preview", json=source).json()
    assert preview["new"] == ["Ada Quill", "Ben Rowe"]
    assert preview["table"]["roles"] == ["surname", "forename", "class"]
    assert classes(owner) == {}
    owner.post("/api/class", json=source).raise_for_status()
    assert classes(owner) == {"4A": ["Ada Quill", "Ben Rowe"]}


def test_a_schools_workbook_is_taken_whole(owner):
    book = openpyxl.Workbook()
    book.active.append(["First name", "Last name", "Class"])
    for number in range(1_000):
        surname = "".join("bdfgklmnrs"[int(digit)] + "a" for digit in f"{number:03}").title()
        book.active.append(["Ada", surname, f"Class {number % 40}"])
    book.save(content := BytesIO())
    source = {"file": b64encode(content.getvalue()).decode(), "file_name": "school.xlsx"}
    assert len(owner.post("/api/class", json=source).json()["added"]) == 1_000
    assert len(classes(owner)) == 40


def test_one_class_for_all_and_a_namesake_is_asked_about(owner):
    owner.post("/api/class", json={"text": TABLE, "group": "Oak"}).raise_for_status()
    ash = {"text": "Ada Quill", "group": "Ash"}
    [question] = owner.post("/api/class/preview", json=ash).json()["questions"]
    assert "Ada Quill (Oak)" in question["text"]
    assert owner.post("/api/class", json=ash).status_code == 400
    owner.post("/api/class", json={**ash, "namesakes": {"Ada Quill": "moved"}}).raise_for_status()
    assert classes(owner) == {"Ash": ["Ada Quill"], "Oak": ["Ben Roe", "Cy Moss"]}


def test_a_reading_in_doubt_is_saved_only_when_accepted(owner):
    source = {"text": "Quill, Ada"}
    assert owner.post("/api/class/preview", json=source).json()["table"]["doubts"]
    assert "accept" in owner.post("/api/class", json=source).json()["detail"]
    [added] = owner.post("/api/class", json={**source, "accept": True}).json()["added"]
    assert added["name"] == "Ada Quill"


def test_a_lists_roles_are_refused(owner):
    refused = owner.post("/api/class/preview", json={"text": TABLE, "roles": ["clue"]})
    assert (refused.status_code, "surname" in refused.json()["detail"]) == (400, True)
