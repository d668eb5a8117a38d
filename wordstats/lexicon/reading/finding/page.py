"""Dividing a page into its runs of entries, without what stands around them."""

import re
from collections.abc import Sequence
from itertools import islice
from typing import NamedTuple

from wordstats.lexicon.reading.finding.headings import Headings, is_lone_label
from wordstats.lexicon.reading.finding.labels import SECTION, names_a_group, role_of
from wordstats.lexicon.reading.finding.lines import (
    MAX_CELL,
    Line,
    filled_lines,
    has_bullet,
    share,
    word_in,
)
from wordstats.lexicon.reading.finding.separators import COMMA, first_separator
from wordstats.lexicon.reading.notations import is_one_word

SAMPLE_LINES = 300
# Every line of a handout is looked at. A longer file has headings only at its top.
_HANDOUT_LINES, _HANDOUT_CHARACTERS, _HANDOUT_WIDTH = 2_000, 300_000, 10_000
_MAX_TITLES = 8
_BLANK_TO_WRITE_IN = re.compile(r"_{2,}|\.{4,}|…{2,}\.*|(?:_ ){2,}_?")
# Word's bullets are letters in a font of symbols, and are pasted as those letters.
_LETTER_AS_BULLET = re.compile(r"^[ \t]*[oØüv](?:\t| +)(?=\w)")


class Part(NamedTuple):
    """Entries that are all laid out alike."""

    labels: list[str]  # The cells of its header row, if it has one.
    text: str
    start: int = 0  # Where in `text` the entries begin.


class ListPage(NamedTuple):
    parts: list[Part]
    skipped: list[str]


def page_of(text: str, header: bool | None) -> ListPage:
    """`header` says whether anything stands above the entries, if the user knows."""
    text = _with_a_line_for_each_pair(text)
    lines = list(islice(filled_lines(text), _HANDOUT_LINES + 1))
    is_handout = len(lines) <= _HANDOUT_LINES and len(text) <= _HANDOUT_CHARACTERS
    if is_handout and all(len(line.text) < _HANDOUT_WIDTH for line in lines):
        lines = _with_definitions_beside(_with_groups_spread(_with_plain_bullets(lines)))
        return _handout(lines, header)
    labels, count = _top(lines[:SAMPLE_LINES], header)
    start = lines[count - 1].end if count else 0
    return ListPage([Part(labels, text, start)], [line.text for line in lines[:count]])


def _top(lines: Sequence[Line], header: bool | None) -> tuple[list[str], int]:
    """The labels of the header row, and how many lines there are above the first entry."""
    if header is False or not lines:
        return [], 0
    headings, count = Headings(lines), 0
    for at, line in enumerate(lines[:_MAX_TITLES]):
        labels = headings.labels(at, at_top=False)
        if "word" in map(role_of, labels) and (at + 1 < len(lines) or sum(map(bool, labels)) <= 3):
            return labels, at + 1
        if has_bullet(line.text) or (line.text[0].islower() and not line.text.startswith("sep=")):
            break
    while count < len(lines) - 1:
        if labels := headings.labels(count, at_top=True):
            return labels, count + 1
        if count == _MAX_TITLES or not headings.is_heading(count, at_top=True):
            break
        count += 1
    if header and not count:
        return headings.labels(0, at_top=True, is_known=True), 1
    first, *rest = (line.text for line in lines[count:])
    return [], count + is_lone_label(first, rest)


def _handout(lines: list[Line], header: bool | None) -> ListPage:
    labels, count = _top(lines, header)
    if (
        labels
        and all(map(names_a_group, filter(None, labels)))
        and _is_row_of_themes(lines[count:])
    ):
        count += 1
    skipped = [line.text for line in lines[:count]]
    parts: list[tuple[list[str], list[str]]] = [(labels, [])]
    headings, titles = Headings(lines), set(skipped)
    for at, line in enumerate(lines[count:], count):
        may_be_heading = header is not False and at > count
        # A word may also be a label, so a header must have a capital, or be like the first.
        new_labels = headings.labels(at, at_top=False) if may_be_heading else []
        if new_labels and (word_in(line.text)[:1].isupper() or new_labels[:1] == labels[:1]):
            parts.append((new_labels, []))
            skipped.append(line.text)
        elif may_be_heading and (line.text in titles or headings.is_heading(at, at_top=False)):
            skipped.append(line.text)
        else:
            parts[-1][1].append(_BLANK_TO_WRITE_IN.sub(_blank, line.text).rstrip(" "))
    return ListPage([Part(labels, "\n".join(body)) for labels, body in parts if body], skipped)


