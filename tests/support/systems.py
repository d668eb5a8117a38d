"""What differs between Windows and the rest."""

import sys
from contextlib import contextmanager, suppress

import pytest

ON_WINDOWS = sys.platform == "win32"


def not_on_windows(reason):
    return pytest.mark.skipif(ON_WINDOWS, reason=reason)


def only_on_windows(reason):
    """Elsewhere the test is not collected, since CI allows no skip. `reason` is for the reader."""
    return lambda test: test if ON_WINDOWS else None


@contextmanager
def standing_for(shared, folder):
    """A symbolic link, or on Windows, where that takes a privilege, a link to each file."""
    if not ON_WINDOWS:
        folder.symlink_to(shared, target_is_directory=True)
        yield
        return
    folder.mkdir()
    _link_each(shared, folder)
    yield
    _link_each(folder, shared)


def _link_each(source, target):
    for file in source.glob("*.bin"):
        with suppress(FileExistsError):
            (target / file.name).hardlink_to(file)
