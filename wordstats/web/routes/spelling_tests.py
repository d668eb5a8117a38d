"""A list's test: one try at each word, which is never shown."""

from typing import Annotated

from fastapi import APIRouter

from wordstats.common.json_objects import Inline
from wordstats.play.spelling.dictation import (
    Overview,
    PupilsSheet,
    PupilsTest,
    ReadBy,
    TeachersTest,
)
from wordstats.rules.spelling.checking import MAX_TRY_LENGTH
from wordstats.web.context import Body, Context
from wordstats.web.replies import Reply

router = APIRouter(prefix="/api/tests", tags=["class"])


class OpeningOfTest(Body):
    read_by: ReadBy


class AnswerInTest(Body):
    number: int
    typed: str
    edition: str | None = None


class OverviewOfTest(Reply):
    overview: Annotated[Overview, Inline()]


class SheetOfTest(Reply):
    sheet: Annotated[PupilsSheet, Inline()]
    max_length: int = MAX_TRY_LENGTH


@router.get("/{work_id}")
def read_test(context: Context, work_id: int) -> OverviewOfTest:
    """For the owner: the test on a piece of set work, with its words and who has got how far."""
    return OverviewOfTest(TeachersTest(context.household, context.actor, work_id).look())


@router.post("/{work_id}/open")
def open_test(context: Context, work_id: int, opening: OpeningOfTest) -> OverviewOfTest:
    """Open it, or open it again for absentees. If it is open, change who reads the words."""
    test = TeachersTest(context.household, context.actor, work_id)
    return OverviewOfTest(test.open(opening.read_by))


@router.post("/{work_id}/close")
def close_test(context: Context, work_id: int) -> OverviewOfTest:
    """Take no more answers, and show the marks."""
    return OverviewOfTest(TeachersTest(context.household, context.actor, work_id).close())


@router.get("/{work_id}/sheet")
def read_sheet(context: Context, work_id: int, number: int | None = None) -> SheetOfTest:
    """Your own test, at the word with that `number` or at the next. `to_say` is null unless the
    device reads, and `marks` is empty until the test is closed."""
    return SheetOfTest(PupilsTest(context.household, context.actor, work_id).look(number))


@router.post("/{work_id}/answers")
def answer_in_test(context: Context, work_id: int, answer: AnswerInTest) -> SheetOfTest:
    """An empty `typed` is a pass. Send the sheet's `edition`, so that an answer is refused if the
    list has changed. One that is sent twice is stored once."""
    test = PupilsTest(context.household, context.actor, work_id)
    return SheetOfTest(test.answer(answer.number, answer.typed, answer.edition))
