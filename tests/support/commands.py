"""Running the command line: in this process, as a child, or on a pseudo-terminal."""

import json
import subprocess
import sys
import time

import pytest
import typer
from typer.testing import CliRunner

from tests.support import skipping
from wordstats.cli.app import app

WORDSTATS = [sys.executable, "-m", "wordstats"]
SKIPPING_WORDSTATS = [sys.executable, "-P", skipping.__file__]


def skip_ahead(seconds):
    """Puts forward the clock of every SKIPPING_WORDSTATS, so that a test need not wait."""
    with skipping.skipped_file().open("ab") as file:
        file.write(b"." * seconds)


def every_command(command=None, words=()):
    """Each command, the root and groups too, with the words that call it."""
    command = command or typer.main.get_command(app)
    yield words, command
    for name in getattr(command, "commands", ()):
        yield from every_command(command.commands[name], (*words, name))


class Commands:
    def __call__(self, *arguments, input=None):
        """The output of a command that must succeed."""
        result = self.run(*arguments, input=input)
        assert result.exit_code == 0, result.output
        return result.stdout

    def run(self, *arguments, input=None):
        return CliRunner().invoke(app, list(map(str, arguments)), input, catch_exceptions=False)

    def json(self, *arguments):
        return json.loads(self(*arguments, "--json"))

    def refusal(self, *arguments, input=None):
        """The one-line message of a command that must fail."""
        result = self.run(*arguments, input=input)
        assert result.exit_code == 1, result.output
        assert result.stderr.count("\n") == 1, result.stderr
        return result.stderr


def spawn(*arguments, command=WORDSTATS, **options):
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    return subprocess.Popen([*command, *map(str, arguments)], **{**pipes, **options})


def run_process(*arguments, input=b"", **options):
    command = [*WORDSTATS, *map(str, arguments)]
    return subprocess.run(command, input=input, capture_output=True, **options)


def read_until(process, text):
    """Read a child's output up to a line that holds `text`, and return that line."""
    for line in process.stdout:
        if text.encode() in line:
            return line.decode()
    raise AssertionError(f"{text!r} never came: {process.stderr.read().decode()}")


def tell(process, line):
    process.stdin.write(line.encode() + b"\n")
    process.stdin.flush()


def eventually(condition, seconds=30):
    deadline = time.monotonic() + seconds
    while not (result := condition()):
        assert time.monotonic() < deadline, "the condition never held"
        time.sleep(0.02)
    return result


class Screen:
    """A program on a pseudo-terminal, seen through a terminal emulator."""

    def __init__(self, *arguments, command=WORDSTATS):
        if sys.platform == "win32":
            pytest.skip("pseudo-terminals need POSIX")
        import pexpect
        import pyte

        # A long run has descriptors above 1023, which `select` cannot take.
        self.child = pexpect.spawn(
            command[0], [*command[1:], *arguments], dimensions=(24, 80), use_poll=True
        )
        self.child.delaybeforesend = None
        self.raw = b""
        self._screen = pyte.Screen(80, 24)
        self._stream = pyte.ByteStream(self._screen)

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.child.close(force=True)

    @property
    def text(self):
        import pexpect

        try:
            while True:
                chunk = self.child.read_nonblocking(65536, timeout=0.01)
                self.raw += chunk
                self._stream.feed(chunk)
        except (pexpect.TIMEOUT, pexpect.EOF):
            return "\n".join(self._screen.display)

    def expect(self, text):
        try:
            eventually(lambda: text in self.text)
        except AssertionError:
            raise AssertionError(f"{text!r} is not on the screen:\n{self.text}") from None

    def expect_prompt(self, text):
        """Until it is the last thing on the screen, so the program is waiting at it."""
        eventually(lambda: self.text.rstrip().endswith(text))

    def type(self, keys, then=None):
        self.child.send(keys)
        if then:
            self.expect(then)

    def exit_status(self):
        eventually(lambda: self.text and not self.child.isalive())
        return self.child.exitstatus
