"""The pages drop a quick second press, and a test on a fast machine is that quick."""

import ast

from tests.support.shared import ROOT

PRESSES = {"click", "dblclick", "tap", "check", "uncheck"}


def bare_presses(source):
    """The lines that press a control themselves. A press at a given place is left alone."""
    return [
        node.lineno
        for node in ast.walk(ast.parse(source))
        if isinstance(node, ast.Call)
        and isinstance(node.func, ast.Attribute)
        and node.func.attr in PRESSES
        and not node.args
    ]


def test_browser_tests_press_only_through_the_visitors_helpers():
    assert bare_presses("click(link)\nlink.click()") == [2]
    files = [*ROOT.glob("tests/browser/test_*.py"), *ROOT.glob("tests/network/test_*.py")]
    assert files
    found = {file.name: bare_presses(file.read_text(encoding="utf-8")) for file in files}
    assert {name: lines for name, lines in found.items() if lines} == {}
