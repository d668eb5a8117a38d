"""Looking a word up in sorted lines without reading them all."""

from bisect import bisect_left


class SortedLines:
    """Lines of `word<TAB>field<TAB>field...`, in UTF-8."""

    def __init__(self, lines: memoryview) -> None:
        self._lines = lines

    def fields(self, word: str) -> list[str]:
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
