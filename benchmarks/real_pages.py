"""Whether the crowd's stand-ins ask what real pages ask. Chromium and they each play a match."""

import asyncio
import shutil
from collections import Counter
from collections.abc import Callable
from functools import partial
from urllib.parse import urlsplit

from playwright.async_api import Page, Request, async_playwright

from benchmarks.crowd.browser import Browser, kind_of
from benchmarks.crowd.pages import Json, PushedPage, Script
from benchmarks.crowd.school import link_for, server, sign_in, typing
from benchmarks.measuring import report
from wordstats import Household

_QUIET = ["--disable-gpu", "--disable-quic", "--disable-background-networking"]
_LOBBY_SECONDS, _RANKING_SECONDS, _WORDS = 10, 4, 3
_PATIENCE_MS = 120_000
_OPEN_LOBBY = """async () => {
    const headers = { "content-type": "application/json" };
    const reply = await fetch("/api/matches", { method: "POST", headers, body: '{"minutes": 1}' });
    const { id } = await reply.json();
    location.hash = `/match/${id}`;
    return id;
}"""


def run() -> None:
    with Household.open() as household, server() as port:
        real, stand_ins = asyncio.run(requests_of(household, port))
    print("  A host's and a guest's requests, in Chromium and as stand-ins")
    for asked in sorted(real | stand_ins):
        report(f"  {asked}", f"{real[asked]} and {stand_ins[asked]}")


async def requests_of(
    household: Household, port: int, hurry: Callable[[], None] = lambda: None
) -> tuple[Counter[str], Counter[str]]:
    """`hurry` is called once all words are in, and may end the matches early."""
    names = [f"player {number}" for number in range(4)]

    def script(game: Json) -> Script:
        return typing(household, 0, game)[:_WORDS]

    stand_ins = [
        PushedPage(Browser(port, sign_in(household, port, name)), script) for name in names[:2]
    ]
    real = Counter[str]()
    async with async_playwright() as playwright:
        path = shutil.which("chromium")
        chromium = await playwright.chromium.launch(executable_path=path, args=_QUIET)
        host, guest = pages = [await chromium.new_page() for _ in range(2)]
        for page, name in zip(pages, names[2:], strict=True):
            page.set_default_timeout(_PATIENCE_MS)
            await page.goto(f"http://127.0.0.1:{port}{link_for(household, name)[1]}#/settings")
            await page.get_by_role("heading", name="Settings", exact=True).wait_for()
        for page in pages:
            page.on("request", partial(_count, real))

        match_id = await host.evaluate(_OPEN_LOBBY)
        await guest.evaluate(f"location.hash = '/match/{match_id}/join'")
        await stand_ins[1].join(await stand_ins[0].host({"minutes": 1}))
        await host.get_by_role("heading", name="2 players").wait_for()
        await asyncio.sleep(_LOBBY_SECONDS)
        await host.get_by_role("button", name="Start", exact=True).click()
        await stand_ins[0].start()
        await asyncio.gather(*map(_type_words, pages))
        while any(len(page.waits) < _WORDS and not page.failures for page in stand_ins):
            await asyncio.sleep(0.1)
        hurry()
        for page, stand_in in zip(pages, stand_ins, strict=True):
            await page.get_by_role("link", name="Your words").wait_for()
            await stand_in.has_ended.wait()
        await asyncio.sleep(_RANKING_SECONDS)
        for stand_in in stand_ins:
            await stand_in.close()
        await chromium.close()
    for failure in (*stand_ins[0].failures, *stand_ins[1].failures):
        raise failure
    return real, stand_ins[0].browser.sent + stand_ins[1].browser.sent


def _count(counts: Counter[str], request: Request) -> None:
    path = urlsplit(request.url).path
    if not path.startswith("/static/"):  # The icon, which comes from the browser's cache.
        counts[kind_of(request.method, path)] += 1


async def _type_words(page: Page) -> None:
    """They need not count, but must be on the board, or the page would not send them."""
    tiles = page.locator(".playable .tile")
    await tiles.first.wait_for()
    faces = await tiles.all_inner_texts()
    for row in range(_WORDS):
        async with page.expect_response("**/words"):
            await page.keyboard.type("".join(faces[4 * row : 4 * row + 4]).lower() + "\n")
