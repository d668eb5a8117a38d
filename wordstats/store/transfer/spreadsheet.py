"""Every game as a row of CSV, for a spreadsheet."""

import csv
import re
from collections import Counter
from collections.abc import Iterator
from typing import Any, TextIO

from wordstats.model.oxo import seat_name
from wordstats.rules.scoring import best_word
from wordstats.rules.terms import mark_of
from wordstats.store.transfer.exporting import Archive
from wordstats.store.transfer.records import GuessingRecord

ENCODING = "utf-8-sig"  # Without the mark, Excel reads accents wrongly.
_COLUMNS = (
    *("game", "id", "player", "date", "score", "rerolls", "words", "size", "minutes", "best_word"),
    *("note", "words_played", "result", "secret", "misses", "opponent"),
)
# What a spreadsheet would run as a formula, or turn into a number, a date or a truth value.
_NOT_TAKEN_AS_TEXT = re.compile(
    r"[=+\-@\uff1d\uff0b\uff0d\uff20]|[\d\s.,/:%$e]*\d[\d\s.,/:%$e-]*$|(true|false)$", re.IGNORECASE
)


def write_csv(archive: Archive, file: TextIO) -> dict[str, int]:
    writer = csv.DictWriter(file, _COLUMNS)
    writer.writeheader()
    counts = Counter[str]()
    for section, row in _rows(archive):
        writer.writerow({column: _as_text(value) for column, value in row.items()})
        counts[section] += 1
    return counts


def _as_text(value: Any) -> Any:
    return f"'{value}" if isinstance(value, str) and _NOT_TAKEN_AS_TEXT.match(value) else value


def _rows(archive: Archive) -> Iterator[tuple[str, dict[str, Any]]]:
    names = {player.uuid: player.name for player in archive.people.values()}
    for game in archive.games():
        words = [spelling or word for word, _, _, spelling in game["words"]]
        yield (
            "games",
            {
                **{column: game[column] for column in ("id", "score", "size", "minutes")},
                "game": "word game",
                "player": names[game["player"]],
                "date": game["local_date"],
                "rerolls": len(game["boards"]) - 1,
                "words": len(words),
                "best_word": best_word((word, spelling) for word, _, _, spelling in game["words"]),
                "note": mark_of(game["state"], game["exclusion"]),
                "words_played": " ".join(words),
            },
        )
    for game in archive.guessing_games():
        puzzle = GuessingRecord(**game).puzzle()
        yield (
            "guessing_games",
            {
                "game": game["look"],
                "player": names[game["player"]],
                "date": game["local_date"],
                "result": puzzle.status,
                "secret": puzzle.secret if game["ended_at"] else "",
                "misses": puzzle.misses,
            },
        )
    for game in archive.oxo_games():
        for own, other in (game["seats"], game["seats"][::-1]):
            if archive.covers(own["player"]):
                result = {None: "drawn", own["mark"]: "won", other["mark"]: "lost"}[game["winner"]]
                yield (
                    "oxo_games",
                    {
                        "game": "noughts and crosses",
                        "player": names[own["player"]],
                        "date": game["local_date"],
                        "result": result if game["ended_at"] else "playing",
                        "opponent": seat_name(other["label"], other["level"]),
                        "note": other["level"],
                    },
                )
