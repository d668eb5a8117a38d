"""Counting the games besides the word game. Loading their models would slow the start."""

from sqlalchemy import CompoundSelect, column, func, literal, select, table

from wordstats.statistics.base import Scope

OTHER_GAMES = {"apples": "Apples", "hangman": "Hangman", "oxo": "Noughts and Crosses"}

_GUESSING = table("guessing_games", column("player_id"), column("look"), column("ended_at")).c
_OXO = table("oxo_games", column("id"), column("ended_at")).c
_SEATS = table("oxo_seats", column("game_id"), column("player_id")).c


def other_games_finished(scope: Scope) -> CompoundSelect[str, int]:
    """How many of each, by its key."""
    guessing = select(_GUESSING.look, func.count()).where(
        _GUESSING.ended_at.is_not(None), *scope.players_in(_GUESSING.player_id)
    )
    oxo = select(literal("oxo"), func.count(_OXO.id.distinct())).where(
        _SEATS.game_id == _OXO.id, _OXO.ended_at.is_not(None), *scope.players_in(_SEATS.player_id)
    )
    return guessing.group_by(_GUESSING.look).union_all(oxo)
