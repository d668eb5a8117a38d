"""Reading a typed date."""

from datetime import date

from wordstats.common.errors import InputError
from wordstats.common.text import shown


def day_typed(typed: str) -> date:
    try:
        return date.fromisoformat(typed)
    except ValueError:
        raise InputError(f"'{shown(typed)}' is not a date. Write it as YYYY-MM-DD.") from None


def month_typed(typed: str) -> date:
    """Its first day."""
    try:
        return date.fromisoformat(f"{typed}-01")
    except ValueError:
        raise InputError(f"'{shown(typed)}' is not a month. Write it as YYYY-MM.") from None
