"""The address that links carry, and whether anyone has got through to it."""

from collections.abc import Sequence
from typing import NamedTuple

from fastapi import APIRouter

from wordstats.common.errors import InputError
from wordstats.household.access import Access
from wordstats.network import advice
from wordstats.network.urls import link_to
from wordstats.web.context import Body, Context, RequestContext
from wordstats.web.replies import Reply

router = APIRouter(prefix="/api/network", tags=["links"])


class OfferedAddress(NamedTuple):
    address: str
    label: str


class AddressNews(Reply):
    url: str | None
    notice: str


class NetworkStatus(Reply):
    url: str | None = None
    offered: Sequence[OfferedAddress] = ()
    chosen: str | None = None
    reached: bool = False
    patience_ms: int = advice.PATIENCE_SECONDS * 1000
    nobody_yet: str = advice.NOBODY_YET
    causes: Sequence[advice.Cause] = ()


class AddressChoice(Body):
    address: str | None


class WhichInvitation(Body):
    renew: bool = False


_AS_IT_STANDS = WhichInvitation()


class Invitation(Reply):
    url: str | None


def address_news(context: RequestContext) -> AddressNews | None:
    """For the owner's news. The `notice` is what to say if the `url` is not what a page knew."""
    if not (context.actor.is_owner and context.services.address):
        return None
    url = context.services.address.now().url
    notice = advice.moved_to(url) if url else advice.off_the_network(context.services.address)
    return AddressNews(url=url, notice=notice)


@router.get("")
def read_network(context: Context) -> NetworkStatus:
    """For the owner. `url` is null if no other device could reach the server. `offered` has this
    computer's addresses, the likeliest first. `reached` says whether another device has got
    through to `url`; if none has after `patience_ms`, show `nobody_yet` and the `causes`."""
    context.actor.check_owner()
    if context.services.address is None:
        return NetworkStatus()
    now = context.services.address.now()
    return NetworkStatus(
        url=now.url,
        offered=[OfferedAddress(address=each.address, label=each.label) for each in now.offered],
        chosen=now.address if now.is_chosen else None,
        reached=now.is_reached,
        causes=advice.usual_causes(now, context.services.address.server.port),
    )


@router.put("")
def choose_address(context: Context, choice: AddressChoice) -> NetworkStatus:
    """For the owner: the address for every link from now on, or null for the likeliest."""
    context.actor.check_owner()
    if context.services.address is None:
        raise InputError("Only this computer can reach this server. Start it again for others.")
    context.services.address.choose(choice.address)
    return read_network(context)


@router.post("/invitation")
def standing_invitation(context: Context, wanted: WhichInvitation = _AS_IT_STANDS) -> Invitation:
    """For the owner: the `url` of the invitation that the server prints. If that was revoked it
    is null, and `renew` makes a new one."""
    access = Access(context.household, context.actor)
    token = access.printed_invitation() if wanted.renew else access.invitation_to_show()
    return Invitation(link_to(context.base_url, token) if token else None)
