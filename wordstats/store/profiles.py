"""Removing a profile, and joining two: whatever has to follow a player."""

from datetime import date, datetime

from sqlalchemy import delete, func, select, update
from sqlalchemy.orm import Session

from wordstats.common.errors import InputError, MoveError
from wordstats.common.text import counted, listed
from wordstats.model import Board, Game, Player
from wordstats.model.group import Group, Membership
from wordstats.model.guessing import GuessingGame
from wordstats.model.link import Link, LinkState, SignupPolicy
from wordstats.model.match import Match, MatchEntry
from wordstats.model.oxo import OxoGame, OxoSeat
from wordstats.model.spelling import SpellingTry
from wordstats.model.word_list import HouseRule
from wordstats.rules.match import Stage
from wordstats.store import deletions, tallies
from wordstats.store.links import OPEN_CARD, close_links, pass_links_on, shut_out_player
from wordstats.store.overlaps import drop_second_answers, period_of, set_stays, stays_of
from wordstats.store.replays import (
    flag_games_on_seen_boards,
    flag_if_spoiled,
    flag_replays,
    remember_all,
    seen_boards,
)
from wordstats.store.rounds import unseal_finished_rounds


def has_any_game(session: Session, player: Player) -> bool:
    columns = (
        Game.player_id,
        GuessingGame.player_id,
        OxoSeat.player_id,
        MatchEntry.player_id,
        SpellingTry.player_id,
    )
    return any(
        session.scalar(select(column).where(column == player.id).limit(1)) for column in columns
    )


def belongings(session: Session, player: Player) -> str:
    """What goes with a player who is removed or merged, in words."""
    tries = SpellingTry.player_id == player.id
    kinds = [
        (Game.player_id == player.id, "word game", ""),
        (
            GuessingGame.player_id == player.id,
            "game of Apples or Hangman",
            "games of Apples or Hangman",
        ),
        (
            OxoSeat.player_id == player.id,
            "game of Noughts and Crosses",
            "games of Noughts and Crosses",
        ),
        (tries & ~SpellingTry.is_test, "try at spelling", "tries at spelling"),
        (tries & SpellingTry.is_test, "test answer", ""),
        (HouseRule.player_id == player.id, "house rule", ""),
        (OPEN_CARD & (Link.player_id == player.id), "sign-in card", ""),
    ]
    parts = [
        counted(number, noun, plural)
        for theirs, noun, plural in kinds
        if (number := session.scalar(select(func.count()).where(theirs)))
    ]
    return listed(parts) if parts else "no games"


def remove_player(session: Session, player: Player, now: datetime) -> None:
    """Their games go. A match, a round, and a game against another profile all go on."""
    deletions.remember_player(session, player)
    shut_out_player(session, player.id, now)
    theirs = OxoGame.seats.any(OxoSeat.player_id == player.id)
    shared = OxoGame.seats.any(OxoSeat.player_id != player.id)
    session.execute(delete(OxoGame).where(theirs, ~shared))
    taken_by_link = select(OxoSeat).filter_by(player_id=player.id).where(OxoSeat.holder_id > 0)
    for seat in session.scalars(taken_by_link).all():
        close_links(session, Link.oxo_game_id == seat.game_id, LinkState.ENDED, now)
        seat.holder_id = seat.label = None
    session.delete(player)
    unseal_finished_rounds(session)
    tallies.add_up(session)


