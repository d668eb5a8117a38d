"""Where the database is, and how to name it without giving away a password."""

import re
import sys
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from sqlalchemy import URL, make_url
from sqlalchemy.exc import ArgumentError

from wordstats.common.errors import InputError
from wordstats.common.files import fault_on_windows, full_path
from wordstats.common.text import shown

LAST_CHECK = "last-check.txt"  # In the folder of backups.
_URL_HELP = "Give a file's path, or a URL such as postgresql://user@host/wordstats."


def backups_of(database: Path) -> Path:
    """The folder for the backups that wordstats makes by itself."""
    real = database.resolve()
    # Not wordstats.db.backups, which would be deleted along with `wordstats.db*`.
    name = f"{real.stem}-backups" if real.suffix == ".db" else f"{real.name}.backups"
    return real.parent / name


@dataclass(frozen=True)
class Location:
    url: URL

    @classmethod
    def parse(cls, place: str | Path) -> "Location":
        """From a path or a SQLAlchemy URL."""
        if isinstance(place, Path) or not re.search(r"://|^postgres\S*:", place):
            if sys.platform == "win32" and (fault := fault_on_windows(place)):
                raise InputError(
                    f"Cannot keep the database at {shown(place, 200)}: {fault}. "
                    "Choose another name."
                )
            return cls(URL.create("sqlite", database=str(full_path(place))))
        try:
            url = make_url(place)
        except (ArgumentError, ValueError):
            raise InputError(f"The database URL cannot be read. {_URL_HELP}") from None
        backend = url.get_backend_name()
        if backend == "sqlite":
            if url.database in (None, "", ":memory:"):
                raise InputError(f"A database in memory would lose every game. {_URL_HELP}")
            return cls.parse(Path(url.database or ""))
        if backend not in ("postgres", "postgresql"):
            raise InputError(f"wordstats works with SQLite and PostgreSQL only. {_URL_HELP}")
        if "@" in f"{url.host}{url.database}":
            # Part of the password would be taken for the host, and shown in messages.
            raise InputError("The database URL has a stray @. In a password, write it as %40.")
        return cls(url.set(drivername="postgresql+psycopg"))

    @cached_property
    def file(self) -> Path | None:
        """The SQLite file, or None for a database server."""
        return Path(self.url.database or "") if self.url.drivername == "sqlite" else None

    @property
    def place(self) -> str:
        """What another process needs to open it, password and all."""
        return str(self.file or self.url.render_as_string(hide_password=False))

    def __str__(self) -> str:
        if self.file:
            return shown(self.file, 300)
        url = self.url
        public = URL.create(
            "postgresql", username=url.username, host=url.host, port=url.port, database=url.database
        )
        return shown(public, 300)

    def without_secrets(self, message: str) -> str:
        for secret in (self.url.password, *self.url.normalized_query.get("password", ())):
            message = message.replace(secret, "***") if secret else message
        return message
