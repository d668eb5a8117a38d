"""Draws the home screen's icons from icon.svg, with Chromium: `python -m tools.icons`."""

import re
import shutil
from typing import NamedTuple

from playwright.sync_api import sync_playwright

from wordstats.web.static_files import FOLDER


class Icon(NamedTuple):
    name: str
    pixels: int
    # A phone that cuts its own shape gets colour to the edges, and a mark of this share of them.
    share: float | None = None


ICONS = (
    Icon("192", 192),
    Icon("512", 512),
    Icon("apple-touch", 180, share=0.9),
    Icon("maskable", 512, share=0.75),
)


def main() -> None:
    drawing = (FOLDER / "icon.svg").read_text(encoding="utf-8")
    colour = re.findall(r'fill="(#\w+)"', drawing)[0]
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(
            executable_path=shutil.which("chromium"), args=["--disable-background-networking"]
        )
        for name, pixels, share in ICONS:
            page = browser.new_page(viewport={"width": pixels, "height": pixels})
            margin, background = (1 - (share or 1)) * pixels / 2, colour if share else "none"
            page.set_content(f'<body style="margin:{margin}px;background:{background}">{drawing}')
            page.add_style_tag(content="svg { display: block }")
            page.screenshot(path=FOLDER / "icons" / f"{name}.png", omit_background=True)
        browser.close()


if __name__ == "__main__":
    main()
