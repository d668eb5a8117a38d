"""Taking back a removal, a merge or an import."""

from collections.abc import Callable

from sqlalchemy.orm import Session

from wordstats.household.household import Household
from wordstats.store.transfer.report import ImportReport


def undoable_import(
    household: Household, session: Session, file_name: str, merge: Callable[[], ImportReport]
) -> ImportReport:
    return merge()
