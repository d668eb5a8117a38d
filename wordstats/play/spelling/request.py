"""What a pupil asks of Spell, and the words that they get."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from wordstats.common.errors import InputError
from wordstats.common.notices import Remedy, Step
from wordstats.household.actor import Actor
from wordstats.household.household import Household
from wordstats.household.players import Players
from wordstats.household.word_lists import WordLists, own_list_of
from wordstats.lexicon.dictionary import Dictionary
from wordstats.lexicon.word_list import Item
from wordstats.model.fit_words import may_repeat_from
from wordstats.rules.spelling.mastery import WordRecord
from wordstats.rules.spelling.queue import WORDS_A_SESSION, SpellingCard, words_to_ask
from wordstats.statistics.spelling import ListTries


@dataclass(frozen=True)
class SpellingRequest:
    words: Dictionary
    every_word: bool = False  # Secure ones too.

    def __post_init__(self) -> None:
        own_list_of(self.words)

    @classmethod
    def for_list(
        cls, household: Household, actor: Actor, name: str, every_word: bool = False
    ) -> "SpellingRequest":
        return cls(WordLists(household, actor).dictionary(name), every_word)

    def again(self, household: Household, actor: Actor, every_word: bool) -> "SpellingRequest":
        """A stored list is taken as it now stands, in case it has been edited or removed."""
        if "/" in self.words.name:  # A file's name has one, and a stored list's cannot.
            return SpellingRequest(self.words, every_word)
        return self.for_list(household, actor, self.words.name, every_word)

    def cards(self, household: Household, actor: Actor) -> list[SpellingCard]:
        """For a new session."""
        player = Players(household, actor).own()
        words = self.words.suited_to(player.settings.vocabulary)
        tries = ListTries(household.db, words.name, words.alphabet, player.id)
        suits = partial(may_repeat_from, household.library, words)
        items = _candidates(words, tries, suits)
        if not items:
            raise InputError("That list has no word for a child. Use another list.")
        records = {word: tries.at(word).get(player.id, WordRecord()) for word in items}
        chosen = words_to_ask(records, household.clock.now().date(), every_word=self.every_word)
        clues = {word: words.clue(items[word].word) for word in chosen}
        return [
            SpellingCard(word, items[word].shown, clue if suits(clue) else "")
            for word, clue in clues.items()
        ]


def _candidates(
    words: Dictionary, tries: ListTries, suits: Callable[[str], bool]
) -> dict[str, Item]:
    """The words that were tried, and the next few that were not: a list may have millions."""
    items: dict[str, Item] = {}
    tried_to_come, untried_wanted = len(tries.words), WORDS_A_SESSION
    for item in own_list_of(words).items():
        is_tried = bool(tries.at(item.written))
        tried_to_come -= is_tried
        if (is_tried or untried_wanted) and suits(f"{item.written} {item.shown}"):
            items[item.written] = item
            untried_wanted -= not is_tried
        if tried_to_come <= 0 and not untried_wanted:
            break
    return items


def lists_on_offer(household: Household, actor: Actor) -> list[str]:
    """For a pupil who has named no list: this week's alone, or else all, to choose from."""
    lists = WordLists(household, actor)
    if this_week := lists.this_week():
        return [this_week]
    if names := [info.name for info in lists.all()]:
        return names
    raise InputError("There is no list of words to spell yet.", Remedy(Step.ADD_LIST))
