"""The shape of the source, where import-linter cannot see it."""

import ast
import inspect
from collections import Counter
from graphlib import TopologicalSorter

import wordstats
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


def test_no_two_classes_share_a_name():
    names = Counter(
        node.name
        for tree in MODULES.values()
        for node in ast.walk(tree)
        if isinstance(node, ast.ClassDef)
    )
    assert len(names) > 100
    assert [name for name, times in names.items() if times > 1] == []


def test_the_public_word_game_keeps_its_signatures():
    def parameters(function):
        return list(inspect.signature(function).parameters)

    game = wordstats.WordGame
    assert parameters(game) == ["household", "game_id", "timer", "only_for"]
    assert parameters(game.new) == ["household", "player_id", "request", "timer"]
    assert parameters(game.latest_unfinished) == ["household", "player_id", "timer"]
