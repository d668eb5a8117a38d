"""A folder of bitmaps, one a player, for a device's bridge to watch."""

import hashlib
import re
import threading
import time
from contextlib import suppress
from pathlib import Path

from wordstats.common.errors import StorageError
from wordstats.common.files import FileInUseError, write_atomically
from wordstats.common.text import shown
from wordstats.glasses.bitmap import render
from wordstats.play.guessing.snapshot import GuessingSnapshot
from wordstats.rules.letters import fold
from wordstats.rules.names import name_key

_RETRY_SECONDS = 0.1
_TRIES_AFTER_THE_END = 20


def file_name(player: str) -> str:
    """Any but a simple name is made safe, and then told apart by a hash after a dot."""
    key = name_key(player)
    safe = re.sub(r"[^a-z0-9_-]", "_", fold(key))[:60]
    digest = "" if safe == key else "." + hashlib.sha256(key.encode()).hexdigest()[:16]
    return f"hangman_{safe}{digest}.bmp"


class Frames:
    """On Windows a frame cannot be replaced while its watcher has it open. The game goes on, and
    the newest frame takes its place as soon as it can."""

    def __init__(self, folder: Path, invert: bool = False) -> None:
        self._folder, self._invert = folder, invert
        self._waiting: dict[Path, bytes] = {}
        self._lock = threading.Lock()
        self.is_behind = False

    def write(self, game: GuessingSnapshot, message: str = "") -> None:
        path = self._folder / file_name(game.player)
        with self._lock:
            self._waiting[path] = render(game, message, invert=self._invert)
            try:
                self._put_in_place(path)
            except OSError as error:
                raise StorageError(
                    f"Cannot write {shown(path, 200)}: {error.strerror}. "
                    "Give --bmp another folder; the game is saved."
                ) from error
            if self._waiting and not self.is_behind:
                self.is_behind = True
                threading.Thread(target=self._catch_up).start()

    def _put_in_place(self, path: Path) -> None:
        frame = self._waiting.pop(path)
        try:
            write_atomically(path, frame, patience=0)
        except FileInUseError:
            self._waiting[path] = frame

    def _catch_up(self) -> None:
        """It outlasts the game by a little, so that the last frame is shown too."""
        tries_left = _TRIES_AFTER_THE_END
        while tries_left:
            time.sleep(_RETRY_SECONDS)
            tries_left -= not threading.main_thread().is_alive()
            with self._lock:
                for path in list(self._waiting):
                    with suppress(OSError):  # The next move will meet it, and report it.
                        self._put_in_place(path)
                if not self._waiting:
                    self.is_behind = False
                    return
