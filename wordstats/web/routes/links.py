"""Handing out links, and taking them back."""

from typing import Annotated, Any

import segno
from fastapi import APIRouter
from pydantic import Field

from wordstats.household.access import Access, LinkInfo, Role
from wordstats.web.addresses import link_to
from wordstats.web.context import Body, Call, Caller

router = APIRouter(prefix="/api", tags=["links"])


class NewLink(Body):
    player: str | None = None
    note: str | None = None


class Text(Body):
    text: Annotated[str, Field(max_length=300)]


def _link_json(call: Call, link: LinkInfo) -> dict[str, Any]:
    facts = link._asdict()
    token = facts.pop("token")
    return {**facts, "url": link_to(call.base_url, token) if token else None}


@router.get("/links")
def list_links(call: Caller) -> list[dict[str, Any]]:
    """For the owner: `id`, `role`, `player`, `created_at`, its `purpose`, who `came_in` by it,
    and its `url` if that can be shown again."""
    return [_link_json(call, link) for link in Access(call.household, call.actor).links()]


@router.post("/links", status_code=201)
def make_link(call: Caller, new: NewLink) -> dict[str, str]:
    """For the owner: the `url` and `token` of a link to one profile, or else of an invitation."""
    access = Access(call.household, call.actor)
    if new.player is None:
        token = access.issue(Role.INVITATION, note=new.note)
    else:
        token = access.issue(Role.PLAYER, call.profiles.named(new.player).id, new.note)
    return {"url": link_to(call.base_url, token), "token": token}


@router.delete("/links/{link_id}", status_code=204)
def revoke(call: Caller, link_id: int) -> None:
    """For the owner. It shuts out everyone who came in by that link."""
    Access(call.household, call.actor).revoke(link_id)


@router.post("/qr")
def qr_code(call: Caller, body: Text) -> dict[str, list[str]]:
    """`rows` of 0 and 1, with their quiet border. A POST, so no token is in an address."""
    call.actor.check_is_in()
    return {"rows": qr_rows(body.text)}


def qr_rows(text: str) -> list[str]:
    matrix = segno.make_qr(text).matrix_iter()
    return ["".join(str(int(dark)) for dark in row) for row in matrix]