def _is_row_of_themes(lines: Sequence[Line]) -> bool:
    """Whether the first row under "Week 1, Week 2" says what each week is about."""
    separator = first_separator(lines[0].text) if len(lines) > 1 else None
    if separator is None:
        return False
    first, second = (share(map(is_one_word, separator.filled_cells(x.text))) for x in lines[:2])
    return first < 0.5 < second


def _blank(found: re.Match[str]) -> str:
    """One in a sentence stays, as it stands for the word."""
    before, after = found.string[: found.start()], found.string[found.end() :]
    is_in_sentence = re.match(r" ?[^\W\d_]|[.,!?]", after) or len(word_in(before).split()) > 2
    return found[0] if is_in_sentence and first_separator(found.string) else " "


def _with_a_line_for_each_pair(text: str) -> str:
    """Flash cards can be exported on one line: "cat,a pet;pig,a hog"."""
    if ";" not in text or "\n" in text.strip():
        return text
    cards = text.strip().rstrip(";").split(";")
    inner = [first_separator(card[:1000]) for card in cards[:SAMPLE_LINES]]
    is_pairs = len(cards) > 1 and inner[0] and share(each is inner[0] for each in inner) > 0.6
    return "\n".join(cards) if is_pairs else text


def _with_plain_bullets(lines: list[Line]) -> list[Line]:
    found = [match[0] for line in lines if (match := _LETTER_AS_BULLET.match(line.text))]
    # With one space and not on every line, "o" is more likely an article.
    if len(found) < 2 or (found[0] == "o " and any(line.text[:2] == "a " for line in lines)):
        return lines
    if len(found) < len(lines) / 3:
        return lines
    return [line._replace(text=_LETTER_AS_BULLET.sub("• ", line.text)) for line in lines]


def _with_groups_spread(lines: list[Line]) -> list[Line]:
    """A line such as "Red group: cat, hat" stands for a line with each of its words."""
    spread = []
    for line in lines:
        name, _, run = (part.strip() for part in word_in(line.text).partition(":"))
        words = COMMA.filled_cells(re.sub(r" (?:and|und|et|&) (?=\S+$)", ", ", run)) if run else []
        fewest = 3 if SECTION.match(name) else 2  # "Unit 3: food, drink" is a theme.
        is_whole = len(line.text) < MAX_CELL
        if (
            is_whole
            and len(words) >= fewest
            and names_a_group(name)
            and share(map(is_one_word, words)) > 0.7
        ):
            spread += [Line(word, line.end, stands_apart=False) for word in words]
        else:
            spread.append(line)
    return spread


def _with_definitions_beside(lines: list[Line]) -> list[Line]:
    """Where each word has its definition on the lines below it, join them."""

    def is_word(line: Line) -> bool:
        bare = re.sub(r"\(.*\)", "", word_in(line.text))
        return len(bare.split()) == 1 and not first_separator(line.text)

    apart = [at + 1 for at, line in enumerate(lines) if line.stands_apart]
    bulleted = [at for at, line in enumerate(lines) if has_bullet(line.text)]
    first_word = next((at for at, line in enumerate(lines) if is_word(line)), 0)
    for starts in ([0, *apart], bulleted, list(range(first_word, len(lines), 2))):
        cards = [lines[a:b] for a, b in zip(starts, [*starts[1:], len(lines)], strict=False)]
        pairs = [card for card in cards if 2 <= len(card) <= 4 and is_word(card[0])]
        lengths = [len(word_in(card[1].text).split()) for card in pairs]
        is_prose = share(length > 1 for length in lengths) > 0.7 and max(lengths) > 2
        are_bare = not any(has_bullet(card[1].text) and len(card) > 2 for card in pairs)
        if len(pairs) >= max(3, 0.7 * len(cards)) and is_prose and are_bare:
            return lines[: starts[0]] + [_joined(card) for card in cards]
    return lines


def _joined(card: list[Line]) -> Line:
    word, *below = card
    definition = " ".join(word_in(line.text) for line in below)
    return Line(f"{word.text.strip()}\t{definition}", card[-1].end, card[-1].stands_apart)
