"""A word list as a game uses it: which words count, how they are written, and what they mean."""

import re
from collections.abc import Iterable
from functools import cached_property
from typing import NamedTuple

from wordstats.batches import Progress
from wordstats.lexicon import english
from wordstats.lexicon.bundled import Bundled
from wordstats.lexicon.hints import hints_from
from wordstats.lexicon.lexicon import Lexicon, compile_lexicon
from wordstats.lexicon.sorted_lines import SortedLines
from wordstats.lexicon.trie import Kind
from wordstats.lexicon.word_list import Item, WordList
from wordstats.rules.languages import ENGLISH_ALPHABET
from wordstats.rules.letters import fold
from wordstats.rules.settings import ADULT, CHILD, DEFAULT_SETTINGS

NO_DEFINITION = "There is no definition for this word."


def words_in(text: str) -> list[str]:
    return re.findall("[a-z]+", fold(text))


class Lookup(NamedTuple):
    word: str
    accepted: bool
    common: bool
    definitions: list[str]

    @property
    def standing(self) -> str:
        if not self.accepted:
            return "not accepted"
        return "accepted, common" if self.common else "accepted, a bonus word"


class Dictionary:
    """With no `word_list`, it is the bundled English one."""

    def __init__(
        self,
        bundled: Bundled,
        name: str,
        word_list: WordList | None = None,
        vocabulary: str = ADULT,
    ) -> None:
        self.name = name
        self.vocabulary = vocabulary
        self.word_list = word_list
        self.alphabet = word_list.alphabet if word_list else ENGLISH_ALPHABET
        self.weights = word_list.weights if word_list else DEFAULT_SETTINGS.weights
        self.is_english = word_list is None or word_list.language in (None, "en")
        self._bundled = bundled
        self._lexicon: Lexicon | None = None
        self._others: dict[str, Dictionary] = {}

    @property
    def own_letters(self) -> str:
        return self.alphabet.own_letters

    def suited_to(self, vocabulary: str) -> "Dictionary":
        """The same words count, but the targets, and what is shown, suit this vocabulary."""
        if vocabulary == self.vocabulary:
            return self
        if vocabulary not in self._others:
            other = Dictionary(self._bundled, self.name, self.word_list, vocabulary)
            self._others[vocabulary] = other
        self._others[vocabulary].word_list = self.word_list
        return self._others[vocabulary]

    def may_show(self, word: str) -> bool:
        """A child is shown no grown-up word, as far as can be told: only English ones are known."""
        if self.vocabulary != CHILD or not self.is_english:
            return True
        return self._bundled.childs_english.kind(word) is not Kind.NEVER_SUGGESTED

    def may_show_all(self, text: str) -> bool:
        return all(map(self.may_show, words_in(text)))

    def lexicon(self, progress: Progress | None = None) -> Lexicon:
        """In a player's own list no word is held back, except from a child."""
        word_list = self.word_list
        if word_list is None:
            adults = self._bundled.english(progress)
            return (
                self._bundled.prepare_childs_english(progress)
                if self.vocabulary == CHILD
                else adults
            )
        is_screened = self.vocabulary == CHILD and self.is_english

        def build() -> list[bytes]:
            words: dict[Kind, list[str]] = {kind: [] for kind in Kind}
            for item in word_list.board_items():
                if is_screened and not self.may_show(item.word):
                    words[Kind.NEVER_SUGGESTED].append(item.word)
                else:
                    words[Kind.COMMON if item.common else Kind.BONUS].append(item.word)
            return compile_lexicon(words, self.alphabet, progress)

        if self._lexicon is None:
            screen = english.WORDS_FILE.read_bytes() if is_screened else b""
            compiled = self._bundled.cache.compiled(
                "list", word_list.digest.encode() + screen, build
            )
            self._lexicon = Lexicon(compiled, self.alphabet)
        return self._lexicon

    def spelling(self, word: str) -> str:
        """A folded word, with its accents back."""
        return (item.spelling if (item := self._item(word)) else "") or word

    def rarity(self, word: str) -> int:
        """Higher for a rarer word; zero if that is not known, as in any list but the bundled."""
        return 0 if self.word_list else self._bundled.levels.of(word)

    def roots(self, word: str) -> set[str]:
        """The word, and those that it is known to grow from by an ending: "tall" for "tallest",
        but not "corn" for "corner", nor "go" for "went"."""
        bases = self._bundled.definitions.bases(word) if self.is_english else []
        return {
            word,
            *(base for base in bases if word.startswith(base[:-1]) and len(word) > len(base)),
        }

    def look_up(
        self, typed: str, allowed: Iterable[str] = (), blocked: Iterable[str] = ()
    ) -> Lookup:
        word = self.alphabet.fold(typed.strip())
        kind = self.lexicon().under_house_rules(allowed, blocked).kind(word)
        senses = []
        if own := self.own_definition(word):
            senses = [own]
        elif kind and self.is_english:
            senses = self._bundled.definitions.of(word, for_child=self.vocabulary == CHILD)
        return Lookup(self.spelling(word), kind is not None, kind is Kind.COMMON, senses)

    def own_definition(self, word: str) -> str:
        """What the player's list says of a word, if it may be shown."""
        definition = item.definition if (item := self._item(word)) else ""
        return definition if definition and self.may_show_all(f"{word} {definition}") else ""

    def clue(self, word: str) -> str:
        """The list's own definition or sentence, or else a bundled one, with the word masked."""
        senses = [own] if (own := self.own_definition(word)) else []
        if not senses and self.is_english:
            definitions = self._bundled.definitions
            is_for_child = self.vocabulary == CHILD
            senses = (
                definitions.of(word, for_child=True) if is_for_child else definitions.decent(word)
            )
        return next(iter(hints_from(self.spelling(word), senses)), "")

    def is_unfit_for_company(self, word: str) -> bool:
        """A slur or an obscenity, as far as can be told: only English ones are known."""
        return self.is_english and self._bundled.english().kind(word) is Kind.NEVER_SUGGESTED

    def _item(self, word: str) -> Item | None:
        fields = self._lines.fields(word) if self.word_list else None
        return Item.from_fields(word, *fields) if fields else None

    @cached_property
    def _lines(self) -> SortedLines:
        assert self.word_list
        source = self.word_list.digest.encode()
        return SortedLines(self._bundled.cache.compiled("lines", source, self.word_list.lines))
