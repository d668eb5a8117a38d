"""make.py, in a copy of its own, beside a project small enough to install without a network."""

import os
import shutil
import subprocess
import sys
from zipfile import ZipFile

import pytest

from tests.support.shared import ROOT

PROJECT = """[build-system]
requires = []
build-backend = "backend"
backend-path = ["."]
"""
BACKEND = """import shutil
def build_editable(folder, config_settings=None, metadata_directory=None):
    shutil.copy("wordstats-1-py3-none-any.whl", folder)
    return "wordstats-1-py3-none-any.whl"
"""
WHEEL = {
    "wordstats/__main__.py": "import sys; print(sys.argv[1:]); sys.exit(3)",
    "wordstats-1.dist-info/METADATA": "Metadata-Version: 2.1\nName: wordstats\nVersion: 1\n",
    "wordstats-1.dist-info/WHEEL": "Wheel-Version: 1.0\nRoot-Is-Purelib: true\nTag: py3-none-any\n",
    "wordstats-1.dist-info/RECORD": "",
}


@pytest.fixture
def clone(tmp_path):
    (clone := tmp_path / "word stats").mkdir()
    shutil.copy(ROOT / "make.py", clone)
    (clone / "pyproject.toml").write_text(PROJECT)
    with ZipFile(clone / "wordstats-1-py3-none-any.whl", "w") as wheel:
        for name, text in WHEEL.items():
            wheel.writestr(name, text)
    return clone


def make(clone, *arguments):
    environment = os.environ | {"PYTHONPATH": "", "PIP_NO_INDEX": "1"}
    command = [sys.executable, clone / "make.py", *arguments]
    return subprocess.run(command, cwd=clone.parent, env=environment, capture_output=True)


@pytest.mark.slow
def test_it_installs_until_that_has_worked_and_then_only_plays(clone):
    failed = make(clone, "play")
    assert (failed.returncode, b"Installing failed" in failed.stderr) == (1, True)
    (clone / "backend.py").write_text(BACKEND)
    first, second = make(clone, "play"), make(clone, "play", "stats", "a b")
    assert (first.returncode, first.stdout.splitlines()[1:]) == (3, [b"[]"]), first.stderr
    assert second.stdout.strip() == b"['stats', 'a b']"


@pytest.mark.slow
def test_an_edit_to_a_compiled_module_is_never_hidden_by_its_old_build(clone):
    (clone / "backend.py").write_text(BACKEND)
    (engine := clone / "wordstats/engine").mkdir(parents=True)
    for name in ("search.py", "search.pxd"):
        (engine / name).touch()
    make(clone, "play")
    for edited in ("search.py", "search.pxd"):
        (built := engine / "search.so").touch()
        assert b"Installing" not in make(clone, "play").stdout
        assert built.exists()
        (engine / edited).touch()
        assert b"Installing" in make(clone, "play").stdout
        assert not built.exists()


def test_an_unknown_target_is_told_those_that_there_are(clone):
    refused = make(clone, "tests")
    assert (refused.returncode, b"play, install, test, " in refused.stderr) == (1, True)
    assert not (clone / ".venv").exists()
