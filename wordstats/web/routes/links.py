"""Handing out links, and taking them back."""

from typing import Annotated, Any

import segno
from fastapi import APIRouter
from pydantic import Field

from wordstats.household.access import Access, Role
from wordstats.web.addresses import link_to
from wordstats.web.context import Body, Caller

router = APIRouter(prefix="/api", tags=["links"])


class NewLink(Body):
    player: str | None = None


class Text(Body):
    text: Annotated[str, Field(max_length=300)]


@router.get("/links")
def list_links(call: Caller) -> list[dict[str, Any]]:
    """For the owner: `id`, `role`, `player` and `created_at`. A token is never shown again."""
    return [link._asdict() for link in Access(call.household, call.actor).links()]


@router.post("/links", status_code=201)
def make_link(call: Caller, new: NewLink) -> dict[str, str]:
    """For the owner: the `url` and `token` of a link to one profile, or else of an invitation."""
    access = Access(call.household, call.actor)
    if new.player is None:
        token = access.issue(Role.INVITATION)
    else:
        token = access.issue(Role.PLAYER, call.profiles.named(new.player).id)
    return {"url": link_to(call.base_url, token), "token": token}


@router.delete("/links/{link_id}", status_code=204)
def revoke(call: Caller, link_id: int) -> None:
    """For the owner. It shuts out everyone who came in by that link."""
    Access(call.household, call.actor).revoke(link_id)


@router.post("/qr")
def qr_code(call: Caller, body: Text) -> dict[str, list[str]]:
    """`rows` of 0 and 1, with their quiet border. A POST, so no token is in an address."""
    call.actor.check_is_in()
    matrix = segno.make_qr(body.text).matrix_iter()
    return {"rows": ["".join(str(int(dark)) for dark in row) for row in matrix]}
