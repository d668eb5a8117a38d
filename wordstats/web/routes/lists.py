"""Stored word lists. Anyone who is in may read them, and the owner changes them."""

from collections.abc import Collection
from dataclasses import replace
from typing import Annotated, NamedTuple

from fastapi import APIRouter
from pydantic import Field
from pydantic.dataclasses import dataclass

from wordstats.common.errors import InputError
from wordstats.common.json_objects import Inline
from wordstats.common.text import counted
from wordstats.household.assignments import Assignments
from wordstats.household.list_drafts import (
    Contents,
    check_version,
    contents_of,
    corrected,
    faults_in,
    notes_on,
    reading_of,
)
from wordstats.household.word_lists import ListInfo, WordLists, own_list_of
from wordstats.lexicon.parsed_list import ParsedList, list_of, parse_list
from wordstats.lexicon.reading.account import LIST_ROLES, Entry
from wordstats.lexicon.word_list import WordList
from wordstats.rules.enrolment import REGISTER_VOCABULARY
from wordstats.rules.languages import LANGUAGES, clean_language
from wordstats.web.concurrency import long_work
from wordstats.web.context import Body, Context, RequestContext
from wordstats.web.limits import MAX_UPLOAD_BYTES, UPLOAD_LIMIT, UPLOAD_TOO_LARGE
from wordstats.web.list_preview import ListPreview, preview_of
from wordstats.web.replies import Reply
from wordstats.web.routes.menu import Activity, activities_for
from wordstats.web.uploads import Corrected, Upload, stop_if_in_doubt

router = APIRouter(prefix="/api", tags=["words"])


class ListSource(Upload):
    language: str | None = None  # Null to have one suggested, and empty for none.
    column: Annotated[int, Field(ge=0)] | None = None  # 0 to take words from every one.

    def parsed(self, language: str | None, window: Collection[int]) -> ParsedList:
        choices = replace(self.choices(LIST_ROLES), language=clean_language(language or None))
        if self.column is not None:
            layout = "auto" if self.column else "cells"
            choices = replace(choices, column=self.column or None, layout=layout)
        return parse_list(self.source(), choices, window=window, adopt_language=language is None)

    def to_save(self, language: str | None, *, accept: bool) -> ParsedList:
        parsed = self.parsed(language or "", set(self.corrections))
        if faults := faults_in(parsed.reading, self.corrected_rows()):
            raise InputError(f"Nothing was saved. {faults[min(faults)]}")
        if not parsed.entry_count:
            raise InputError("The list has no words. Put one back, or add one.")
        stop_if_in_doubt(parsed.reading, accept=accept)
        return parsed


@dataclass(slots=True, config=Body.model_config)  # A tenth of the memory that a `Body` takes.
class ListEntry:
    word: str
    clue: str = ""


class ListWords(Body):
    """Its words are `entries`, or else whatever `source` reads as. A reading that is in doubt is
    saved only with `accept`."""

    entries: Annotated[list[ListEntry], Field(fail_fast=True)] | None = None
    source: ListSource | None = None
    language: str | None = None
    accept: bool = False
    ignores_accents: bool | None = None

    def word_list(self, language: str | None) -> WordList | None:
        if self.entries is not None:
            return list_of([Entry(entry.word, entry.clue) for entry in self.entries], language)
        if self.source:
            return self.source.to_save(language, accept=self.accept).word_list
        return None


class NewList(ListWords):
    name: str
    this_week: bool = False
    groups: list[int] = Field(default_factory=list)  # For whom, if it is for `this_week`.


class NewLists(Body):
    source: ListSource
    names: list[str]
    language: str | None = None
    accept: bool = False
    ignores_accents: bool = False


class ListChange(ListWords, Corrected):
    name: str | None = None
    version: str | None = None  # As it was read, so that no one else's edit is overwritten.
    are_corrections: bool = False  # Each new word puts right the one that it replaces.


class ListRows(Corrected):
    name: str
    version: str | None = None
    language: str | None = None


class ThisWeek(Body):
    name: str | None


class ListName(Reply):
    name: str


class ListNames(Reply):
    names: list[str]


class ListSummary(Reply):
    info: Annotated[ListInfo, Inline()]
    this_week: bool
    to_spell: int


class ListDetails(Reply):
    contents: Annotated[Contents, Inline(hide=["total"])]
    name: str
    language: str | None
    this_week: bool
    ignores_accents: bool
    version: str
    activities: list[Activity]
    lost_by_removing: list[str]

    @property
    def count(self) -> int:
        return self.contents.total


class ListLanguage(NamedTuple):
    code: str
    name: str


class ListForm(Reply):
    suggested_name: str
    languages: list[ListLanguage]
    max_bytes: int = MAX_UPLOAD_BYTES
    limit: str = UPLOAD_LIMIT
    too_large: str = UPLOAD_TOO_LARGE
    register_vocabulary: str = REGISTER_VOCABULARY


def _lists(context: RequestContext) -> WordLists:
    return WordLists(context.household, context.actor)


def _set_now(context: RequestContext) -> list[str]:
    """A pupil's lists for this week. The owner's are all that are set for anyone."""
    if context.actor.is_owner:
        return [work.list for work in Assignments(context.household, context.actor).running()]
    return _lists(context).set_now()


def _language(asked: ListChange | ListRows, stored: WordList) -> str | None:
    is_said = "language" in asked.model_fields_set
    return clean_language(asked.language or None) if is_said else stored.language


