"""The terms that describe a word game: its mode, its state, and whether it counts."""

from enum import StrEnum


class Mode(StrEnum):
    NORMAL = "normal"
    DAILY = "daily"
    CODE = "code"
    MATCH = "match"
    PRACTICE = "practice"

    @property
    def has_rerolls(self) -> bool:
        return self is Mode.NORMAL


class State(StrEnum):
    PAUSED = "paused"
    RUNNING = "running"
    TIME_UP = "time_up"
    QUIT = "quit"

    @property
    def is_over(self) -> bool:
        return self in OVER


OVER = (State.TIME_UP, State.QUIT)


class Exclusion(StrEnum):
    """Why a game does not count toward personal bests."""

    GIVEN = "given board"
    PRACTICE = "practice"
    UNTIMED = "untimed"
    ON_TRUST = "on trust"
    REPLAY = "replay"
    LATE = "joined late"
    UNFINISHED = "unfinished"


def mark_of(state: State, exclusion: Exclusion | None) -> Exclusion | None:
    return exclusion if state.is_over else Exclusion.UNFINISHED
