"""Looking at a whole database."""

from sqlalchemy import select

from tests.support.games import every_view
from wordstats import Players
from wordstats.model.metadata import METADATA


def all_rows(household):
    """Every row but the entries of what can be undone."""
    with household.db.reading() as session:
        return {
            name: [
                row._asdict() for row in session.execute(select(table).order_by(*table.primary_key))
            ]
            for name, table in METADATA.tables.items()
            if name != "undo_entries"
        }


def everything(household):
    """All that is stored, and all that is shown of it."""
    names = [player.name for player in Players(household).all()]
    return {"views": every_view(household, *names), **all_rows(household)}
