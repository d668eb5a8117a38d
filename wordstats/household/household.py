"""Everything that play needs: the database, the word lists, a clock and a source of chance."""

import os
from collections.abc import Callable
from contextlib import AbstractContextManager
from dataclasses import dataclass, field
from pathlib import Path
from typing import Self

from wordstats.common.files import Folders
from wordstats.household.clock import Clock
from wordstats.lexicon.library import Library
from wordstats.store.database import Database
from wordstats.store.pool import MOST_CONNECTIONS


def random_seed() -> str:
    return os.urandom(8).hex()


@dataclass(frozen=True)
class Household:
    db: Database
    library: Library
    clock: Clock = field(default_factory=Clock)
    new_seed: Callable[[], str] = random_seed
    home: Path = field(default_factory=lambda: Folders.from_environment().data)

    @classmethod
    def open(
        cls,
        db: str | Path | None = None,
        *,
        connections: int = MOST_CONNECTIONS,
        while_upgrading: AbstractContextManager[object] | None = None,
    ) -> Self:
        """Use `db` (a path or URL), or else WORDSTATS_DB, or else the user's data folder.

        `connections` is the most that it opens to a database server. An upgrade of the database is
        done inside `while_upgrading`, which may show that it is going on.
        """
        folders = Folders.from_environment()
        database = Database(db or folders.database_place(), connections, while_upgrading)
        return cls(database, Library(folders.cache))

    def close(self) -> None:
        self.db.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()
