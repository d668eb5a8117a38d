"""What a viewer is told that each side is called."""

from sqlalchemy import select
from sqlalchemy.orm import Session

from wordstats.household.actor import Actor
from wordstats.household.visible_players import visible_to_any
from wordstats.model import Player
from wordstats.model.oxo import Occupant, OxoGame, OxoSeat, ProfileNames, seat_name
from wordstats.play.oxo.seats import is_open_to
from wordstats.store.groups import seen_by
from wordstats.store.players import label_of

_HIDDEN = "Another player"


def name_at(session: Session, actor: Actor, game: OxoGame, seat: OxoSeat) -> str:
    """Namesakes are told apart. But a link can be passed on, so it tells nobody which other names
    are profiles', nor which pupil has taken its seat."""
    if actor.seat and not is_open_to(game.remote_seat, actor.seat):
        if seat.occupant is not Occupant.REMOTE or seat.player_id is None:
            return seat.name
        seen = visible_to_any(actor.seat.player_ids)
        name = session.scalar(select(Player.name).filter_by(id=seat.player_id).where(seen))
        return name or _HIDDEN
    playing = Player.id.in_([each.player_id for each in game.seats if each.player_id])
    known = playing if actor.seat else playing | seen_by(actor.viewer)
    if seat.player:
        return seat_name(label_of(session, seat.player, known), seat.level)
    if not seat.label:
        return seat.name
    profiles = ProfileNames(session.scalars(select(Player.name).where(known)))
    return profiles.seat_name(None, seat.label, seat.level)
