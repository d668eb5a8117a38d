"""Reports for parents. A pupil may have their own; only the owner may have another's."""

from dataclasses import replace
from functools import cache

from wordstats.common.errors import InputError, NotFoundError
from wordstats.common.notices import Remedy, Step
from wordstats.household.actor import Actor
from wordstats.household.history import scope_for
from wordstats.household.household import Household
from wordstats.household.word_lists import WordLists
from wordstats.lexicon.dictionary import Dictionary
from wordstats.rules.alphabet import PLAIN
from wordstats.statistics.base import Scope
from wordstats.statistics.pupil_report import ListProgress, PupilReport, pupil_report
from wordstats.statistics.shown_words import ShownWords
from wordstats.statistics.spelling import ListTries, lists_practised, word_records
from wordstats.store.links import signup_policy
from wordstats.store.players import all_players

_NOBODY = "There is no pupil to report on yet."


class Reports:
    def __init__(self, household: Household, actor: Actor) -> None:
        self._household, self._actor, self._db = household, actor, household.db
        self._lists = WordLists(household, actor)
        self._stored_list = cache(self._open)  # A class shares its lists.

    def on(self, name: str | None = None) -> PupilReport:
        """By default on the actor, or failing that the current player."""
        scope = scope_for(self._household, name, actor=self._actor)
        if scope.player_id is None:
            raise InputError(_NOBODY, Remedy(Step.ADD_PLAYER, name="NAME"))
        return self._report(scope)

    def on_the_class(self) -> list[PupilReport]:
        """The owner's own profile is no pupil's, unless it has practised spellings."""
        everyone = scope_for(self._household, actor=self._actor, everyone=True)
        with self._db.reading() as session:
            owner = signup_policy(session).owner
            players = [(p.id, p.name, p is owner or p.is_stand_in) for p in all_players(session)]
        reports = [
            self._report(replace(everyone, player_id=player_id, name=name))
            for player_id, name, is_owners in players
            if not is_owners or lists_practised(self._db, player_id)
        ]
        if not reports:
            raise InputError(f"{_NOBODY} Add the class's names first.")
        return reports

    def _report(self, scope: Scope) -> PupilReport:
        assert scope.player_id
        names = [self._lists.this_week(), *lists_practised(self._db, scope.player_id)]
        lists = [self._progress(name, scope) for name in dict.fromkeys(names) if name]
        return pupil_report(self._db, scope, [each for each in lists if each.size])

    def _progress(self, name: str, scope: Scope) -> ListProgress:
        player_id = scope.player_id
        assert player_id
        shown = ShownWords(self._db, scope.library, scope.vocabulary, player_id)
        if words := self._stored_list(name):
            records = word_records(self._db, words, player_id)
            fit = {
                w: record for w, record in records.items() if shown.in_alphabet(w, words.alphabet)
            }
            return ListProgress.of(name, words.alphabet.language or "en", fit)
        tries = ListTries(self._db, name, PLAIN, player_id)
        records = {
            word: tries.at(word)[player_id] for word in filter(shown.in_any_language, tries.words)
        }
        return ListProgress.of(name.removeprefix("./"), "", records)

    def _open(self, name: str) -> Dictionary | None:
        """None for a list that has been removed, or that was a file."""
        try:
            words = self._lists.dictionary(name)
        except NotFoundError:
            return None
        return words if words.word_list else None  # It may have had a language's name.
