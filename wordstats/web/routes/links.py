"""Handing out links, and taking them back."""

from typing import Annotated

import segno
from fastapi import APIRouter
from pydantic import Field

from wordstats.common.json_objects import Inline
from wordstats.household.access import Access, LinkInfo, Role
from wordstats.web.addresses import link_to
from wordstats.web.context import Body, Context
from wordstats.web.replies import Reply

router = APIRouter(prefix="/api", tags=["links"])


class NewLink(Body):
    player: str | None = None
    note: str | None = None


class QrText(Body):
    text: Annotated[str, Field(max_length=300)]


class Url(Reply):
    url: str


class UrlWithToken(Url):
    token: str


class LinkView(Reply):
    link: Annotated[LinkInfo, Inline(hide=["token"])]
    url: str | None


class QrCode(Reply):
    rows: list[str]


@router.get("/links")
def list_links(context: Context) -> list[LinkView]:
    """For the owner. A link's `url` is null if it cannot be shown again."""
    return [
        LinkView(link, link_to(context.base_url, link.token) if link.token else None)
        for link in Access(context.household, context.actor).links()
    ]


@router.post("/links", status_code=201)
def make_link(context: Context, new: NewLink) -> UrlWithToken:
    """For the owner: the `url` and `token` of a link to one profile, or else of an invitation."""
    access = Access(context.household, context.actor)
    if new.player is None:
        token = access.issue(Role.INVITATION, note=new.note)
    else:
        token = access.issue(Role.PLAYER, context.profiles.named(new.player).id, new.note)
    return UrlWithToken(link_to(context.base_url, token), token)


@router.delete("/links/{link_id}", status_code=204)
def revoke(context: Context, link_id: int) -> None:
    """For the owner. It shuts out everyone who came in by that link."""
    Access(context.household, context.actor).revoke(link_id)


@router.post("/qr")
def qr_code(context: Context, body: QrText) -> QrCode:
    """`rows` of 0 and 1, with their quiet border. A POST, so no token is in an address."""
    context.actor.check_is_in()
    return QrCode(qr_rows(body.text))


def qr_rows(text: str) -> list[str]:
    matrix = segno.make_qr(text).matrix_iter()
    return ["".join(str(int(dark)) for dark in row) for row in matrix]
