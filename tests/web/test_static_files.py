import mimetypes
import re

import pytest
from starlette.testclient import TestClient

from wordstats.web.static_files import (
    FOLDER,
    StaticFileSet,
    files_in,
    static_files,
    with_lasting_addresses,
)


def served(folder, **files):
    for name, text in files.items():
        (folder / f"{name}.js").write_text(text)
    return StaticFileSet(files_in(folder))


@pytest.mark.parametrize(
    ("name", "kind"),
    [
        ("js/main.js", "text/javascript"),
        ("style.css", "text/css"),
        ("sheets.css", "text/css"),
        ("icon.svg", "image/svg+xml"),
    ],
)
def test_a_files_type_is_not_the_systems_to_choose(client, monkeypatch, name, kind):
    mimetypes.guess_type(name)  # It fills the table.
    monkeypatch.setitem(mimetypes.types_map, name[name.rindex(".") :], "text/plain")
    assert mimetypes.guess_type(name)[0] == "text/plain"
    assert client().get(f"/static/{name}").headers["content-type"].split(";")[0] == kind


def test_every_file_but_the_type_declarations_is_served():
    there = {path for path in FOLDER.rglob("[!.]*") if path.is_file() and path.suffix != ".ts"}
    assert set(files_in(FOLDER).values()) == there


def test_a_file_is_compressed_only_for_those_who_take_that(client):
    content = (FOLDER / "js/main.js").read_bytes()
    for takes, encoding in [("br, gzip", "gzip"), ("identity", None), ("gzip;q=0, br", None)]:
        reply = client().get("/static/js/main.js", headers={"accept-encoding": takes})
        assert (reply.content, reply.headers.get("content-encoding")) == (content, encoding)
        assert (int(reply.headers["content-length"]) < len(content)) == bool(encoding)


def test_an_unchanged_file_is_not_sent_again(client):
    first = client().get("/static/style.css")
    assert first.headers["cache-control"] == "no-cache"
    has_it = {"if-none-match": first.headers["etag"]}
    assert client().get("/static/style.css", headers=has_it).status_code == 304
    assert client().get("/static/js/main.js", headers=has_it).status_code == 200


def test_a_browser_keeps_a_file_for_good_only_under_todays_version(tmp_path):
    before = served(tmp_path, main="old", other="same")
    assert served(tmp_path).version == before.version
    after = served(tmp_path, main="new")
    browser = TestClient(after)
    assert "immutable" in browser.get(f"/static/{after.version}/other.js").headers["cache-control"]
    stale = browser.get(f"/static/{before.version}/main.js")
    assert (stale.text, stale.headers["cache-control"]) == ("new", "no-cache")


def test_a_pages_addresses_name_the_version(client):
    html = with_lasting_addresses('<script src="/static/js/main.js"></script>')
    (address,) = re.findall('"(.*)"', html)
    assert address == f"/static/{static_files().version}/js/main.js"
    reply = client().get(address)
    assert reply.content == (FOLDER / "js/main.js").read_bytes()
    assert "immutable" in reply.headers["cache-control"]


@pytest.mark.parametrize(
    "name", ["", "js", "js%5Cmain.js", "..%2Fapp.py", "..%5Capp.py", "C:%5Cx.js", "nul", "a%0Ab"]
)
def test_only_a_listed_file_is_found(client, name):
    assert client().get(f"/static/{name}").status_code == 404


def test_a_file_can_only_be_read(client):
    assert client().head("/static/style.css").status_code == 200
    assert client().post("/static/style.css").status_code == 405
