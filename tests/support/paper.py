"""A class with spellings behind it, and the text of what is printed."""

from html.parser import HTMLParser
from io import BytesIO
from itertools import product

from pypdf import PdfReader

from tests.support.spelling import add_list, spell

WEEK = {
    "friend": "Someone you like and trust.",
    "because": "I stayed in because it rained.",
    "queen": "She wears a crown.",
    "island": "Land with sea all round it.",
    "it's": "Short for it is.",
}
PAPERS = ("A4", "Letter")
DAY = 24 * 3600


def made_up_words(count, start=""):
    syllables = ["ba", "de", "ku", "lo", "mu", "ne", "ra", "so", "ti"]
    return [start + "".join(parts) for parts in product(syllables, repeat=3)][::7][:count]


def practise(household, player, name, missed=(), wrong=lambda word: word[::-1] + "x"):
    """A whole session, in which each of `missed` is wrong at first."""
    session, to_miss = spell(household, player, name, every_word=True), set(missed)
    while (now := session.snapshot).card:
        word = now.card.word
        session.answer(wrong(word) if word in to_miss else word, now.tries)
        to_miss.discard(word)


def a_year_of_lists(household, player, weeks=36, name="week {}", start=""):
    for week in range(weeks):
        words = made_up_words(6, start + "abcdef"[week % 6] + "ghklmn"[week // 6])
        add_list(household, name.format(week + 1), " ".join(words))
        practise(household, player, name.format(week + 1), words[:2])
        household.clock.advance(7 * DAY)


class _Sheets(HTMLParser):
    def __init__(self):
        super().__init__()
        self.texts, self.tags = [], []

    def handle_starttag(self, tag, attributes):
        self.tags.append((tag, dict(attributes)))
        if tag == "article":
            self.texts.append("")

    def handle_data(self, data):
        if self.texts:
            self.texts[-1] += data


def _parsed(html):
    parser = _Sheets()
    parser.feed(html)
    return parser


def sheet_texts(html):
    return [" ".join(text.split()) for text in _parsed(html).texts]


def tags_in(html):
    return _parsed(html).tags


def printed(page, paper):
    """The text of each page that the browser prints."""
    pages = PdfReader(BytesIO(page.pdf(format=paper))).pages
    return [" ".join(each.extract_text().split()) for each in pages]
