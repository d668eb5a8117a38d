"""Stored word lists. Anyone who is in may read them, and the owner changes them."""

from typing import Annotated, NamedTuple

from fastapi import APIRouter
from pydantic import Base64Bytes, Field
from pydantic.dataclasses import dataclass

from wordstats.common.errors import InputError
from wordstats.common.json_objects import Inline
from wordstats.household.list_drafts import (
    Contents,
    Draft,
    Row,
    Upload,
    contents_of,
    draft_of,
    list_from,
)
from wordstats.household.word_lists import ListInfo, WordLists, own_list_of
from wordstats.lexicon.word_list import WordList
from wordstats.rules.languages import LANGUAGES
from wordstats.web.concurrency import long_work
from wordstats.web.context import Body, Context, RequestContext
from wordstats.web.limits import LIST_LIMIT, LIST_TOO_LARGE, MAX_LIST_BYTES
from wordstats.web.replies import Reply
from wordstats.web.routes.menu import Activity, activities_for

router = APIRouter(prefix="/api", tags=["words"])


class ListSource(Body):
    """Pasted `text`, or a `file` in base 64 with its `file_name`. No path is ever opened."""

    text: str = ""
    file: Base64Bytes | None = None
    file_name: str = "The file"
    language: str | None = None  # Null to have one suggested, and empty for none.
    column: Annotated[int, Field(ge=0)] | None = None  # 0 to take words from every one.

    def upload(self) -> Upload:
        content = self.text.encode(errors="replace") if self.file is None else self.file
        if len(content) > MAX_LIST_BYTES:
            raise InputError(LIST_TOO_LARGE)
        return Upload(content, None if self.file is None else self.file_name)


@dataclass(slots=True, config=Body.model_config)  # A tenth of the memory that a `Body` takes.
class ListEntry:
    word: str
    clue: str = ""


class ListWords(Body):
    """Its words are `entries`, or else whatever `source` reads as."""

    entries: Annotated[list[ListEntry], Field(fail_fast=True)] | None = None
    source: ListSource | None = None
    language: str | None = None

    def word_list(self, language: str | None) -> WordList | None:
        if self.entries is not None:
            return list_from([Row(entry.word, entry.clue) for entry in self.entries], language)
        if self.source:
            return draft_of(self.source.upload(), language or "", self.source.column).word_list
        return None


class NewList(ListWords):
    name: str
    this_week: bool = False


class ListChange(ListWords):
    name: str | None = None
    version: str | None = None  # As it was read, so that no one else's edit is overwritten.


class ThisWeek(Body):
    name: str | None


class ListName(Reply):
    name: str


class ListSummary(Reply):
    info: Annotated[ListInfo, Inline()]
    this_week: bool
    to_spell: int


class ListContents(Reply):
    contents: Annotated[Contents, Inline(hide=["total"])]

    @property
    def count(self) -> int:
        return self.contents.total


class ListDetails(ListContents):
    name: str
    language: str | None
    this_week: bool
    version: str
    activities: list[Activity]


class ListColumn(NamedTuple):
    number: int
    sample: str


class ListPreview(ListContents):
    draft: Annotated[Draft, Inline(hide=["word_list", "contents"])]

    @property
    def columns(self) -> list[ListColumn]:
        return [ListColumn(*column) for column in self.draft.columns]


class ListLanguage(NamedTuple):
    code: str
    name: str


class ListForm(Reply):
    suggested_name: str
    languages: list[ListLanguage]
    max_bytes: int = MAX_LIST_BYTES
    limit: str = LIST_LIMIT
    too_large: str = LIST_TOO_LARGE


def _lists(context: RequestContext) -> WordLists:
    return WordLists(context.household, context.actor)


@router.get("/lists")
def stored_lists(context: Context) -> list[ListSummary]:
    """Each has `name`, `language`, whether it is for `this_week`, and counts of its `words` for a
    board and of those `to_spell`. Of a long list, both are the first."""
    lists = _lists(context)
    this_week = lists.this_week()
    return [ListSummary(info, info.name == this_week, lists.to_spell(info)) for info in lists.all()]


@router.get("/lists/{name:path}")
def read_list(context: Context, name: str) -> ListDetails:
    """Its `entries` (only the first few, unless `can_correct`), their `count`, its `version`, and
    the `activities` on offer, as menu items."""
    words = _lists(context).dictionary(name)
    word_list, name = own_list_of(words), words.title
    return ListDetails(
        contents_of(words),
        name=name,
        language=word_list.language,
        this_week=name == _lists(context).this_week(),
        version=word_list.digest,
        activities=activities_for(name),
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
    """For the owner: how it reads, what is `left_out` and why, and the `columns` to choose from.
    Nothing is stored."""
    context.actor.check_owner()
    draft = draft_of(source.upload(), source.language, source.column)
    return ListPreview(draft.contents, draft)


@router.post("/lists", status_code=201)
@long_work
def add_list(context: Context, new: NewList) -> ListName:
    """For the owner. The reply has its `name` as stored."""
    context.actor.check_owner()
    word_list = new.word_list(new.language) or list_from([], new.language)
    return ListName(_lists(context).add(new.name, word_list, this_week=new.this_week))


@router.patch("/lists/{name:path}")
@long_work
def change_list(context: Context, name: str, change: ListChange) -> ListName:
    """For the owner: a new `name`, new words, or both. Pupils' tries are kept."""
    context.actor.check_owner()
    is_said = "language" in change.model_fields_set
    word_list = change.word_list(
        change.language if is_said else _lists(context).own_list(name).language
    )
    changed = _lists(context).change(
        name, new_name=change.name, word_list=word_list, if_digest=change.version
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
