"""Seats by link. A seat belongs to whoever took it: to their profile or their credential."""

from datetime import datetime, timedelta

from sqlalchemy import select
from sqlalchemy.orm import Session

from wordstats.household.actor import SeatAccess
from wordstats.household.tokens import hashed, random_token
from wordstats.model.link import Link, LinkState
from wordstats.model.oxo import Occupant, OxoGame, OxoSeat
from wordstats.rules.names import name_key

SIGN_OF_LIFE = timedelta(seconds=2)
_ABSENT_AFTER = 3 * SIGN_OF_LIFE


def is_present(seat: OxoSeat, now: datetime) -> bool:
    return seat.seen_at is not None and now - seat.seen_at < _ABSENT_AFTER


def is_open_to(seat: OxoSeat, visitor: SeatAccess) -> bool:
    """Whether it is theirs, or nobody's yet."""
    if seat.player_id:
        return seat.player_id in visitor.player_ids
    return seat.holder_id is None or seat.holder_id in visitor.link_ids


def is_its_taker(
    seat: OxoSeat, visitor: SeatAccess, player_id: int | None, name: str | None, now: datetime
) -> bool:
    """For someone who says who they are. Without a profile, the name is enough on a new device,
    once the old one has gone quiet."""
    if seat.player_id:
        return seat.player_id == player_id
    if seat.label and name:
        is_free = is_open_to(seat, visitor) or not is_present(seat, now)
        return is_free and name_key(seat.label) == name_key(name)
    return is_open_to(seat, visitor)


def unfinished_games(session: Session, player_id: int) -> list[OxoGame]:
    """The newest first."""
    games = select(OxoGame).join(OxoSeat).where(OxoSeat.player_id == player_id)
    return list(
        session.scalars(games.where(OxoGame.ended_at.is_(None)).order_by(OxoGame.id.desc()))
    )


def games_from(session: Session, game: OxoGame, link: Link) -> list[tuple[OxoGame, SeatAccess]]:
    """The host's other unfinished games that came from the same link, the newest first. Each has
    the credentials to it that this device holds."""
    host_id, found = game.local_seat.player_id, []
    for other in unfinished_games(session, host_id) if host_id else ():
        if other is game or not other.is_networked or other.local_seat.player_id != host_id:
            continue
        links = select(Link).filter_by(oxo_game_id=other.id, state=LinkState.OPEN)
        kin = [one for one in session.scalars(links) if one.root_id == link.root_id]
        if other.remote_seat.holder_id in [one.id for one in kin]:
            own = tuple(one.id for one in kin if one.device == (link.device or link.token_hash))
            found.append((other, SeatAccess(other.id, own, ())))
    return found


def newcomers_game(session: Session, game: OxoGame, now: datetime) -> OxoGame | None:
    """A later game of the same host's, where someone is waiting and the host has never been."""
    host_id = game.local_seat.player_id
    for other in unfinished_games(session, host_id) if host_id else ():
        hosts_it = (
            other.id > game.id and other.is_networked and other.local_seat.player_id == host_id
        )
        if hosts_it and other.local_seat.seen_at is None and is_present(other.remote_seat, now):
            return other
    return None


def with_the_same_host(game: OxoGame, seed: str, now: datetime, *, swapped: bool) -> OxoGame:
    """A new game by link, whose other seat is free."""
    host = game.local_seat
    mark = host.mark.other if swapped else host.mark
    seats = [
        OxoSeat(mark=mark, occupant=Occupant.PERSON, player=host.player),
        OxoSeat(mark=mark.other, occupant=Occupant.REMOTE),
    ]
    return OxoGame.between(seats, seed, now)


def pass_on(session: Session, link: Link, game: OxoGame, now: datetime) -> Link:
    """A credential to another game, for whoever has `link`. It is revoked with that one."""
    copy = Link(
        token_hash=hashed(random_token()),
        role=link.role,
        created_at=now,
        parent_id=link.root_id,
        device=link.device or link.token_hash,
        chosen_order=link.chosen_order,
        oxo_game_id=game.id,
    )
    session.add(copy)
    session.flush()
    return copy


def take_along(session: Session, old: OxoSeat, game: OxoGame, now: datetime) -> None:
    """Keep the other seat of a rematch for whoever had it, unless they have been shut out."""
    link = session.get(Link, old.holder_id) if old.holder_id else None
    if link and link.state is LinkState.OPEN:
        seat = game.remote_seat
        seat.player, seat.label = old.player, old.label
        seat.holder_id = pass_on(session, link, game, now).id
        if old.player_id:  # Their profile holds it, so it may be open on their other devices too.
            others = select(Link).filter_by(oxo_game_id=old.game_id, state=LinkState.OPEN)
            for other in session.scalars(others.where(Link.device != link.device)).all():
                pass_on(session, other, game, now)
