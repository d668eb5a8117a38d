"""A link as a QR code in the terminal."""

import os
from io import StringIO

import segno

from wordstats.cli.output import say
from wordstats.cli.plain.terminal import can_draw, shows_unicode


def print_qr_code(link: str) -> None:
    """White on black whatever the terminal's colours, since a camera needs it the right way."""
    if not shows_unicode():
        return
    drawing = StringIO()
    segno.make_qr(link).terminal(drawing, compact=True, border=2)
    start, end = (
        ("\x1b[97;40m", "\x1b[0m") if can_draw() and "NO_COLOR" not in os.environ else ("", "")
    )
    say(*(f"  {start}{line}{end}" for line in drawing.getvalue().splitlines()))
