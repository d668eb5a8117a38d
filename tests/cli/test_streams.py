"""Pipes and files in the place of a terminal, where Windows has code pages and ways of its own."""

import os
import signal
import subprocess

import pytest

from tests.support.commands import WORDSTATS, run_process
from tests.support.games import BOARD
from tests.support.systems import only_on_windows
from wordstats.cli.plain import lines, terminal
from wordstats.common.files import quoted


def test_piped_output_keeps_every_alphabet(wordstats):
    wordstats("players", "add", "Лёша")
    assert "Лёша" in run_process("players").stdout.decode()


@pytest.mark.parametrize("code_page", ["cp1252", "cp437"])
def test_a_code_page_that_is_asked_for_loses_only_what_it_lacks(wordstats, code_page):
    wordstats("play", "--player", "Zoé李", "--board", BOARD, input="plaster\n")
    environment = os.environ | {"PYTHONIOENCODING": code_page}
    shown = run_process("stats", "progress", env=environment)
    assert (shown.returncode, shown.stderr) == (0, b"")
    assert "Zoé?" in shown.stdout.decode(code_page)


def test_an_argument_is_never_taken_for_a_pattern_of_files(wordstats, tmp_path):
    (tmp_path / "whom").touch()
    run_process("players", "add", "who?", cwd=tmp_path)
    assert "who?" in wordstats("players")


def test_a_suggested_argument_reaches_the_command_whole(wordstats):
    name = "Ann & Bo's"
    subprocess.run(" ".join([*map(quoted, WORDSTATS), "players add", quoted(name)]), shell=True)
    assert name in wordstats("players")


def test_the_null_device_is_no_terminal(wordstats):
    nowhere = {"stdin": subprocess.DEVNULL, "stdout": subprocess.DEVNULL}
    subprocess.run([*WORDSTATS, "play", "--player", "al"], timeout=200, check=True, **nowhere)
    assert len(wordstats.json("stats", "games")) == 1


@only_on_windows
def test_input_is_read_in_the_code_page_that_it_came_in(wordstats, tmp_path):
    command = [*WORDSTATS, "hangman", "--word", "tea"]
    (file := tmp_path / "moves.txt").write_bytes("t\r\né\r\na\r\n".encode("ansi"))
    with file.open("rb") as saved:
        subprocess.run(command, stdin=saved, check=True)
    subprocess.run(command, input="t\r\né\r\na\r\n".encode("oem"), check=True)
    assert wordstats.json("stats", "hangman")["won"] == 2


def test_a_ctrl_c_that_also_ends_the_read_counts_once(monkeypatch):
    def console():
        signal.raise_signal(signal.SIGINT)
        yield b""
        yield b"next\r\n"

    monkeypatch.setattr(lines, "_read_some", console().__next__)
    monkeypatch.setattr(terminal, "at_terminal", lambda: True)
    monkeypatch.setattr(terminal, "_CTRL_C_ECHO_SECONDS", 60)
    with terminal.Terminal() as keyboard:
        with pytest.raises(terminal.InputEndedError):
            keyboard.answer("game> ")
        assert keyboard.answer("menu> ") == "next"
