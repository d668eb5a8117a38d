"""What differs between Windows and the rest."""

import ctypes
import errno
import shutil
import struct
import sys
from contextlib import contextmanager, suppress
from pathlib import Path

import pytest

ON_WINDOWS = sys.platform == "win32"


def not_on_windows(reason):
    return pytest.mark.skipif(ON_WINDOWS, reason=reason)


def only_on_windows(test):
    """Elsewhere it is not collected at all, since CI allows no skip."""
    return test if ON_WINDOWS else None


def end_children_with_this_process():
    """On Windows, `terminate` gives a server no chance to stop its workers."""
    if ON_WINDOWS:
        extended_limits, kill_on_close, this_process = 9, 0x2000, ctypes.c_void_p(-1)
        limits = struct.pack("16xI124x" if sys.maxsize > 2**32 else "16xI92x", kill_on_close)
        system = ctypes.windll.kernel32
        job = ctypes.c_void_p(system.CreateJobObjectW(None, None))
        system.SetInformationJobObject(job, extended_limits, limits, len(limits))
        system.AssignProcessToJobObject(job, this_process)


@contextmanager
def held_open(path):
    """As by another program on Windows. Elsewhere, Windows's refusals are imitated."""

    def refusing(act, code):
        def guarded(*paths, **options):
            if paths[-1] != path:
                return act(*paths, **options)
            error = PermissionError(errno.EACCES, "Access is denied", str(path))
            error.winerror = code
            raise error

        return guarded

    with path.open("rb"), pytest.MonkeyPatch.context() as patch:
        if not ON_WINDOWS:
            patch.setattr(Path, "replace", refusing(Path.replace, 5))
            patch.setattr(Path, "unlink", refusing(Path.unlink, 32))
        yield


def make_private(folder):
    """Undoes `standing_for`, for a test that would spoil the shared folder."""
    if folder.is_symlink():
        folder.unlink()
    else:
        shutil.rmtree(folder, ignore_errors=True)  # What another test has mapped must stay.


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
