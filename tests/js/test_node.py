"""The JavaScript's own tests, so that one command runs everything."""

from pathlib import Path


def test_the_scripts_pass_their_own_tests(node):
    files = sorted(Path(__file__).parent.glob("*.test.js"))
    assert "# fail 0" in node("--test", "--test-reporter=tap", *files)
