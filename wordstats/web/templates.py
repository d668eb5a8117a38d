"""The few pages that the server fills in itself."""

from functools import cache
from html import escape
from pathlib import Path
from string import Template

from starlette.responses import HTMLResponse

_PAGES = Path(__file__).parent / "pages"


@cache
def _template(name: str) -> Template:
    return Template((_PAGES / name).read_text(encoding="utf-8"))


def page(name: str, **values: str) -> HTMLResponse:
    """Every value is escaped."""
    return HTMLResponse(_template(name).substitute({k: escape(v) for k, v in values.items()}))
