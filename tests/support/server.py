"""`wordstats serve` as a real process on loopback."""

import re
from contextlib import contextmanager
from typing import NamedTuple

import httpx2

from tests.support.commands import read_until, spawn


class Server(NamedTuple):
    process: object
    url: str
    owner_token: str

    @property
    def owner_link(self):
        return f"{self.url}/?token={self.owner_token}"

    def client(self, token=None):
        headers = {"authorization": f"Bearer {token or self.owner_token}"}
        return httpx2.Client(base_url=self.url, headers=headers, timeout=90, trust_env=False)


@contextmanager
def serving(*options):
    with spawn("serve", "--port", 0, "--no-browser", *options) as process:
        try:
            url, token = re.search(
                r"(http://\S+)/\?token=(\S+)", read_until(process, "http")
            ).groups()
            yield Server(process, url, token)
        finally:
            process.terminate()
