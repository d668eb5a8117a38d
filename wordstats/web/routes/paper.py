"""Worksheets and reports, as HTML for a page to show and print."""

from fastapi import APIRouter

from wordstats.household.reports import Reports
from wordstats.paper.html import sheets_html
from wordstats.paper.reports import report_page
from wordstats.paper.worksheets import key_pages, overflow, worksheet_pages
from wordstats.play.printing import COUNTS_AT_ONCE, PrintRequest, worksheets_for
from wordstats.web.concurrency import long_work
from wordstats.web.context import Context
from wordstats.web.replies import Reply

router = APIRouter(tags=["paper"])


class Sheets(Reply):
    html: str
    pages: int


class Worksheets(Sheets):
    key_pages: int
    seed: str
    vocabulary: str
    counts: tuple[int, ...] = tuple(COUNTS_AT_ONCE)


@router.get("/api/paper/worksheets")
@long_work
def worksheets(
    context: Context,
    words: str | None = None,
    size: int | None = None,
    count: int = 1,
    vocabulary: str | None = None,
    seed: str | None = None,
    keys: bool = False,
) -> Worksheets:
    """A stored list's boards, or `count` ordinary ones, as `html` for /static/sheets.css. It has
    `pages` to hand out, and for the owner, with `keys`, `key_pages` after them."""
    request = PrintRequest(words, size, count, vocabulary, seed, with_keys=keys)
    printing = worksheets_for(context.household, context.actor, request, overflow)
    pages = worksheet_pages(printing.worksheets)
    answers = key_pages(printing.worksheets) if keys else []
    return Worksheets(
        html=sheets_html([*pages, *answers]),
        pages=len(pages),
        key_pages=len(answers),
        seed=printing.seed,
        vocabulary=printing.vocabulary,
    )


@router.get("/api/paper/reports")
@long_work
def reports(context: Context, all_players: bool = False, group: int | None = None) -> Sheets:
    """The player's report for their parents, as `html`; or for the owner, everyone's, or one
    `group`'s."""
    reporter = Reports(context.household, context.actor)
    written = reporter.on_the_class(group) if all_players or group is not None else [reporter.on()]
    pages = [report_page(each) for each in written]
    return Sheets(sheets_html(pages), pages=len(pages))
