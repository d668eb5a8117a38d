"""How English words grow from one another, as far as spelling alone can tell."""

from collections.abc import Iterator

_ENDINGS = ("s", "es", "ed", "ing", "er", "ers", "est", "ly", "y")


def stems(word: str) -> Iterator[str]:
    """What `word` might be an ending away from: "planted" gives "plant" and "plante"."""
    for ending in _ENDINGS:
        stem = word.removesuffix(ending)
        if stem == word or len(stem) < 2:
            continue
        yield stem
        if ending[0] in "eiy":
            yield stem + "e"
            if stem[-1] == stem[-2]:
                yield stem[:-1]
        if stem.endswith("i"):
            yield stem[:-1] + "y"


def with_ending(word: str, ending: str) -> tuple[str, ...]:
    """The ways that `word` might be spelled with an ending added."""
    if ending == "s":
        return (word + "es",) if word.endswith(("s", "x", "z", "ch", "sh")) else (word + "s",)
    return (word.removesuffix("e") + ending, word + word[-1] + ending)
