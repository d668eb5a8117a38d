"""Text that is in no stated language, such as a name or a heading."""

from wordstats.rules.alphabet import PLAIN


def fold(text: str) -> str:
    """In lower case, and with no accents."""
    return PLAIN.fold(text)
