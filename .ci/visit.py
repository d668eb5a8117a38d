"""Opens an installed wordstats' full-screen app, and the pages of the server whose log is named."""

import asyncio
import re
import sys
import time
from pathlib import Path
from urllib.request import HTTPCookieProcessor, ProxyHandler, build_opener

from wordstats import Household
from wordstats.tui.app import WordstatsApp


async def open_app():
    with Household.open() as household:
        async with WordstatsApp(household).run_test() as pilot:
            await pilot.press("p")
            assert pilot.app.screen.game.is_running


asyncio.run(open_app())

log, deadline = Path(sys.argv[1]), time.monotonic() + 60
while not (link := re.search(r"(http://127\.0\.0\.1:\d+)\S+\n", log.read_text())):
    assert time.monotonic() < deadline, "the server printed no link"
    time.sleep(0.1)
browser = build_opener(ProxyHandler({}), HTTPCookieProcessor())
files = re.findall(r'"(/static/[^"]+)"', browser.open(link[0].strip()).read().decode())
assert any(file.endswith(".js") for file in files)
for path in [*files, "/glasses", "/glasses/frame.bmp", "/api/stats/games"]:
    assert browser.open(link[1] + path).read()
