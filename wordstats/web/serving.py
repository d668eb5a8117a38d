"""Running the server: here, in several worker processes, or on a thread beside a game."""

import signal
import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass

import uvicorn
from fastapi import FastAPI
from uvicorn.supervisors import Multiprocess

from wordstats.common import garbage, signals
from wordstats.household.household import Household
from wordstats.network.running import RunningServer
from wordstats.network.server_address import ServerAddress
from wordstats.rules.settings import CHILD
from wordstats.web.addresses import Listener
from wordstats.web.app import create_app
from wordstats.web.http_protocol import HttpProtocol, allow_many_connections

WORKERS = range(1, 33)


@dataclass(frozen=True)
class Site:
    """What a worker needs to make its own app. Workers share the database and nothing else."""

    db: str
    server: RunningServer
    names: tuple[str, ...]
    connections: int

    def __call__(self) -> FastAPI:
        household = Household.open(self.db, connections=self.connections)
        # Every ranking needs a child's list too. Compiling one later would hold up all who play.
        household.library.dictionary(vocabulary=CHILD).lexicon()
        server_address = ServerAddress(household, self.server) if self.server.is_shared else None
        app = create_app(household, server_address=server_address, names=self.names)
        garbage.collect_briefly()
        return app


def serve(site: Site, listener: Listener, workers: int) -> None:
    config = _config(site, factory=True, workers=workers)
    # However it is told to stop, it ends as after Ctrl-C, so that the day's backup is made.
    for number in signals.LEAVING:
        if signal.getsignal(number) == signal.SIG_DFL:  # Under nohup, one is ignored.
            signal.signal(number, lambda *_: signal.raise_signal(signal.SIGINT))
    with suppress(KeyboardInterrupt):
        if workers > 1:
            Multiprocess(config, sockets=[listener.socket]).run()
        else:
            uvicorn.Server(config).run([listener.socket])


@contextmanager
def serving_a_seat(
    household: Household, listener: Listener, server_address: ServerAddress
) -> Iterator[None]:
    app = create_app(household, server_address=server_address, seat_only=True)
    with _on_a_thread(_config(app), listener):
        yield


@contextmanager
def serving_beside(site: Site, listener: Listener) -> Iterator[None]:
    with _on_a_thread(_config(site()), listener):
        yield


@contextmanager
def _on_a_thread(config: uvicorn.Config, listener: Listener) -> Iterator[None]:
    server = uvicorn.Server(config)
    thread = threading.Thread(target=server.run, args=([listener.socket],), daemon=True)
    thread.start()
    try:
        yield
    finally:
        server.should_exit = True
        thread.join()


def _config(app: Site | FastAPI, *, factory: bool = False, workers: int = 1) -> uvicorn.Config:
    allow_many_connections()
    has_own_loop = sys.platform == "win32" and workers == 1
    return uvicorn.Config(
        app,
        factory=factory,
        workers=workers,
        http=HttpProtocol,
        loop="wordstats.web.windows_loop:new_loop" if has_own_loop else "auto",
        access_log=False,  # It would record the tokens in links.
        log_level="error",
        lifespan="off",
        ws="none",
        server_header=False,
        timeout_keep_alive=30,
        timeout_worker_healthcheck=60,  # Or a slow laptop's workers are killed as they start.
        timeout_graceful_shutdown=3,
    )
