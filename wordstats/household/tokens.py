"""Tokens. The database has only their hashes, so a copy of it lets nobody in."""

import hashlib
import hmac
import os
import secrets
from base64 import urlsafe_b64encode
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import Self

KEY_FILE = "links.key"
_BYTES = 24


def random_token() -> str:
    return secrets.token_urlsafe(_BYTES)


def hashed(token: str) -> str:
    # A token has 192 bits that nobody can guess, so a quick hash is as safe as a slow one.
    return hashlib.sha256(token.encode(errors="replace")).hexdigest()


def token_from(salt: str, home: Path) -> str:
    """The same each time, so that a link can be shown again. Where no key can be kept, it is
    a new one each time: the link works all the same, but is shown only once."""
    key = LinkKey.kept_in(home)
    return key.token(salt) if key else random_token()


@dataclass(frozen=True)
class LinkKey:
    """A secret that is kept beside the database, never in it."""

    secret: bytes = field(repr=False)

    @classmethod
    def kept_in(cls, home: Path) -> Self | None:
        path = home / KEY_FILE
        with suppress(OSError):
            if not path.exists():
                path.parent.mkdir(parents=True, exist_ok=True)
                with open(path, "xb", opener=lambda name, how: os.open(name, how, 0o600)) as file:
                    file.write(secrets.token_bytes(_BYTES))
        with suppress(OSError):
            if len(secret := path.read_bytes()) == _BYTES:
                return cls(secret)
        return None

    def digest(self, text: str) -> bytes:
        return hmac.digest(self.secret, text.encode(errors="replace"), "sha256")

    def token(self, salt: str) -> str:
        return urlsafe_b64encode(self.digest(salt)[:_BYTES]).decode()

    def hashed(self, text: str) -> str:
        """For what is so short that every value could be tried against a plain hash."""
        return self.digest(f"hash {text}").hex()
