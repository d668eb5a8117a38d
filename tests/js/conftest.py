import shutil
import subprocess

import pytest

from tests.support.shared import ROOT


@pytest.fixture
def node():
    """Runs Node in the checkout, and gives what it printed."""
    if not (path := shutil.which("node")):
        pytest.skip("node is not on PATH, so the JavaScript is not tested")

    def run(*arguments, input=""):
        done = subprocess.run(
            [path, *arguments], input=input, cwd=ROOT, capture_output=True, encoding="utf-8"
        )
        assert done.returncode == 0, done.stdout + done.stderr
        return done.stdout

    return run
