"""Finding the card whose code was typed, under limits on wrong tries.

The counts are in the database, so they hold across workers and restarts. None is by address
alone, since a class may share one.
"""

import math
from datetime import datetime, timedelta
from typing import NamedTuple

from sqlalchemy import delete
from sqlalchemy.orm import Session

from wordstats.common.errors import ShutOutError, TooSoonError
from wordstats.common.text import counted
from wordstats.household.household import Household
from wordstats.household.tokens import LinkKey
from wordstats.household.visitors import CREDENTIALS, Credential, Visitor, turned_away
from wordstats.model.link import Link, LinkState, WrongTries
from wordstats.rules.card_code import OPENING_LENGTH, clean_code

_WRONG = "That is not the code on any card. Look at yours, and try again."


class TryLimit(NamedTuple):
    at_once: int
    then_one_each: timedelta


# This one stops someone who is only fooling about. A program can pose as many devices.
FOR_A_DEVICE = TryLimit(10, timedelta(seconds=30))
# This one stops guessing, from anywhere. It holds up only a card that begins the same way.
FOR_AN_OPENING = TryLimit(10, timedelta(minutes=15))


def card_with_code(household: Household, typed: str, device: str) -> Credential:
    """`device` is anything that tells one browser from another."""
    code = clean_code(typed)
    key, now = LinkKey.kept_in(household.home), household.clock.now()
    if key is None:
        raise ShutOutError(_WRONG)
    limits = {
        key.hashed(f"device {device}"): FOR_A_DEVICE,
        key.hashed(f"opening {code[:OPENING_LENGTH]}"): FOR_AN_OPENING,
    }
    # One transaction, so that tries sent together cannot all pass on one reading of the count.
    with household.db.writing() as session:
        session.execute(delete(WrongTries).where(WrongTries.forgiven_at <= now))
        wait = max(_wait(session, name, limit, now) for name, limit in limits.items())
        row = session.execute(CREDENTIALS.where(Link.code_hash == key.hashed(code))).first()
        card = Credential._make(row) if row else None
        if card is None and not wait:
            for name, limit in limits.items():
                _count_one(session, name, limit, now)
    if wait:  # Even for a right code, or the refusal would show which were wrong.
        minutes = counted(math.ceil(wait / timedelta(minutes=1)), "minute")
        raise TooSoonError(
            f"Too many wrong tries. Wait {minutes}, or scan the square on your card."
        )
    if card is None:
        raise ShutOutError(_WRONG)
    if card.state is not LinkState.OPEN:
        raise turned_away(household, Visitor((card,), is_browser=False))
    return card


def _wait(session: Session, name: str, limit: TryLimit, now: datetime) -> timedelta:
    if (tries := session.get(WrongTries, name)) is None:
        return timedelta()
    # A clock that has been put back must not lengthen the wait.
    tries.forgiven_at = min(tries.forgiven_at, now + limit.at_once * limit.then_one_each)
    return max(tries.forgiven_at - now - (limit.at_once - 1) * limit.then_one_each, timedelta())


def _count_one(session: Session, name: str, limit: TryLimit, now: datetime) -> None:
    tries = session.get(WrongTries, name) or WrongTries(counted_by=name, forgiven_at=now)
    tries.forgiven_at += limit.then_one_each
    session.add(tries)
