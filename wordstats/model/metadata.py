"""Every table. Elsewhere, a model is imported only by the code that uses it."""

from wordstats.model import Base, guessing, link, match, oxo, round, spelling, word_list  # noqa: F401

METADATA = Base.metadata
