def survey(
    nodes: memoryview | bytes,
    symbols: bytes,
    columns: int,
    max_steps: int,
    is_wide: bool = False,
    /,
) -> tuple[int, int]: ...
