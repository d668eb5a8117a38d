"""Every table. Elsewhere, a model is imported only by the code that uses it."""

from wordstats.model import (  # noqa: F401
    Base,
    assignment,
    deletion,
    group,
    guessing,
    link,
    match,
    oxo,
    round,
    seen_board,
    spelling,
    undo,
    word_list,
)

METADATA = Base.metadata
