"""What words mean."""

from wordstats.lexicon.sorted_lines import SortedLines

MAX_SENSES = 3
_POINTER = ">"


class Definitions:
    """Lines of `word<TAB>field...`, where a field is a sense, or ">base" for an inflection."""

    def __init__(self, lines: memoryview) -> None:
        self._fields = SortedLines(lines).fields

    def of(self, word: str) -> list[str]:
        """Up to three senses, the likeliest first. A base word's senses say whose they are."""
        meanings = [
            [f"({field[1:]}) {sense}" for sense in self.own_senses(field[1:])]
            if field.startswith(_POINTER)
            else [field]
            for field in self._fields(word)
        ]
        # Every field gets a say before any base word gets a second.
        ranked = sorted(
            (rank, field, sense)
            for field, senses in enumerate(meanings)
            for rank, sense in enumerate(senses)
        )
        return [sense for _, _, sense in sorted(ranked[:MAX_SENSES], key=lambda item: item[1])]

    def own_senses(self, word: str) -> list[str]:
        return [field for field in self._fields(word) if not field.startswith(_POINTER)]

    def bases(self, word: str) -> list[str]:
        """The words of which this one is an inflection."""
        return [field[1:] for field in self._fields(word) if field.startswith(_POINTER)]
