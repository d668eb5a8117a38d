"""What words mean, looked up in sorted lines without reading them all."""

from bisect import bisect_left

MAX_SENSES = 3
_POINTER = ">"


class Definitions:
    """Lines of `word<TAB>field...`, where a field is a sense, or ">base" for an inflection."""

    def __init__(self, lines: memoryview) -> None:
        self._lines = lines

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

    def _fields(self, word: str) -> list[str]:
        wanted = word.encode(errors="replace") + b"\t"
        offset = bisect_left(range(len(self._lines)), wanted, key=self._line_at)
        line = self._line_at(offset)
        return line.decode().split("\t")[1:] if line.startswith(wanted) else []

    def _line_at(self, offset: int, reach: int = 512) -> bytes:
        """The whole line that holds the byte at `offset`."""
        start = max(offset - reach, 0)
        before = bytes(self._lines[start:offset])
        after = bytes(self._lines[offset : offset + reach])
        if (start and b"\n" not in before) or (len(after) == reach and b"\n" not in after):
            return self._line_at(offset, 2 * reach)
        return before.rpartition(b"\n")[2] + after.partition(b"\n")[0]