def merge_players(session: Session, old: Player, kept: Player, now: datetime) -> None:
    """Where both have an answer, such as a house rule or an email, `kept`'s stands."""
    if old is kept:
        raise InputError(f"That is {kept.name} twice. Name two different players.")
    deletions.remember_merge(session, old, kept)
    _merge_matches(session, old, kept, now)
    _merge_rounds(session, old, kept)
    _merge_seats(session, old, kept)
    _merge_rules(session, old, kept)
    _merge_memberships(session, old, kept)
    boards = select(Board.fingerprint).join(Game)
    met_by_both = boards.where(Game.player_id == old.id).intersect(
        boards.where(Game.player_id == kept.id)
    )
    fingerprints = list(session.scalars(met_by_both))
    remember_all(session, kept.id, seen_boards(session, old.id))
    for column in (
        Game.player_id,
        GuessingGame.player_id,
        OxoSeat.player_id,
        SpellingTry.player_id,
        HouseRule.player_id,
        MatchEntry.player_id,
        Match.host_id,
        SignupPolicy.owner_id,
    ):
        session.execute(update(column.class_).where(column == old.id).values({column: kept.id}))
    pass_links_on(session, old.id, kept.id)
    for fingerprint in fingerprints:
        flag_replays(session, kept.id, fingerprint, promote=False)
    unfinished = select(Game).filter_by(player_id=kept.id, ended_at=None, is_sealed=False)
    for game in session.scalars(unfinished).all():
        if game.board.fingerprint in fingerprints:
            flag_if_spoiled(session, game)
    flag_games_on_seen_boards(session, kept.id)
    drop_second_answers(session)
    kept.added_on = earlier_day(kept, old.added_on)
    kept.email = kept.email or old.email
    kept.chosen_order = max(kept.chosen_order or 0, old.chosen_order or 0) or None
    kept.other_uuids = " ".join(sorted((kept.uuids | old.uuids) - {kept.uuid}))
    session.delete(old)
    tallies.recount(session)


def earlier_day(player: Player, added_on: date | None) -> date | None:
    """Of two on which they were added. One that is not known is from before any set work."""
    return player.added_on and added_on and min(player.added_on, added_on)


def _merge_memberships(session: Session, old: Player, kept: Player) -> None:
    theirs = select(Group).join(Membership).where(Membership.player_id == old.id).distinct()
    for group in session.scalars(theirs).all():
        own, other = stays_of(session, group, kept.id), stays_of(session, group, old.id)
        set_stays(session, group, kept.id, own, map(period_of, own + other))


def _merge_rules(session: Session, old: Player, kept: Player) -> None:
    ruled = {
        (rule.word, rule.language)
        for rule in session.scalars(select(HouseRule).filter_by(player_id=kept.id))
    }
    for rule in session.scalars(select(HouseRule).filter_by(player_id=old.id)).all():
        if (rule.word, rule.language) in ruled or (rule.word, None) in ruled:
            session.delete(rule)


def _merge_matches(session: Session, old: Player, kept: Player, now: datetime) -> None:
    """A match has a player once. Where both were in one, both games stay, and the better
    one is ranked."""
    in_both = [Match.entries.any(MatchEntry.player_id == player.id) for player in (old, kept)]
    for match in session.scalars(select(Match).where(*in_both)).all():
        if match.stage(now) is Stage.RUNNING:
            raise MoveError("Both are playing in a match. Merge them when it is over.")
        dropped, staying = match.entry_of(old.id), match.entry_of(kept.id)
        assert dropped
        assert staying
        if dropped.game and (not staying.game or dropped.game.score > staying.game.score):
            staying.game = dropped.game
        staying.put_out = staying.put_out or dropped.put_out
        match.entries.remove(dropped)


def _merge_rounds(session: Session, old: Player, kept: Player) -> None:
    """As for a match."""
    turns = select(Game).where(Game.round_id.is_not(None))
    kept_turns = {g.round_id: g for g in session.scalars(turns.filter_by(player_id=kept.id))}
    for game in session.scalars(turns.filter_by(player_id=old.id)).all():
        if other := kept_turns.get(game.round_id):
            if game.is_sealed:
                raise MoveError("Both are in a round of turns. Finish or end it, then merge them.")
            min(game, other, key=lambda turn: turn.score).round_id = None


def _merge_seats(session: Session, old: Player, kept: Player) -> None:
    """Nobody plays themselves: in a game between the two, one seat becomes a guest's."""
    against_kept = select(OxoSeat.game_id).filter_by(player_id=kept.id)
    seats = select(OxoSeat).filter_by(player_id=old.id).where(OxoSeat.game_id.in_(against_kept))
    for seat in session.scalars(seats).all():
        seat.player, seat.label = None, old.name
