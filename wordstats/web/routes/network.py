"""The address that links carry, and whether anyone has got through to it."""

from fastapi import APIRouter
from pydantic import BaseModel

from wordstats.errors import InputError
from wordstats.household.access import Access
from wordstats.network import advice
from wordstats.network.urls import link_to
from wordstats.web.context import Body, Call, Caller

router = APIRouter(prefix="/api/network", tags=["links"])


class OfferedAddress(BaseModel):
    address: str
    label: str


class Whereto(BaseModel):
    url: str | None
    notice: str


class Reach(BaseModel):
    url: str | None = None
    offered: list[OfferedAddress] = []
    chosen: str | None = None
    reached: bool = False
    patience_ms: int = advice.PATIENCE_SECONDS * 1000
    nobody_yet: str = advice.NOBODY_YET
    causes: list[dict[str, str]] = []


class AddressChoice(Body):
    address: str | None


def whereto(call: Call) -> Whereto | None:
    """For the owner's news. The `notice` is what to say if the `url` is not what a page knew."""
    if not (call.actor.is_owner and call.whereabouts):
        return None
    url = call.whereabouts.now().url
    notice = advice.moved_to(url) if url else advice.off_the_network(call.whereabouts)
    return Whereto(url=url, notice=notice)


@router.get("")
def read_network(call: Caller) -> Reach:
    """For the owner. `url` is null if no other device could reach the server. `offered` has this
    computer's addresses, the likeliest first. `reached` says whether another device has got
    through to `url`; if none has after `patience_ms`, show `nobody_yet` and the `causes`."""
    call.actor.check_owner()
    if call.whereabouts is None:
        return Reach()
    now = call.whereabouts.now()
    return Reach(
        url=now.url,
        offered=[OfferedAddress(address=each.address, label=each.label) for each in now.offered],
        chosen=now.address if now.is_chosen else None,
        reached=now.is_reached,
        causes=[each._asdict() for each in advice.usual_causes(now, call.whereabouts.server.port)],
    )


@router.put("")
def choose_address(call: Caller, choice: AddressChoice) -> Reach:
    """For the owner: the address for every link from now on, or null for the likeliest."""
    call.actor.check_owner()
    if call.whereabouts is None:
        raise InputError("Only this computer can reach this server. Start it again for others.")
    call.whereabouts.choose(choice.address)
    return read_network(call)


@router.post("/invitation")
def standing_invitation(call: Caller) -> dict[str, str]:
    """For the owner: the `url` of the invitation that the server prints. If that was revoked,
    this makes its successor."""
    return {"url": link_to(call.base_url, Access(call.household, call.actor).printed_invitation())}
