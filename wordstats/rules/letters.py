"""Text that is in no stated language, such as a name or a heading."""

from wordstats.rules.alphabet import PLAIN


def fold(text: str) -> str:
    """In lower case, and with no accents."""
    return PLAIN.fold(text)


def spellings_of(word: str) -> list[str]:
    """Both of "colour/color". A slash before an ending, as in "rojo/a", parts nothing."""
    parts = [part.strip() for part in word.split("/")]
    return parts if 2 * min(map(len, parts)) >= max(map(len, parts)) > 0 else [word]
