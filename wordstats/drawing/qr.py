"""A link as a QR code in text."""

from functools import lru_cache
from io import StringIO

import segno


@lru_cache(maxsize=4)
def qr_lines(link: str) -> tuple[str, ...]:
    """To be shown white on black, since a camera needs it the right way."""
    drawing = StringIO()
    segno.make_qr(link).terminal(drawing, compact=True, border=2)
    return tuple(drawing.getvalue().splitlines())
