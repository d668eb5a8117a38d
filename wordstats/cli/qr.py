"""A link as a QR code in the terminal."""

import os

from wordstats.cli.output import say
from wordstats.cli.plain.terminal import can_draw, shows_unicode
from wordstats.drawing.qr import qr_lines


def print_qr_code(link: str) -> None:
    """White on black whatever the terminal's colours, since a camera needs it the right way."""
    if not shows_unicode():
        return
    start, end = (
        ("\x1b[97;40m", "\x1b[0m") if can_draw() and "NO_COLOR" not in os.environ else ("", "")
    )
    say(*(f"  {start}{line}{end}" for line in qr_lines(link)))
