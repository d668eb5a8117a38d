"""The base class, and the column types that the tables share."""

from datetime import UTC, datetime, timedelta
from enum import StrEnum
from functools import lru_cache
from uuid import uuid4

from sqlalchemy import DateTime, Dialect, Enum, MetaData, String, TypeDecorator
from sqlalchemy.orm import DeclarativeBase
from sqlalchemy.types import TypeEngine

from wordstats.rules.alphabet import PLAIN, Alphabet
from wordstats.rules.latin import ANY_LATIN, latin_for
from wordstats.rules.list_board import ListRun
from wordstats.rules.weights import Weights


def time_of_change(now: datetime, last: datetime | None) -> datetime:
    """After the last change, even if that was made on a computer whose clock is ahead."""
    return max(now, last + timedelta(microseconds=1)) if last else now


def is_later(change: datetime | None, than: datetime | None) -> bool:
    """None is for what has never been changed."""
    return change is not None and (than is None or change > than)


class UtcTime(TypeDecorator[datetime]):
    """SQLite drops a time's offset, so every time is stored as UTC."""

    impl = DateTime
    cache_ok = True

    def process_bind_param(self, value: datetime | None, dialect: Dialect) -> datetime | None:
        return value and value.astimezone(UTC).replace(tzinfo=None)

    def process_result_value(self, value: datetime | None, dialect: Dialect) -> datetime | None:
        return value and value.replace(tzinfo=UTC)


class WordText(TypeDecorator[str]):
    """Text that sorts by code point, so that both databases list words in one order."""

    impl = String
    cache_ok = True

    def load_dialect_impl(self, dialect: Dialect) -> TypeEngine[str]:
        return String(collation="C" if dialect.name == "postgresql" else None)


class WeightsText(TypeDecorator[Weights]):
    """Weights as "a4b2c3..."."""

    impl = String
    cache_ok = True

    def process_bind_param(self, value: Weights | None, dialect: Dialect) -> str | None:
        return "".join(f"{letter}{weight}" for letter, weight in value.items()) if value else None

    def process_result_value(self, value: str | None, dialect: Dialect) -> Weights | None:
        return weights_from_text(value) if value else None


@lru_cache(maxsize=64)
def weights_from_text(text: str) -> Weights:
    return Weights(dict(zip(text[0::2], map(int, text[1::2]), strict=True)))


class AlphabetText(TypeDecorator[Alphabet]):
    impl = String
    cache_ok = True

    def process_bind_param(self, value: Alphabet | None, dialect: Dialect) -> str | None:
        return value.text if value else None

    def process_result_value(self, value: str | None, dialect: Dialect) -> Alphabet | None:
        return Alphabet.from_text(value) if value else None


class ListRunText(TypeDecorator[ListRun]):
    impl = String
    cache_ok = True

    def process_bind_param(self, value: ListRun | None, dialect: Dialect) -> str | None:
        return value.text if value else None

    def process_result_value(self, value: str | None, dialect: Dialect) -> ListRun | None:
        return ListRun.from_text(value) if value else None


def unless_english(alphabet: Alphabet) -> Alphabet | None:
    """What a board or a game stores. Most are in a to z, and need no room for saying so."""
    is_usual = alphabet in (PLAIN, ANY_LATIN, latin_for("en"))
    return None if is_usual else alphabet


def _values(members: type[StrEnum]) -> list[str]:
    return [member.value for member in members]


def new_uuid() -> str:
    return str(uuid4())


class Base(DeclarativeBase):
    # SQLite's way of altering a table loses constraints that have no name.
    metadata = MetaData(
        naming_convention={
            "pk": "pk_%(table_name)s",
            "fk": "fk_%(table_name)s_%(column_0_name)s",
            "uq": "uq_%(table_name)s_%(column_0_N_name)s",
            "ix": "ix_%(table_name)s_%(column_0_N_name)s",
        }
    )
    type_annotation_map = {  # noqa: RUF012
        datetime: UtcTime,
        Weights: WeightsText,
        Alphabet: AlphabetText,
        ListRun: ListRunText,
        # Plain text, so that a new member needs no migration.
        StrEnum: Enum(StrEnum, native_enum=False, length=20, values_callable=_values),
    }
