"""A real server on loopback: on a thread, or as `wordstats serve` in a process of its own."""

import re
from contextlib import contextmanager
from typing import NamedTuple

import httpx2
import pytest

from tests.support.commands import WORDSTATS, read_until, spawn
from wordstats.common import garbage
from wordstats.household.access import Access
from wordstats.household.actor import OWNER
from wordstats.household.household import Household
from wordstats.network.running import on_record
from wordstats.network.urls import LOOPBACK, local_url
from wordstats.web import broadcasts
from wordstats.web.addresses import Listener
from wordstats.web.serving import Site, serving_beside


class Server(NamedTuple):
    url: str
    owner_token: str
    process: object = None

    @property
    def owner_link(self):
        return f"{self.url}/?token={self.owner_token}"

    def client(self, token=None):
        headers = {"authorization": f"Bearer {token or self.owner_token}"}
        return httpx2.Client(base_url=self.url, headers=headers, timeout=90, trust_env=False)


@contextmanager
def serving_here():
    """On a thread, as a menu serves, and quick to see what changes in a match."""
    listener = Listener(LOOPBACK, 0, 0)
    with (
        pytest.MonkeyPatch.context() as patch,
        Household.open() as household,
        on_record(household, listener.bind, listener.port, is_shared=False) as running,
    ):
        for stage in broadcasts._SECONDS_BETWEEN_READS:
            patch.setitem(broadcasts._SECONDS_BETWEEN_READS, stage, 0.1)
        patch.setattr(broadcasts, "_SECONDS_BETWEEN_BEATS", 0.3)
        patch.setattr(broadcasts, "_SECONDS_BETWEEN_CHECKS", 0.5)
        patch.setattr(garbage, "collect_briefly", lambda: None)  # It would outlast the test.
        token, _ = Access(household, OWNER).for_a_server()
        site = Site(household.db.location.place, running, (), household.db.connections_for_each(1))
        with serving_beside(site, listener):
            yield Server(local_url(running.bind, running.port), token)


@contextmanager
def serving(*options, command=WORDSTATS):
    with spawn("serve", "--port", 0, "--no-browser", *options, command=command) as process:
        try:
            url, token = re.search(
                r"(http://\S+)/\?token=(\S+)", read_until(process, "http")
            ).groups()
            yield Server(url, token, process)
        finally:
            process.terminate()
