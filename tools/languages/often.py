"""Print the words that come up most often on a language's boards, to be read for mistakes."""

import argparse
from collections import Counter

from wordstats.engine.solver import solve
from wordstats.lexicon.ready_made import in_memory
from wordstats.model import Board
from wordstats.rules.settings import DEFAULT_SETTINGS, READY_MADE

BOARDS, WORDS = 500, 1000


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.languages.often", description=__doc__)
    parser.add_argument("language", choices=READY_MADE)
    language = in_memory(parser.parse_args().language)
    lexicon = language.lexicon()
    settings = DEFAULT_SETTINGS.using(
        language.name, language.file.weights, DEFAULT_SETTINGS.weights
    )
    boards = (Board.deal(settings, lexicon, "review", number) for number in range(BOARDS))
    times = Counter(
        (found.word, found.common)
        for board in boards
        for found in solve(board.grid, lexicon, settings.min_length)
    )
    often = sorted(found for found, _ in times.most_common(WORDS))
    for title, kind in ("Common:", True), ("Others:", False):
        print(title, *(language.spelling(word) for word, common in often if common == kind))


if __name__ == "__main__":
    main()
