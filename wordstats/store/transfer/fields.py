"""The kinds of value in an export's records, each with its limits."""

import re
from datetime import UTC, date, datetime
from typing import Annotated, Any
from uuid import UUID

from pydantic import (
    AfterValidator,
    AwareDatetime,
    FailFast,
    Field,
    PlainValidator,
    StringConstraints,
)

from wordstats.lexicon.word_list import MAX_LINE_BYTES
from wordstats.rules.alphabet import MOST_LETTERS, Alphabet
from wordstats.rules.judging import MAX_WORD_LENGTH
from wordstats.rules.names import clean_name
from wordstats.rules.settings import ENGLISH
from wordstats.rules.spelling.checking import MAX_TRY_LENGTH

LETTER = r"\p{Ll}"
ENDED_OR_NOT = "it must have an end time if it is over, and none if it is not"
_USUAL_UUID = re.compile("[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}")
_CENTURY_MS = 100 * 366 * 86_400_000


def check_tiles(dictionary: str, letters: str) -> None:
    if dictionary == ENGLISH and not letters.isascii():
        raise ValueError("it has a tile that English does not")


def _in_usual_form(text: str) -> str:
    return text if _USUAL_UUID.fullmatch(text) else str(UUID(text))


def _in_living_memory(moment: Any) -> Any:
    if not 1900 <= moment.year < 9000:
        raise ValueError("the year is out of range")
    return moment


def _of_short_words(text: str) -> str:
    if max(map(len, text.replace("@", " ").split()), default=0) > MAX_WORD_LENGTH:
        raise ValueError("a word is too long")
    return text


def _as_a_lists_key(text: str) -> str:
    """A small "İ" is two characters, so a key can be longer than the longest name."""
    return clean_name(text.replace("İ".lower(), "İ")).lower()


def _in_utc(moment: datetime) -> datetime:
    utc: datetime = _in_living_memory(_in_living_memory(moment).astimezone(UTC))
    return utc


Id = Annotated[str, AfterValidator(_in_usual_form)]
Ids = Annotated[list[Id], FailFast()]
Count = Annotated[int, Field(ge=0, lt=2**31)]
Milliseconds = Annotated[int, Field(ge=0, le=_CENTURY_MS)]
_IN_RANGE = AfterValidator(_in_living_memory)
SHORT_WORDS = AfterValidator(_of_short_words)
Time = Annotated[AwareDatetime, AfterValidator(_in_utc)]
Day = Annotated[date, _IN_RANGE]
Name = Annotated[str, AfterValidator(clean_name)]
ListKey = Annotated[str, AfterValidator(_as_a_lists_key)]
Text = Annotated[str, StringConstraints(pattern=r"^[^\p{Cc}]*$", max_length=10_000)]
ShortText = Annotated[str, StringConstraints(pattern=r"^[^\p{Cc}]+$", max_length=MAX_TRY_LENGTH)]
Typed = Annotated[str, StringConstraints(pattern=r"^[^\p{Cc}]*$", max_length=MAX_TRY_LENGTH)]
Listed = Annotated[str, StringConstraints(pattern=r"^[^\p{Cc}]+$", max_length=MAX_LINE_BYTES)]
Word = Annotated[str, StringConstraints(pattern=f"^{LETTER}+$", max_length=MAX_WORD_LENGTH)]
Letters = Annotated[str, StringConstraints(pattern=f"^{LETTER}*$", max_length=MOST_LETTERS)]
Spaced = Annotated[str, StringConstraints(pattern=f"^({LETTER}| )*$")]
StatedAlphabet = Annotated[Alphabet, PlainValidator(Alphabet.from_json)] | None
Digest = Annotated[str, StringConstraints(pattern="^[0-9a-f]{64}$")]
