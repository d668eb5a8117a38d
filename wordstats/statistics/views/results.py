"""A record of games won, lost and drawn."""

from collections import Counter

RESULT_TITLES = (">Played", ">Won", ">Lost", ">Drawn")


def result_of(margin: int) -> str:
    return "won" if margin > 0 else "lost" if margin < 0 else "drawn"


def results_of(times: Counter[str]) -> dict[str, int]:
    """In the order of the titles."""
    return {"played": times.total(), **{key: times[key] for key in ("won", "lost", "drawn")}}
