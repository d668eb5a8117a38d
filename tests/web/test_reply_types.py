"""The pages' types for the API describe what the server really sends."""

import json
import re
import shutil
import subprocess

import pytest

from tests.support.games import BOARD
from tests.support.shared import ROOT
from tests.support.spelling import add_list

TSC = ROOT / "tools/js/node_modules/.bin/tsc"
TYPES = ROOT / "wordstats/web/static/js/api-types.d.ts"
# A reply may have keys that no page uses, so it need only extend its type.
CHECKERS = """
declare function GET<P extends keyof Api.Gets>(path: P): <R extends Api.Gets[P]>(reply: R) => void;
declare function POST<P extends keyof Api.Posts>(path: P, ...body: Api.Posts[P]["body"]):
    <R extends Api.Posts[P]["reply"]>(reply: R) => void;
"""


@pytest.mark.skipif(
    not (shutil.which("node") and TSC.exists()), reason="needs Node, and tsc from make lint-js"
)
def test_real_replies_have_the_types_that_the_pages_expect(owner, household, clock, tmp_path):
    lines = [CHECKERS]

    def call(method, path, body=None, **query):
        response = owner.request(method, f"/api{path}", json=body, params=query)
        assert response.is_success, response.text
        sent = json.dumps([path] if body is None else [path, body])[1:-1]
        lines.append(f"{method}({sent})({response.text});")
        return response.json()

    call("POST", "/players", {"name": "bob"})
    call("POST", "/links", {"player": "bob"})
    call("POST", "/class/preview", {"text": "bob"})
    call("POST", "/class", {"text": "bob"})
    call("POST", "/cards", {})
    call("POST", "/cards/2/replace")
    call("GET", "/list-form")
    call("POST", "/list-preview", {"text": "island\nknight\n3d\nisland"})
    call("POST", "/lists", {"name": "own", "source": {"text": "island"}, "this_week": True})
    call("GET", "/lists")
    call("GET", "/lists/own")
    call("POST", "/qr", {"text": "a"})
    call("POST", "/house-rules", {"word": "zzz", "allow": True})
    call("POST", "/games", {"board": BOARD, "untimed": True})
    call("POST", "/games/1/words", {"word": "plaster"})
    call("POST", "/games/1/words", {"word": "plaster"})
    call("POST", "/games/1/words", {"word": "pers"})
    call("GET", "/house-rules")
    call("POST", "/games/1/reroll", {"rerolls": 0})
    call("GET", "/games/1/review")
    for move in ("hint", "pause", "resume", "quit"):
        call("POST", f"/games/1/{move}")
    call("POST", "/matches", {"size": 4})
    call("GET", "/matches")
    call("GET", "/matches/form")
    call("GET", "/menu")
    call("GET", "/news")
    call("GET", "/door")
    call("GET", "/network")
    call("POST", "/network/invitation")
    call("POST", "/matches/1/link")
    call("POST", "/matches/1/join", player="bob")
    call("POST", "/matches/1/put-out", {"player_id": 2})
    call("POST", "/matches/1/let-back", {"player_id": 2})
    call("POST", "/matches/1/start")
    call("POST", "/guessing", {"look": "apples"})
    call("POST", "/guessing/1/guesses", {"letter": "z"})
    call("POST", "/guessing/1/hint", {"hints": 0})
    call("POST", "/oxo", {"opponent": "computer", "mark": "X"})
    call("POST", "/oxo/1/moves", {"square": "b2", "number": 1})
    call("POST", "/oxo/1/resign")
    call("POST", "/oxo", {"by_link": True})
    call("POST", "/oxo/2/link")
    call("GET", "/oxo")
    clock.advance(999)
    for _ in range(2):
        game = call("POST", "/games", {})
        clock.advance(999)
        call("GET", f"/games/{game['id']}")
    call("POST", f"/games/{game['id']}/keep-looking")
    call("POST", f"/games/{game['id']}/hint")
    call("POST", f"/games/{game['id']}/stop-looking")
    game = call("POST", "/games", {"daily": True, "vs": "computer"})
    call("POST", f"/games/{game['id']}/quit")
    for path in ("/daily", "/daily/calendar", "/rivals", "/menu"):
        call("GET", path)
    call("GET", "/games/1/late")
    call("POST", "/games/1/again", {"key": "k"})
    for path in ("/me", "/players", "/links", "/settings", "/games/1/review", "/matches/1"):
        call("GET", path)
    call("GET", "/rounds/form")
    turns = call("POST", "/rounds", {"others": ["bob"]})["turns"]
    call("POST", "/rounds/1/start", {"game_id": turns[0]["game_id"]})
    call("POST", "/rounds/1/skip", {"game_id": turns[0]["game_id"]})
    call("GET", "/rounds/1")
    call("POST", "/rounds/1/end")
    call("GET", "/define", word="plaster")
    call("GET", "/paper/worksheets")
    call("GET", "/paper/reports")
    add_list(household, "spell", "cat")
    call("POST", "/spelling", {"words": "spell"})
    call("POST", "/spelling/1/tries", {"typed": "kat", "tries": 0})
    call("GET", "/spelling/1")
    call("GET", "/stats/spelling", words="spell", all_players=True)
    game = call("POST", "/games", {"words": "spell", "untimed": True})
    call("POST", f"/games/{game['id']}/words", {"word": "cat"})
    call("GET", f"/games/{game['id']}/review")
    match = call("POST", "/matches", {"words": "spell"})
    call("POST", f"/matches/{match['id']}/start")
    clock.advance(999)
    call("GET", f"/matches/{match['id']}")
    for view in call("GET", "/stats"):
        needs = {"opponent": "bob"} if "opponent" in view["options"] else {}
        call("GET", f"/stats/{view['name']}", **needs)

    script = "\n".join(lines)
    assert set(re.findall(r'"type":"(\w+)"', script)) >= {"table", "chart", "calendar"}
    (tmp_path / "replies.ts").write_text(script, encoding="utf-8")
    command = [TSC, "--strict", "--noEmit", "--lib", "es2022", TYPES, "replies.ts"]
    checked = subprocess.run(command, cwd=tmp_path, capture_output=True, encoding="utf-8")
    assert checked.returncode == 0, f"Bring {TYPES.name} up to date:\n{checked.stdout}"
