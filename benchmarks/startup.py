"""The whole of `wordstats stats`, against an empty command with the same libraries."""

from benchmarks.measuring import alternately, ms, python, report, seconds
from wordstats import Household, Players, WordGame

_EMPTY_COMMAND = """
import rich.table, sqlalchemy.orm, typer
app = typer.Typer()
app.command()(lambda: None)
app([])
"""


def run() -> None:
    with Household.open() as household:
        player = Players(household).choose("benchmark")
        for _ in range(20):
            WordGame.new(household, player.id).quit()
    ours, empty = alternately(
        21,
        lambda: seconds(lambda: python("-m", "wordstats", "stats")),
        lambda: seconds(lambda: python("-c", _EMPTY_COMMAND)),
    )
    result = f"{ours / empty:.2f}x the empty command, {ms(ours)} against {ms(empty)}"
    report("wordstats stats", result, "1.1x", ours <= 1.1 * empty)
