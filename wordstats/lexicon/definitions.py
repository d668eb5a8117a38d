"""What words mean."""

from wordstats.lexicon.sorted_lines import SortedLines

MAX_SENSES = 3
POINTER = ">"
GROWN_UP = "!"


class Definitions:
    """Lines of `word<TAB>field...`, where a field is a sense, or ">base" for an inflection.

    A field that starts with "!" is not for a child.
    """

    def __init__(self, lines: memoryview) -> None:
        self._lines = SortedLines(lines)

    def of(self, word: str, *, for_child: bool = False) -> list[str]:
        """Up to three senses, the likeliest first. A base word's senses say whose they are."""
        meanings = [
            [f"({field[1:]}) {sense}" for sense in self.own_senses(field[1:], for_child=for_child)]
            if field.startswith(POINTER)
            else [field]
            for field in self._fields(word, for_child)
        ]
        # Every field gets a say before any base word gets a second.
        ranked = sorted(
            (rank, field, sense)
            for field, senses in enumerate(meanings)
            for rank, sense in enumerate(senses)
        )
        return [sense for _, _, sense in sorted(ranked[:MAX_SENSES], key=lambda item: item[1])]

    def own_senses(self, word: str, *, for_child: bool = False) -> list[str]:
        return [field for field in self._fields(word, for_child) if not field.startswith(POINTER)]

    def bases(self, word: str) -> list[str]:
        """The words of which this one is an inflection."""
        return [field[1:] for field in self._fields(word) if field.startswith(POINTER)]

    def _fields(self, word: str, for_child: bool = False) -> list[str]:
        return [
            field.removeprefix(GROWN_UP)
            for field in self._lines.fields(word)
            if not (for_child and field.startswith(GROWN_UP))
        ]
