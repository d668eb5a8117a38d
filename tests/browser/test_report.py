import re

from playwright.sync_api import expect

from tests.browser.visitors import assert_fits, press

BOARD = "pers/latg/sine/ters"
WORDS = ["plant", "pet", "rat", "real", "tear", "sine", "late", "zoo", "tile", "line", "ten"]


def finished(api, words, **request):
    game = api.post("/api/games", json=request).json()["id"]
    for word in words:
        api.post(f"/api/games/{game}/words", json={"word": word})
    api.post(f"/api/games/{game}/quit")
    return game


def test_a_report_on_a_phone_from_a_tile_and_the_replay_to_the_drill(visit, api):
    page = visit(f"#/review/{finished(api, WORDS, board=BOARD)}")
    expect(page.locator(".highlights dt")).to_have_text(["Score", "Best word", "Next time"])
    page.get_by_role("group", name="One step").get_by_role("button", name="plants").click()
    expect(page.locator(".meaning")).to_contain_text("you played plant")

    page.locator(".heat").get_by_role("button", name="row 1, column 1").first.click()
    through = page.locator(".through .chip").all_inner_texts()
    assert "plaster" in through
    assert all("p" in word for word in through)

    press(page, "Watch")
    expect(page.locator(".replay .move")).to_contain_text("pet +3")
    page.get_by_label("Move", exact=True).fill("8")
    expect(page.locator(".replay .move")).to_contain_text("zoo: a letter not on the board")
    press(page, "Previous move")
    expect(page.locator(".replay .tile.lit")).to_have_count(len("late"))
    assert_fits(page)

    page.get_by_role("button", name=re.compile("^Drill ")).click()
    page.get_by_role("button", name="Start the drill").click()
    expect(page.locator("h1")).to_contain_text("Drill")


def test_a_daily_result_is_copied_where_there_is_no_modern_clipboard(visit, api):
    game = finished(api, [], daily=True)
    page = visit(f"#/review/{game}")
    page.evaluate(
        """() => {
          Object.defineProperty(navigator, "clipboard", { value: undefined });
          document.addEventListener("copy", ({ target }) => { window.copied = target.value; });
        }"""
    )
    press(page, "Share")
    expect(page.locator("#notice")).to_have_text("Copied.")
    assert page.evaluate("copied") == api.get(f"/api/games/{game}/review").json()["postcard"]
