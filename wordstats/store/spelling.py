"""Keeping tries at Spell with their list."""

from sqlalchemy import delete, update
from sqlalchemy.orm import Session

from wordstats.model.spelling import SpellingSitting, SpellingTry


def rename_list(session: Session, old: str, new: str) -> None:
    """Tries and sittings know their list only by its name."""
    if old == new:
        return
    session.execute(delete(SpellingSitting).filter_by(list_name=new))  # A removed list's.
    for model in (SpellingSitting, SpellingTry):
        session.execute(update(model).filter_by(list_name=old).values(list_name=new))
