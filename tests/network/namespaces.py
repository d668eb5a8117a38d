"""Computers of a test's own. Each is a network namespace with no name, held by a process that
waits on a pipe, so it goes however the test ends, and no two tests can clash."""

import shutil
import subprocess
from contextlib import contextmanager

import pytest

from tests.support.commands import SKIPPING_WORDSTATS

PIPES = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.PIPE}


class Computer:
    def __init__(self, pid):
        self.pid = pid
        self.prefix = ["nsenter", "--target", str(pid), "--net"]

    def ip(self, *commands):
        script = "\n".join(commands).encode()
        subprocess.run([*self.prefix, "ip", "-batch", "-"], input=script, check=True)

    @contextmanager
    def running(self, *arguments):
        command = [*self.prefix, *SKIPPING_WORDSTATS, *map(str, arguments)]
        with subprocess.Popen(command, **PIPES) as process:
            try:
                yield process
            finally:
                process.kill()


@contextmanager
def computer():
    if not all(map(shutil.which, ("ip", "unshare", "nsenter"))):
        pytest.skip("needs Linux, with iproute2 and util-linux")
    with subprocess.Popen(["unshare", "--net", "sh", "-c", "echo; exec cat"], **PIPES) as holder:
        if not holder.stdout.readline():
            pytest.skip(f"cannot make a network namespace: {holder.stderr.read().decode()}")
        made = Computer(holder.pid)
        made.ip("link set lo up")
        yield made
