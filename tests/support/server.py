"""A real server on loopback: on a thread, or as `wordstats serve` in a process of its own."""

import re
from contextlib import contextmanager
from typing import NamedTuple

import httpx2

from tests.support.commands import read_until, spawn
from wordstats.household.access import Access
from wordstats.household.actor import OWNER
from wordstats.household.household import Household
from wordstats.network.running import on_record
from wordstats.network.urls import LOOPBACK, local_url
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
    """As a menu serves. It saves starting Python and importing everything again."""
    listener = Listener(LOOPBACK, 0, 0)
    with (
        Household.open() as household,
        on_record(household, listener.bind, listener.port, is_shared=False) as running,
    ):
        token, _ = Access(household, OWNER).for_a_server()
        site = Site(household.db.location.place, running, (), household.db.connections_for_each(1))
        with serving_beside(site, listener):
            yield Server(local_url(running.bind, running.port), token)


@contextmanager
def serving(*options):
    with spawn("serve", "--port", 0, "--no-browser", *options) as process:
        try:
            url, token = re.search(
                r"(http://\S+)/\?token=(\S+)", read_until(process, "http")
            ).groups()
            yield Server(url, token, process)
        finally:
            process.terminate()
