"""The shape of the source, where import-linter cannot see it."""

import ast
import subprocess
import sys
from graphlib import TopologicalSorter

import pytest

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


def test_only_a_terminal_may_leave_the_actor_to_default_to_the_owner():
    """The default is for a program that has the database. A server must say who is acting."""
    calls = [
        (name, node)
        for name, tree in MODULES.items()
        if not name.startswith(("wordstats.cli", "wordstats.tui"))
        for node in ast.walk(tree)
        if isinstance(node, ast.Call)
        and ast.unparse(node.func).rpartition(".")[2] in ("Players", "scope_for")
    ]

    def gives_an_actor(call):
        by_position = ast.unparse(call.func).endswith("Players") and len(call.args) == 2
        return by_position or "actor" in [keyword.arg for keyword in call.keywords]

    assert any(name.startswith("wordstats.web") for name, _ in calls)
    assert [(name, call.lineno) for name, call in calls if not gives_an_actor(call)] == []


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
    assert loaded & {*other_tables, "alembic", "fastapi", "textual"} == set()
    school = {f"wordstats.rules.{name}" for name in ("name_order", "set_work", "spelling")}
    assert school <= MODULES.keys()
    assert school.isdisjoint(loaded)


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
