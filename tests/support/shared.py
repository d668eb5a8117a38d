"""Outside reference files, which lie beside the checkout and are not part of it."""

from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]


def shared(path):
    file = ROOT.parent / "shared" / path
    if not file.exists():
        pytest.skip(f"needs {path} from the shared folder beside the checkout")
    return file
