"""An export of word games that nobody played."""

import json
from collections.abc import Iterable, Iterator, Sequence
from datetime import datetime
from functools import cache
from pathlib import Path
from random import Random
from typing import Any, NamedTuple
from uuid import UUID

from wordstats.common.files import Folders
from wordstats.lexicon.library import Library
from wordstats.model import Board
from wordstats.rules.settings import DEFAULT_SETTINGS

WORDS_A_GAME = 30


class Turn(NamedTuple):
    player: int  # Their place among the names.
    started_at: datetime
    is_on_the_last_board: bool


@cache
def _boards() -> list[Board]:
    lexicon = Library(Folders.from_environment().cache).english()
    kinds = [DEFAULT_SETTINGS.changed(size=size) for size in (4, 4, 4, 5)]
    return [Board.deal(kinds[n % 4], lexicon, "history", n) for n in range(2000)]


def _games(turns: Iterable[Turn]) -> Iterator[dict[str, Any]]:
    random, boards = Random(0), _boards()
    weights = "".join(f"{letter}{weight}" for letter, weight in DEFAULT_SETTINGS.weights.items())
    for number, (player, started, is_on_the_last_board) in enumerate(turns):
        if not is_on_the_last_board:
            board, minutes = random.choice(boards), random.choice((2, 3, 3))
            letters = " ".join(random.sample(board.letters.split(), board.size**2))
        words = random.sample(board.common_words, WORDS_A_GAME)
        tiles = {"type": "fair", "letters": letters, "weights": weights, "cost": 5}
        offer = {"common_words": board.stored_common_words, "bonus_points": board.bonus_points}
        yield {
            "id": number + 1,
            "uuid": str(UUID(int=number)),
            "player": str(UUID(int=player)),
            "mode": "normal",
            "seed": "",
            "state": "time_up",
            "exclusion": None,
            "hints": 0,
            **dict.fromkeys(("started_at", "ended_at"), started.isoformat()),
            "local_date": str(started.date()),
            "time_used_ms": minutes * 60_000,
            "size": board.size,
            "minutes": minutes,
            "min_length": 3,
            "deal": "fair",
            "dictionary": "english",
            "word_list": None,
            "score": len("".join(words)),
            **dict.fromkeys(("allowed", "blocked", "practice_words"), ""),
            "boards": [tiles | offer],
            "words": [(word, 0, 3000 * turn, None) for turn, word in enumerate(words)],
        }


def write_export(path: Path, names: Sequence[str], turns: Iterable[Turn]) -> None:
    turns = list(turns)
    profile = {"email": None, "settings": DEFAULT_SETTINGS.to_json(), "current": True}
    players = [{"uuid": str(UUID(int=n)), "name": name, **profile} for n, name in enumerate(names)]
    empty: dict[str, list[Any]] = {
        key: [] for key in ("word_lists", "house_rules", "guessing_games", "oxo_games")
    }
    counts = {"players": len(names), "games": len(turns), **dict.fromkeys(empty, 0)}
    head = {"format": "wordstats", "version": 1, "players": players, **empty}
    with path.open("w") as file:
        file.write(json.dumps(head)[:-1] + ', "games": [')
        file.writelines("," * bool(n) + json.dumps(game) for n, game in enumerate(_games(turns)))
        file.write(f'], "counts": {json.dumps(counts)}}}')
