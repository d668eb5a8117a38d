"""Keep the gathered forms, which are slow to make, so that a correction is quick to try."""

import marshal
from collections.abc import Set
from pathlib import Path

from .forms import Form, Gatherer
from .frequencies import Frequencies
from .sources import SOURCES
from .table import MOST_WORDS, rank

_MOST_KEPT = MOST_WORDS * 6 // 5  # Some fold alike, and some are refused.


def gathered(code: str, added: Set[str], cache: Path, *, reuse: bool) -> dict[str, Form]:
    path = cache / f"{code}.forms"
    if reuse and path.exists():
        return {word: Form(*fields) for word, *fields in marshal.loads(path.read_bytes())}
    forms = Gatherer(SOURCES[code], Frequencies(code), added).gather()
    kept = {
        word: forms[word]
        for word in sorted(forms, key=lambda word: rank(word, forms[word]))[:_MOST_KEPT]
    }
    rows = [(word, f.zipf, f.stem, f.stem_zipf, f.is_base, f.stems) for word, f in kept.items()]
    cache.mkdir(parents=True, exist_ok=True)
    path.write_bytes(marshal.dumps(rows))
    return kept
