"""Worksheets for someone in the household, by their own settings."""

from dataclasses import dataclass
from typing import NamedTuple

from wordstats.household.actor import Actor
from wordstats.household.household import Household
from wordstats.household.players import Players
from wordstats.household.word_lists import WordLists
from wordstats.play.worksheets import (
    ListWorksheet,
    OpenWorksheet,
    Overflow,
    deal_for_paper,
    list_worksheets,
    open_worksheets,
)
from wordstats.rules.checks import check_number
from wordstats.rules.vocabulary import vocabulary_given, youngest

COUNTS_AT_ONCE = range(1, 11)  # Dealing takes the server's time, and any guest may ask.


@dataclass(frozen=True)
class PrintRequest:
    words: str | None = None  # A stored list. With none, the boards are ordinary ones.
    size: int | None = None
    count: int = 1  # Of ordinary boards.
    vocabulary: str | None = None
    seed: str | None = None
    with_keys: bool = False


class Printing(NamedTuple):
    worksheets: list[ListWorksheet] | list[OpenWorksheet]
    vocabulary: str
    seed: str  # It deals the same again.


def worksheets_for(
    household: Household, actor: Actor, request: PrintRequest, overflow: Overflow
) -> Printing:
    """Answer keys are the owner's alone, so no seed gives a pupil those of homework or a match."""
    if request.with_keys:
        actor.check_owner()
    check_number("The count", request.count, COUNTS_AT_ONCE)
    players, lists = Players(household, actor), WordLists(household, actor)
    settings, seed = players.own().settings, request.seed or household.new_seed()
    vocabulary = vocabulary_given(settings.vocabulary, request.vocabulary)
    is_for_the_class = request.words is not None and actor.is_owner
    if is_for_the_class and request.vocabulary is None:
        vocabulary = youngest(profile.settings.vocabulary for profile in players.all())
    settings = settings.changed(size=request.size, vocabulary=vocabulary)
    if request.words is None:
        dictionary = lists.dictionary(settings.dictionary)
        boards = open_worksheets(settings, dictionary, request.count, seed)
        return Printing(boards, settings.vocabulary, seed)
    words = lists.dictionary(request.words).suited_to(settings.vocabulary)
    run = deal_for_paper(household.library, words, request.size, seed, overflow)
    return Printing(list_worksheets(run), settings.vocabulary, seed)
