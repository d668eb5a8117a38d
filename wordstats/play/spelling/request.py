"""What a pupil asks of Spell."""

from dataclasses import dataclass

from wordstats.common.errors import InputError
from wordstats.common.notices import Remedy, Step
from wordstats.household.actor import Actor
from wordstats.household.household import Household
from wordstats.household.word_lists import WordLists, own_list_of
from wordstats.lexicon.dictionary import Dictionary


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
        if is_a_file(self.words.name):
            return SpellingRequest(self.words, every_word)
        return self.for_list(household, actor, self.words.name, every_word)


def is_a_file(list_name: str) -> bool:
    return list_name.startswith("./")


def lists_on_offer(household: Household, actor: Actor) -> list[str]:
    """For a pupil who has named no list: those that are set for them, or else all."""
    lists = WordLists(household, actor)
    if names := lists.set_now() or [info.name for info in lists.all()]:
        return names
    raise InputError("There is no list of words to spell yet.", Remedy(Step.ADD_LIST))
