"""Pupils' names, as they are written in a cell."""

import re
from collections.abc import Sequence
from itertools import pairwise, takewhile

from wordstats.lexicon import english
from wordstats.lexicon.reading import register_labels as known
from wordstats.lexicon.reading.cells import BULLET, FILLED, tidy
from wordstats.lexicon.reading.register_labels import PARTICLE, SUFFIX
from wordstats.rules.letters import fold

NOTE = re.compile(
    rf"\(.*?\)|\[.*?\]|<?[^\s,;]+@[^\s,;]+|\d+[/.-]\d+[/.-]\d+.*|{known.NEEDS}"
    r"|[*†\u2600-\u27bf\u200d\ufe0f\U0001f300-\U0001faff]+|(?<= )(?:\d{5,}[^,;]*|\d+/\d+|\d+%)"
    r'|^Master (?=\w+ \w)|(?<=\w )["“]\w+["”](?= \w)'
    r"|(?<=[a-z] )(?:\d\d?[A-Za-z]{1,3}|(?:Y|Year |Grade )\d\d?)$"
)
_WORD = re.compile(rf"(?:{PARTICLE} )*\S+(?: {SUFFIX})?")  # "de la Cruz Jr." is one.


def parted(text: str, mark: str) -> list[str]:
    """But not within quotes or brackets, nor before "Jr."."""
    parts = re.findall(rf'(?:"[^"]*"|\([^()]*\)|, ?{SUFFIX}|[^{mark}])+', text)
    return [tidy(part) for part in parts if FILLED.search(part)]


def names_in(cell: str, label: str = "") -> list[str]:
    """One, unless the cell has a run of them. Each has its forename first."""
    key, names = known.label_key(label), []
    is_surname_first = key in known.SURNAME_FIRST
    is_singular = is_surname_first or (key in known.NAME_LABELS and not key.endswith(("s", "ren")))
    for item in re.split(r"[;•·]| / |(?:^| )(?:and|&) ", NOTE.sub("", cell)):
        parts = parted(BULLET.sub("", tidy(item)), ",")
        is_one = len(parts) == 2 and (is_singular or not all(map(is_whole, parts)))
        names += (
            [" ".join(parts[::-1])] if is_one else [_turned(p, is_surname_first) for p in parts]
        )
    return [written(name) for name in names]


def _turned(name: str, is_surname_first: bool) -> str:
    """A surname comes first if its column says so, or if it is in capitals."""
    words = _WORD.findall(name)
    capitals = len(list(takewhile(is_in_capitals, words))) % len(words)
    cut = capitals if capitals and len(words[-1].rstrip(".")) > 1 else int(is_surname_first)
    return " ".join(words[cut:] + words[:cut])


def written(name: str) -> str:
    """With "Jr." at the end, and with no full stop but that or an initial's."""
    name = " ".join(re.sub(rf",? ({SUFFIX})(.*)", r"\2 \1", name).split())
    return name if re.search(rf"\b(?:\w\.|{SUFFIX})$", name) else name.removesuffix(".")


def is_in_capitals(word: str) -> bool:
    """As "QUILL" and "McKAY" are, but not the initials "A." and "TJ"."""
    return word[-2:].isupper() and word[-2:].isalpha() and not re.fullmatch(".J?", word)


def is_whole(name: str) -> bool:
    return sum(len(word.rstrip(".")) > 1 for word in _WORD.findall(NOTE.sub("", name))) > 1


def has_forename(name: str) -> bool:
    return fold(re.split("[ -]", name)[0]) in known.COMMON_FORENAMES


def is_plain_english(name: str) -> bool:
    """As "Sea Rovers" and "Office Manager" are, but hardly any pupil's whole name."""
    words = name.lower().split()
    return bool(words[1:]) and all(map(english.is_usual, words)) and not has_forename(name)


def is_an_english_word(name: str) -> bool:
    return english.is_usual(name.lower()) and not has_forename(name)


def is_class_name(text: str) -> bool:
    return bool(known.CLASS.fullmatch(text)) and not text.isdecimal()


def are_classes(cells: Sequence[str]) -> bool:
    return bool(cells[1:]) and all(map(is_class_name, cells))


def starts_as_a_name(text: str) -> bool:
    """As "Tilly Abbott absent" does."""
    first, second, *_ = [*text.rstrip("?").split(), "", ""]
    return is_name(f"{first} {second}") and second.istitle()


def has_a_whole_name(text: str) -> bool:
    """Anywhere in it, as "Please add Jacob Reed to 4A" has."""
    words = [word for word in re.split(r"\W*\s\W*|\W+$", text) if word]
    pairs = (f"{a} {b}" for a, b in pairwise(words) if a.istitle() and b.istitle())
    is_adults = any(known.HONORIFIC.match(f"{word} ") for word in words)
    return not is_adults and any(is_name(pair) and not is_plain_english(pair) for pair in pairs)


def mentions_pupils(heading: str) -> bool:
    """It begins with a name, or has several forenames."""
    first, second, *_ = [*heading.split(), "", ""]
    is_noted = starts_as_a_name(heading) and small_words(heading)
    forenames = [word for word in re.split(r"\W", heading) if has_forename(word)]
    leads_on = (has_forename(second) and "," in first) or (forenames and first.islower())
    return bool(has_forename(first) or is_noted or forenames[1:] or leads_on or "@" in first)


def may_be_two(name: str) -> bool:
    """As when two columns are copied from a page with only a space between them."""
    return any(map(has_forename, _WORD.findall(name)[2:-1]))


def small_words(text: str) -> int:
    return sum(word.split()[-1].islower() for word in _WORD.findall(text) if word[0].isalpha())


def is_name(cell: str) -> bool:
    """Or a run of names. "Sam 2" is one, as that tells two Sams apart."""
    names = [re.sub(r"^(\w+) \d+$", r"\1", name) for name in names_in(cell)]
    return bool(names) and not any(
        re.search(r"[\d@_/:!?=]", name)
        or known.HEADING_WORD.search(name)
        or known.VALUE.fullmatch(name)
        or len(_WORD.findall(name)) > 5
        or (small_words(name) and not name.islower())
        for name in names
    )
