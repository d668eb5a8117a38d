"""The server's benchmark asks for what real pages ask for."""

import asyncio
import shutil

import pytest

from benchmarks.crowd.school import server
from benchmarks.real_pages import requests_of
from wordstats import Household

pytestmark = pytest.mark.slow

# How many of these are sent hangs on how long each stage happens to last.
BY_THE_CLOCK = {"GET /api/news", "GET /api/matches/N", "POST /api/matches/N/link"}


@pytest.mark.skipif(not shutil.which("chromium"), reason="chromium is not on PATH")
def test_stand_ins_send_the_requests_that_chromium_sends(wordstats, run_out_the_clock):
    with Household.open() as household, server() as port:
        real, stand_ins = asyncio.run(requests_of(household, port, run_out_the_clock))
    assert real.keys() == stand_ins.keys() > BY_THE_CLOCK
    assert {kind for kind in real if real[kind] != stand_ins[kind]} <= BY_THE_CLOCK
