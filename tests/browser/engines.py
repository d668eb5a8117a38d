"""Firefox, WebKitGTK and Chromium behind the few actions that all three can be asked for."""

import base64
import ctypes
import json
import os
import shutil
import signal
import socket
import struct
import subprocess
from contextlib import contextmanager, suppress
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory
from time import monotonic, sleep

import httpx2
import pytest
from playwright.sync_api import sync_playwright

from tests.browser.visitors import PATIENCE_MS, QUIET

_CLONE_NEWNET, _SET_INTERFACE_FLAGS, _UP = 0x40000000, 0x8914, 1
_DRIVER_PORT = 2828  # Firefox's own. In a new namespace it is free.
_SECONDS = 120
_PATHS = {
    "NewSession": "session",
    "Navigate": "url",
    "PerformActions": "actions",
    "ExecuteScript": "execute/sync",
    "SetWindowRect": "window/rect",
    "TakeScreenshot": "screenshot",
}


@contextmanager
def loopback_only():
    """This thread, and all that it starts, gets a network with no way out. Browsers call home."""
    fcntl = pytest.importorskip("fcntl", reason="these browsers are driven the Linux way")
    libc = ctypes.CDLL(None, use_errno=True)
    with Path("/proc/thread-self/ns/net").open() as usual:
        if libc.unshare(_CLONE_NEWNET):
            pytest.skip("making a network namespace needs root")
        try:
            with socket.socket() as any_socket:
                fcntl.ioctl(any_socket, _SET_INTERFACE_FLAGS, struct.pack("16sh22x", b"lo", _UP))
            yield
        finally:
            assert libc.setns(usual.fileno(), _CLONE_NEWNET) == 0


def eventually(look, describe=lambda: ""):
    deadline = monotonic() + 2 * PATIENCE_MS / 1000
    while not (seen := look()):
        assert monotonic() < deadline, describe()
        sleep(0.1)
    return seen


def _program(name):
    return shutil.which(name) or pytest.skip(f"{name} is not on PATH")


class PlaywrightWindow:
    def __init__(self, page):
        self._page = page
        self.open, self.type = page.goto, page.keyboard.type

    def run(self, function, argument=None):
        return self._page.evaluate(function, argument)

    def resize(self, width, height):
        self._page.set_viewport_size({"width": width, "height": height})

    def drag(self, first, *others):
        mouse = self._page.mouse
        mouse.move(*first)
        mouse.down()
        for point in others:
            mouse.move(*point)
        mouse.up()

    def screenshot(self):
        return self._page.screenshot()


class WebDriverWindow:
    def __init__(self, ask):
        self._ask = ask

    def open(self, url):
        self._ask("Navigate", url=url)

    def type(self, text):
        keys = text.replace("\n", "\ue007")
        strokes = [{"type": way, "value": key} for key in keys for way in ("keyDown", "keyUp")]
        self._ask("PerformActions", actions=[{"type": "key", "id": "keys", "actions": strokes}])

    def run(self, function, argument=None):
        return self._ask(
            "ExecuteScript", script=f"return ({function})(...arguments)", args=[argument]
        )

    def resize(self, width, height):
        bars = self.run("() => outerHeight - innerHeight")
        self._ask("SetWindowRect", width=width, height=height + bars)

    def drag(self, *points):
        first, *others = ({"type": "pointerMove", "x": round(x), "y": round(y)} for x, y in points)
        down, up = ({"type": way, "button": 0} for way in ("pointerDown", "pointerUp"))
        steps = [first, down, *others, up]
        self._ask("PerformActions", actions=[{"type": "pointer", "id": "mouse", "actions": steps}])

    def screenshot(self):
        return base64.b64decode(self._ask("TakeScreenshot"))


@contextmanager
def chromium_window():
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=_program("chromium"), args=QUIET)
        yield PlaywrightWindow(browser.new_page())
        browser.close()


@contextmanager
def _driver(*command):
    """Runs a program until the end, and gives the first connection that it takes."""

    def connect():
        with suppress(ConnectionRefusedError):
            return socket.create_connection(("127.0.0.1", _DRIVER_PORT), _SECONDS)

    with subprocess.Popen(command, start_new_session=True) as process:
        try:
            with eventually(connect, lambda: f"{command} did not start") as connection:
                yield connection
        finally:
            os.killpg(process.pid, signal.SIGTERM)


@contextmanager
def firefox_window():
    """Debian has no geckodriver, so this speaks Firefox's own Marionette: LENGTH:JSON."""
    command = [_program("firefox-esr"), "--headless", "--marionette", "--no-remote", "--profile"]
    with (
        TemporaryDirectory(ignore_cleanup_errors=True) as profile,
        _driver(*command, profile) as connection,
        connection.makefile("rb") as replies,
    ):

        def read():
            length = b"".join(iter(lambda: replies.read(1) or b":", b":"))
            return json.loads(replies.read(int(length)))

        def ask(name, **body):
            message = json.dumps([0, 1, f"WebDriver:{name}", body])
            connection.sendall(f"{len(message)}:{message}".encode())
            _, _, error, result = read()
            assert error is None, error
            return result and result.get("value")

        read()
        ask("NewSession")
        yield WebDriverWindow(partial(ask, full=False))  # Or a screenshot is of the whole page.


@contextmanager
def webkit_window():
    screen = [_program("xvfb-run"), "--auto-servernum", "--server-args=-screen 0 1280x1200x24"]
    url = f"http://127.0.0.1:{_DRIVER_PORT}"
    with (
        _driver(*screen, _program("WebKitWebDriver"), f"--port={_DRIVER_PORT}"),
        httpx2.Client(base_url=url, timeout=_SECONDS, trust_env=False) as client,
    ):

        def ask(name, **body):
            reply = client.request("POST" if body else "GET", _PATHS[name], json=body or None)
            assert reply.is_success, reply.text
            return reply.json()["value"]

        client.base_url = f"{url}/session/{ask('NewSession', capabilities={})['sessionId']}"
        yield WebDriverWindow(ask)


ENGINES = {"chromium": chromium_window, "firefox": firefox_window, "webkit": webkit_window}
