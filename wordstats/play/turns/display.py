"""A round in words and as tables: the same for every front end."""

from wordstats.common.text import listed
from wordstats.play.contest import Results
from wordstats.play.turns.snapshot import RoundSnapshot, RoundTurn, TurnStatus
from wordstats.rules.match import Ranking, guess_note, verdict_on
from wordstats.statistics.sections import Table, columns

CUTTING_SHORT = "A turn that has begun counts as it stands. One that has not is left out."
_MERITS = {Ranking.POINTS: "Points", Ranking.UNIQUE: "Unique", Ranking.HANDICAP: "Of par"}


def headline(now: RoundSnapshot) -> str:
    if now.due:
        return f"{now.due.player}\u2019s turn"
    return verdict_on(now.results.standings) if now.results else "Nobody played that round."


def handing_over(due: RoundTurn) -> str:
    if not due.is_here:
        return f"{due.player} is not signed in on this device."
    clock = "goes on" if due.status is TurnStatus.BEGUN else "starts"
    return f"Only {due.player} should see the screen. The clock {clock} when the board shows."


def result_tables(results: Results, ranking: Ranking) -> list[Table]:
    standings = results.standings
    rows = [(each.rank, each.player, each.result, each.detail) for each in standings]
    notes = [note for note in (ranking.rule, guess_note(standings)) if note]
    headings = columns(">Place", "Player", f">{_MERITS[ranking]}", "From")
    best = [f"{word} ({listed(finders)})" for word, finders in results.best_finds]
    alone = [f"{s.player}: {', '.join(s.only_words)}" for s in standings if s.only_words]
    names = {each.player_id: each.player for each in standings}
    words = {
        "The list's words": [
            f"{word}: {listed([names[finder] for finder in finders] or ['nobody'])}"
            for word, finders in results.list_finds
        ],
        "Best words": [", ".join(best)] if best else [],
        "Found by nobody else": alone if len(standings) > 1 else [],
        "Nobody found": [", ".join(results.unfound)]
        if results.unfound and not results.list_finds
        else [],
    }
    return [
        Table(verdict_on(standings), headings, rows, notes),
        *(Table(title, notes=lines) for title, lines in words.items() if lines),
    ]
