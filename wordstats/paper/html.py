"""Pages as HTML: one file that stands alone, or only the sheets, for a page of the server's."""

from collections.abc import Sequence
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING, ClassVar, Protocol

if TYPE_CHECKING:
    from jinja2 import Environment

_TEMPLATES = Path(__file__).parent / "templates"
STYLE_SHEET = _TEMPLATES / "sheets.css"


class Sheet(Protocol):
    """One side of paper."""

    template: ClassVar[str]


def sheets_html(sheets: Sequence[Sheet]) -> str:
    """It has no style of its own, so a strict content security policy lets it through."""
    return _templates().get_template("sheets.html").render(sheets=sheets)


def document_html(title: str, sheets: Sequence[Sheet]) -> str:
    return _templates().get_template("document.html").render(title=title, sheets=sheets)


@cache
def _templates() -> "Environment":
    from jinja2 import Environment, FileSystemLoader, StrictUndefined

    return Environment(
        loader=FileSystemLoader(_TEMPLATES),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        auto_reload=False,
    )
