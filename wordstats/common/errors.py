"""The one family of errors. Each names the cause and the way out."""

from wordstats.common.notices import Notice, Remedy, Step, in_plain_words


class WordstatsError(Exception):
    """Something that a player can understand and put right.

    A way out that depends on the front end is a `remedy`. Any other is part of the `cause`.
    """

    def __init__(self, cause: str = "", remedy: Remedy | None = None) -> None:
        self.notice = Notice(cause, remedy)
        super().__init__(in_plain_words(self.notice))

    def __reduce__(self) -> tuple[object, ...]:
        """It is unpickled without `__init__`, whose arguments differ from kind to kind."""
        return _restored, (type(self), self.args), self.__dict__


def _restored(kind: type[WordstatsError], args: tuple[object, ...]) -> WordstatsError:
    return kind.__new__(kind, *args)


class InputError(WordstatsError):
    """A value, a file or a combination of options that cannot be used."""


class NotFoundError(WordstatsError):
    """No such player or game."""


class MoveError(WordstatsError):
    """A move that the game does not allow now. Nothing has changed, and play can go on."""


class StorageError(WordstatsError):
    """The database or a file could not be read or written."""


class LockedError(StorageError):
    """Another program is writing. Nothing has changed, and the same call may work in a moment."""


class TakenOverError(WordstatsError):
    """The game is now being played somewhere else."""


class ShutOutError(WordstatsError):
    """Someone has no way in, or has one no longer."""


class TooSoonError(WordstatsError):
    """There have been too many wrong tries. A later one may work."""


class ServerFullError(WordstatsError):
    """More is being asked of a server than it can do. Nothing has changed."""

    def __init__(self) -> None:
        super().__init__("The server is too busy just now. Wait a moment, and try again.")


class AbandonedError(WordstatsError):
    """Whoever asked for something went away, so the work was stopped. Nothing has changed."""

    def __init__(self) -> None:
        super().__init__("The connection closed before the answer was ready. Try again.")


class ForbiddenError(WordstatsError):
    """Someone was let in, but not to do this."""


class NetworkError(WordstatsError):
    """An address could not be listened on, or another computer could not be reached."""


def level_without_computer() -> InputError:
    return InputError("Only the computer has a level.", Remedy(Step.PLAY_COMPUTER))
