from typing import TypeVar

_Solution = TypeVar("_Solution", bound=tuple[str, tuple[int, ...], bool])

def survey(
    nodes: memoryview | bytes,
    symbols: bytes,
    columns: int,
    max_steps: int,
    is_wide: bool = False,
    /,
) -> tuple[int, int]: ...
def solve(
    nodes: memoryview | bytes,
    symbols: bytes,
    columns: int,
    max_steps: int,
    is_wide: bool,
    tiles: tuple[str, ...],
    min_length: int,
    solution_type: type[_Solution],
    /,
) -> list[_Solution]: ...
