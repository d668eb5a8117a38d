"""Signing in with the code on a card, or a pasted link. Authentication lets anyone reach this."""

import re
from urllib.parse import parse_qs, urlencode

from fastapi import APIRouter, Request, Response
from fastapi.responses import RedirectResponse
from starlette.concurrency import run_in_threadpool

from wordstats.common.errors import StorageError, WordstatsError
from wordstats.household.typed_codes import card_with_code
from wordstats.web.authentication import whose_tab
from wordstats.web.context import Context, RequestContext
from wordstats.web.cookies import set_cookie
from wordstats.web.refusals import status_of
from wordstats.web.sign_in_page import SIGN_IN_PAGE, device_of, sign_in_page

router = APIRouter(include_in_schema=False)

# Its host is dropped: the link is tried here, so one from before the address changed works too.
_LINK = re.compile(r"/(seat)?\?token=[\w-]+(#/[\w/-]*)?", re.ASCII)
_NOT_A_LINK = "That is not a whole link. Copy all of it, and paste it again."


@router.get(SIGN_IN_PAGE)
def ask_for_a_code(request: Request) -> Response:
    return sign_in_page(request, 200)


@router.post(SIGN_IN_PAGE)
async def take_a_code(context: Context) -> Response:
    fields = parse_qs((await context.request.body()).decode(errors="replace"))
    if "link" in fields:
        return _follow(context.request, fields["link"][0])
    typed = fields.get("code", [""])[0]
    try:
        return await run_in_threadpool(_sign_in, context, typed)
    except StorageError:
        raise
    except WordstatsError as error:
        return sign_in_page(context.request, status_of(error), str(error), typed)


def _follow(request: Request, pasted: str) -> Response:
    """An app on an iPhone's home screen has cookies of its own, and no address bar."""
    if link := _LINK.search(pasted):
        return RedirectResponse(link[0], 303)
    return sign_in_page(request, 400, _NOT_A_LINK, is_pasting=True)


def _sign_in(context: RequestContext, typed: str) -> Response:
    card = card_with_code(context.household, typed, device_of(context.request, context.household))
    context.sign_in.enter(card)
    response = RedirectResponse(f"/?{urlencode(whose_tab(card, context.visitor))}", 303)
    set_cookie(response, context.request, context.household, context.sign_in.cookie)
    return response
