"""For a spreadsheet: every game and try as a row."""

from collections import Counter
from collections.abc import Iterator
from types import SimpleNamespace
from typing import Any, BinaryIO, Protocol, TextIO

from wordstats.model.guessing import GuessingGame
from wordstats.model.oxo import OxoGame, ProfileNames
from wordstats.rules.alphabet import Alphabet
from wordstats.rules.counting import why_not_counted
from wordstats.rules.scoring import best_word
from wordstats.store.transfer.exporting import Archive
from wordstats.store.transfer.records import GuessingRecord
from wordstats.store.transfer.sheet_files import ENCODING as ENCODING
from wordstats.store.transfer.sheet_files import write_rows, write_workbook

_COLUMNS = (
    *("game", "id", "player", "date", "score", "rerolls", "words", "size", "minutes", "best_word"),
    *("note", "words_played", "result", "secret", "misses", "opponent", "list", "typed"),
)


class WordScreen(Protocol):
    """Which words its reader may be shown."""

    def in_game(self, word: str, name: str, digest: str | None) -> bool: ...
    def in_alphabet(self, text: str, alphabet: Alphabet | None) -> bool: ...
    def in_any_language(self, text: str) -> bool: ...


def write_csv(archive: Archive, file: TextIO, shown: WordScreen) -> dict[str, int]:
    counts = Counter[str]()
    write_rows(file, _COLUMNS, _counted_rows(archive, shown, counts))
    return counts


def write_xlsx(archive: Archive, file: BinaryIO, shown: WordScreen) -> dict[str, int]:
    counts = Counter[str]()
    write_workbook(file, _COLUMNS, _counted_rows(archive, shown, counts))
    return counts


def _counted_rows(
    archive: Archive, shown: WordScreen, counts: Counter[str]
) -> Iterator[dict[str, Any]]:
    for section, row in _rows(archive, shown):
        counts[section] += 1
        yield row


def _rows(archive: Archive, shown: WordScreen) -> Iterator[tuple[str, dict[str, Any]]]:
    names = archive.labels
    sealed = archive.sealed_game_ids()
    for game in archive.games():
        source = game["dictionary"], game["word_list"]
        fit = [each for each in game["words"] if shown.in_game(each[0], *source)]
        played = [] if game["id"] in sealed else fit
        words = [spelling or word for word, _, _, spelling in played]
        yield (
            "games",
            {
                **{column: game[column] for column in ("id", "score", "size", "minutes")},
                "game": "word game",
                "player": names[game["player"]],
                "date": game["local_date"],
                "rerolls": len(game["boards"]) - 1,
                "words": len(fit),
                "best_word": best_word((word, spelling) for word, _, _, spelling in played),
                "note": why_not_counted(SimpleNamespace(**game, word_count=len(game["words"]))),
                "words_played": " ".join(words),
            },
        )
    later_copies = archive.later_copy_uuids(GuessingGame) | archive.later_copy_uuids(OxoGame)
    for game in archive.guessing_games():
        if game["uuid"] in later_copies:
            continue
        puzzle = GuessingRecord(**game).puzzle()
        is_told = game["ended_at"] and shown.in_alphabet(puzzle.secret, puzzle.alphabet)
        yield (
            "guessing_games",
            {
                "game": game["look"],
                "player": names[game["player"]],
                "date": game["local_date"],
                "result": puzzle.status,
                "secret": puzzle.secret if is_told else "",
                "misses": puzzle.misses,
            },
        )
    profiles = ProfileNames(names.values())
    for game in archive.oxo_games():
        if game["uuid"] in later_copies:
            continue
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
                        "opponent": profiles.seat_name(
                            names.get(other["player"]), other["label"], other["level"]
                        ),
                        "note": other["level"],
                    },
                )
    for made in archive.spelling_tries():
        work, word, typed = archive.work[made["assignment"]], made["word"], made["typed"]
        # A list's own words are screened by the list, which holds back none that a person picked.
        is_fit = not work.digest or shown.in_game(word, work.list_name, work.digest)
        may_repeat = is_fit if made["is_right"] else shown.in_any_language(typed)
        yield (
            "spelling_tries",
            {
                "game": "spelling test" if made["is_test"] else "spelling",
                "player": names[made["player"]],
                "date": made["local_date"],
                "result": "right" if made["is_right"] else "wrong",
                "secret": word if is_fit else "",
                "list": work.title,
                "typed": typed if may_repeat else "",
            },
        )
