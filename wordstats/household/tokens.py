"""Tokens. The database has only their hashes, so a copy of it lets nobody in."""

import hashlib
import hmac
import os
import secrets
from base64 import urlsafe_b64encode
from contextlib import suppress
from pathlib import Path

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
    if not (key := _key(home / KEY_FILE)):
        return random_token()
    return urlsafe_b64encode(hmac.digest(key, salt.encode(), "sha256")[:_BYTES]).decode()


def _key(path: Path) -> bytes | None:
    with suppress(OSError):
        if not path.exists():
            path.parent.mkdir(parents=True, exist_ok=True)
            with open(path, "xb", opener=lambda name, flags: os.open(name, flags, 0o600)) as file:
                file.write(secrets.token_bytes(_BYTES))
    with suppress(OSError):
        if len(key := path.read_bytes()) == _BYTES:
            return key
    return None
