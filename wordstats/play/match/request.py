"""What a host asks of a match."""

from dataclasses import dataclass, fields

from wordstats.household.actor import Actor
from wordstats.household.household import Household
from wordstats.household.players import Players
from wordstats.household.settings_form import FormRow, form_row
from wordstats.household.word_lists import WordLists
from wordstats.lexicon.dictionary import Dictionary
from wordstats.play.contest import RANKING_ROW
from wordstats.play.word_game.list_practice import dictionary_behind, is_a_short_list
from wordstats.rules.settings import DICTIONARY, ENGLISH, FIXED, ON_TRUST, SETTINGS, Settings


@dataclass(frozen=True)
class MatchRequest:
    """Whatever is left out comes from the host's settings."""

    minutes: int | None = None
    size: int | None = None
    min_length: int | None = None
    dictionary: str | None = None
    scoring: str | None = None
    ranking: str | None = None
    words: str | None = None  # A list to hide. Its board is the smallest, unless a size is given.
    group: int | None = None  # Whom it is for, which only the owner may say.

    def list_to_hide(self, household: Household, host: Actor) -> Dictionary | None:
        """A list that is too short to be a dictionary is hidden, even if it is named as one."""
        lists = WordLists(household, host)
        if self.words is not None:
            return lists.dictionary(self.words)
        own = Players(household, host).own().settings.dictionary
        chosen = lists.dictionary(self.dictionary or own)
        return chosen if is_a_short_list(chosen) else None

    def settings(self, household: Household, host: Actor) -> Settings:
        """Words are never taken on trust, or any string of touching letters would win. The
        clock is the fixed one, since everyone shares it."""
        settings, lists = Players(household, host).own().settings, WordLists(household, host)
        own = lists.dictionary(settings.dictionary)
        name = (self.dictionary or own.name).lower()
        chosen = lists.dictionary(ENGLISH if name == ON_TRUST else name)
        if words := self.list_to_hide(household, host):
            chosen = dictionary_behind(household, words, chosen)
        settings = settings.using(chosen.name, chosen.weights, own.weights)
        asked = {name: getattr(self, name) for name in _SETTINGS}
        return settings.updated({**asked, DICTIONARY.name: None, "clock": FIXED})


_SETTINGS = [field.name for field in fields(MatchRequest) if field.name in SETTINGS]


def match_form(household: Household, host: Actor) -> list[FormRow]:
    """What a host can choose, and what they get if they do not. A short list is no dictionary."""
    settings, players = MatchRequest().settings(household, host), Players(household, host)
    rows = [form_row(players, SETTINGS[name], settings) for name in _SETTINGS]
    lists = WordLists(household, host)
    stored = (lists.dictionary(info.name) for info in lists.all())
    to_hide = [words.name for words in stored if is_a_short_list(words)]
    unfit = {ON_TRUST, *to_hide} - {settings.dictionary}
    rows = [
        row._replace(choices=[c for c in row.choices if c not in unfit])
        if name == DICTIONARY.name
        else row
        for name, row in zip(_SETTINGS, rows, strict=True)
    ]
    return [*rows, RANKING_ROW]