@router.get("/lists")
def stored_lists(context: Context) -> list[ListSummary]:
    """Each has `name`, `language`, whether it is for `this_week`, and counts of its `words` for a
    board and of those `to_spell`. Of a long list, both are the first."""
    lists, set_now = _lists(context), _set_now(context)
    return [ListSummary(info, info.name in set_now, lists.to_spell(info)) for info in lists.all()]


@router.get("/lists/{name:path}")
def read_list(context: Context, name: str) -> ListDetails:
    """Its `entries` in its own order (only the first, unless `can_correct`), their `count`, its
    `version`, and the `activities` on offer, as menu items. For the owner, `lost_by_removing`
    says whom it is set for."""
    words = _lists(context).dictionary(name)
    word_list, lost = own_list_of(words), []
    if context.actor.is_owner:
        lost = Assignments(context.household, context.actor).lost_by_removing(name)
    return ListDetails(
        contents_of(words),
        name=words.title,
        language=word_list.language,
        this_week=words.title in _set_now(context),
        ignores_accents=words.ignores_accents,
        version=word_list.digest,
        activities=activities_for(words.title),
        lost_by_removing=lost,
    )


@router.get("/list-form")
def list_form(context: Context) -> ListForm:
    """For the owner: what a new list may be."""
    by_name = sorted(LANGUAGES.items(), key=lambda pair: pair[1].name)
    return ListForm(
        suggested_name=_lists(context).name_for_this_week(context.household.clock.now().date()),
        languages=[ListLanguage(code, language.name) for code, language in by_name],
    )


@router.post("/list-preview")
@long_work
def preview_list(context: Context, source: ListSource) -> ListPreview:
    """For the owner: how it reads. Nothing is stored."""
    context.actor.check_owner()
    parsed = source.parsed(source.language, source.window())
    words = context.household.library.dictionary("preview", parsed.word_list)
    reading, faults = parsed.reading, faults_in(parsed.reading, source.corrected_rows())
    # A fault cannot be confirmed, so it is no question.
    reading.doubts = [d for d in reading.doubts if not (d.rows and faults.keys() >= set(d.rows))]
    problems = list(faults.values())
    return preview_of(words, reading, source.first_row, sections=parsed.sections, problems=problems)


@router.post("/list-rows")
@long_work
def preview_change(context: Context, asked: ListRows) -> ListPreview:
    """For the owner: a stored list as it would be after some `corrections`. Nothing is stored."""
    context.actor.check_owner()
    stored = _lists(context).own_list(asked.name)
    check_version(stored, asked.version)
    corrections, problems = asked.corrected_rows(), []
    try:
        word_list = corrected(stored, corrections, _language(asked, stored))
    except InputError as error:
        word_list, problems = stored, [error.notice.text.removeprefix("Nothing was saved. ")]
    words = context.household.library.dictionary("preview", word_list)
    reading = reading_of(stored, corrections, asked.window())
    reading.notes += notes_on(word_list)
    effect = _lists(context).effect_of(asked.name, word_list)
    return preview_of(words, reading, asked.first_row, problems=problems, effect=effect)


@router.post("/lists", status_code=201)
@long_work
def add_list(context: Context, new: NewList) -> ListName:
    """For the owner. With `this_week` it is set from today, for `groups` or else for everyone.
    The reply has its `name` as stored."""
    assignments = Assignments(context.household, context.actor)
    word_list = new.word_list(new.language) or list_of([], new.language)
    name = _lists(context).add(new.name, word_list, ignores_accents=new.ignores_accents)
    if new.this_week:
        assignments.set(name, new.groups)
    return ListName(name)


@router.post("/list-sections", status_code=201)
@long_work
def add_sections(context: Context, new: NewLists) -> ListNames:
    """For the owner: a list for each of a preview's `sections`, with these `names`; or none."""
    context.actor.check_owner()
    sections = new.source.to_save(new.language, accept=new.accept).sections
    if len(sections) != len(new.names):
        raise InputError(f"It has {counted(len(sections), 'section')}. Give a name for each.")
    lists = [(name, each.word_list) for name, each in zip(new.names, sections, strict=True)]
    return ListNames(_lists(context).add_all(lists, ignores_accents=new.ignores_accents))


@router.patch("/lists/{name:path}")
@long_work
def change_list(context: Context, name: str, change: ListChange) -> ListName:
    """For the owner: a new `name`, new words, or `corrections` to some. With `are_corrections`,
    each new word puts right the one that it replaces, and tests are marked again."""
    context.actor.check_owner()
    stored = _lists(context).own_list(name)
    language, version = _language(change, stored), change.version
    word_list = change.word_list(language)
    if word_list is None and (change.corrections or language != stored.language):
        check_version(stored, version)
        word_list, version = corrected(stored, change.corrected_rows(), language), stored.digest
    changed = _lists(context).change(
        name,
        new_name=change.name,
        word_list=word_list,
        if_digest=version,
        are_corrections=change.are_corrections,
        ignores_accents=change.ignores_accents,
    )
    return ListName(changed)


@router.delete("/lists/{name:path}", status_code=204)
def remove_list(context: Context, name: str) -> None:
    """For the owner. Past games and tries are kept."""
    _lists(context).remove(name)


@router.put("/this-week")
def set_this_week(context: Context, chosen: ThisWeek) -> ThisWeek:
    """For the owner: the list that everyone's menu offers, or null for none."""
    _lists(context).set_this_week(chosen.name)
    return ThisWeek(name=_lists(context).this_week())
