"""Noughts and Crosses."""

from collections import Counter, defaultdict
from functools import cached_property
from typing import Any

from sqlalchemy import func, select
from sqlalchemy.orm import aliased

from wordstats.model import Player
from wordstats.model.oxo import OxoGame, OxoSeat, seat_name
from wordstats.statistics.base import NO_GAMES, Statistics, Totals
from wordstats.statistics.sections import Table, columns

_RESULTS = ("played", "won", "lost", "drawn")


class OxoStatistics(Statistics):
    """Across all players, a game between two profiles counts once for each."""

    name = "Noughts and Crosses"
    tab = "OXO"

    def display(self) -> Table:
        record = self.to_json()
        if not record["played"]:
            return Table(self.title, notes=[NO_GAMES])
        against = {
            "everyone": record,
            **{f"  {name}": results for name, results in record["by_opponent"].items()},
            **{f"  computer at {level}": results for level, results in record["by_level"].items()},
        }
        rows = [[name, *(results[key] for key in _RESULTS)] for name, results in against.items()]
        return Table(self.title, columns("Against", *(f">{key.title()}" for key in _RESULTS)), rows)

    def to_json(self) -> dict[str, Any]:
        everyone = Counter[str]()
        groups: dict[str, dict[str, Counter[str]]] = {
            "by_opponent": defaultdict(Counter),
            "by_level": defaultdict(Counter),
        }
        for mark, winner, level, name, times in self._counts:
            result = "drawn" if winner is None else "won" if winner is mark else "lost"
            results = Counter({"played": times, result: times})
            everyone += results
            groups["by_opponent"][seat_name(name, level)] += results
            if level:
                groups["by_level"][level] += results
        return _figures(everyone) | {
            group: {name: _figures(members[name]) for name in sorted(members)}
            for group, members in groups.items()
        }

    @cached_property
    def _totals(self) -> Totals:
        record = self.to_json()
        return Totals(record["played"], record["won"], record["lost"])

    @cached_property
    def _counts(self) -> list[Any]:
        own, other = aliased(OxoSeat), aliased(OxoSeat)
        facts = own.mark, OxoGame.winner, other.level, func.coalesce(Player.name, other.label)
        player_id = self.scope.player_id
        return self._rows(
            select(*facts, func.count())
            .select_from(own)
            .join(OxoGame, OxoGame.id == own.game_id)
            .join(other, (other.game_id == own.game_id) & (other.mark != own.mark))
            .outerjoin(Player, Player.id == other.player_id)
            .where(OxoGame.ended_at.is_not(None))
            .where(own.player_id.is_not(None) if player_id is None else own.player_id == player_id)
            .group_by(*facts)
        )


def _figures(results: Counter[str]) -> dict[str, Any]:
    return {key: results[key] for key in _RESULTS}
