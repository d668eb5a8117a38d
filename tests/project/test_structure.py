"""The shape of the source, where import-linter cannot see it."""

import ast
import inspect
import subprocess
import sys
from graphlib import TopologicalSorter

import pytest

import wordstats as package
from tests.support.shared import ROOT

MODULES = {
    ".".join(file.relative_to(ROOT).with_suffix("").parts).removesuffix(".__init__"): ast.parse(
        file.read_text(encoding="utf-8")
    )
    for file in (ROOT / "wordstats").rglob("*.py")
}


def imports_of(tree):
    """All of them: in functions and for type checking too."""
    for node in ast.walk(tree):
        if isinstance(node, ast.ImportFrom):
            for alias in node.names:
                submodule = f"{node.module}.{alias.name}"
                yield submodule if submodule in MODULES else node.module


def test_no_imports_form_a_circle():
    graph = {name: set(imports_of(tree)) for name, tree in MODULES.items() if name != "wordstats"}
    assert "wordstats.tui.app" in TopologicalSorter(graph).static_order()


def test_the_public_word_game_keeps_its_signatures():
    def parameters(function):
        return list(inspect.signature(function).parameters)

    game = package.WordGame
    assert parameters(game) == ["household", "game_id", "timer", "only_for"]
    assert parameters(game.new) == ["household", "player_id", "request", "timer"]
    assert parameters(game.latest_unfinished) == ["household", "player_id", "timer"]


@pytest.mark.parametrize("command", ["stats", "play"])
def test_the_word_game_and_its_statistics_start_without_the_rest(command, wordstats):
    wordstats("players", "add", "ann")
    script = "import atexit, sys; atexit.register(lambda: print(*sys.modules, file=sys.stderr))\n"
    script += "import wordstats.__main__; wordstats.__main__.main()"
    run = subprocess.run(
        [sys.executable, "-c", script, command, "--player", "ann"],
        input="",
        capture_output=True,
        text=True,
        check=True,
    )
    loaded = set(run.stderr.split())
    assert "wordstats.model.game" in loaded
    other_tables = {f"wordstats.model.{name}" for name in ("guessing", "link", "match", "oxo")}
    assert loaded & {*other_tables, "alembic", "fastapi", "pydantic", "textual"} == set()


@pytest.mark.parametrize(
    ("needed", "unneeded"),
    [
        ("cli.commands.stats", "household.word_lists engine.hider"),
        (
            "cli.commands.play tui.app tui.pages.word_game",
            "statistics.sections statistics.review.review statistics.coaching cli.plain.word_game",
        ),
    ],
)
def test_a_first_screen_loads_nothing_that_comes_later(needed, unneeded):
    script = "".join(f"import wordstats.{name}\n" for name in needed.split())
    script += "import sys; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", script], text=True).split()
    later = {f"wordstats.{name}" for name in unneeded.split()}
    assert later <= MODULES.keys()
    assert later.isdisjoint(loaded)
