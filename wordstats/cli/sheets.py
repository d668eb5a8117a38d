"""Writing pages to a file that a browser prints."""

from collections.abc import Sequence

from wordstats.cli.output import say
from wordstats.common.errors import InputError
from wordstats.common.files import write_atomically
from wordstats.common.text import shown
from wordstats.household.household import Household
from wordstats.household.new_file import new_file
from wordstats.paper.html import Sheet, document_html


def write_sheets(
    household: Household, file: str, overwrite: bool, title: str, pages: Sequence[Sheet], what: str
) -> None:
    # Under any other name, such as week1.pdf, it would open as nonsense.
    if not file.lower().endswith((".html", ".htm")):
        raise InputError(
            f"'{shown(file)}' will be a web page, so end its name in .html. "
            "A browser can print it, or save it as a PDF."
        )
    with new_file(household, file, overwrite) as target:
        write_atomically(target, document_html(title, pages).encode())
    say(f"Wrote {shown(file, 200)}: {what}. Open it in a browser to print it.")
