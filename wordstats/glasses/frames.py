"""A folder of bitmaps, one a player, for a device's bridge to watch."""

import hashlib
import re
from dataclasses import dataclass
from pathlib import Path

from wordstats.errors import StorageError
from wordstats.files import write_atomically
from wordstats.glasses.bitmap import render
from wordstats.play.guessing.snapshot import GuessingSnapshot
from wordstats.rules.letters import fold
from wordstats.rules.names import name_key
from wordstats.text import shown


def file_name(player: str) -> str:
    """Any but a simple name is made safe, and then told apart by a hash after a dot."""
    key = name_key(player)
    safe = re.sub(r"[^a-z0-9_-]", "_", fold(key))[:60]
    digest = "" if safe == key else "." + hashlib.sha256(key.encode()).hexdigest()[:16]
    return f"hangman_{safe}{digest}.bmp"


@dataclass(frozen=True)
class Frames:
    folder: Path
    invert: bool = False

    def write(self, game: GuessingSnapshot, message: str = "") -> None:
        path = self.folder / file_name(game.player)
        try:
            write_atomically(path, render(game, message, invert=self.invert))
        except OSError as error:
            raise StorageError(
                f"Cannot write {shown(path, 200)}: {error.strerror}. Give --bmp another folder; "
                "the game is saved."
            ) from error
