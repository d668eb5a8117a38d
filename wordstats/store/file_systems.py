"""Telling whether a file is on a disk of this computer, or reached over a network."""

import os
import re
import subprocess
import sys
from pathlib import Path, PurePosixPath

_LINUX_MOUNTS = Path("/proc/self/mounts")
_LINUX_MOUNT = re.compile(r"^\S+ (\S+) (\S+) ", re.MULTILINE)
_BSD_MOUNT = re.compile(r"^.+? on (/.*) \((\w+)[,)]", re.MULTILINE)
# A virtual machine's shared folder counts. So does FUSE, which does not tell what is behind it.
_NETWORK_KIND = re.compile(
    r"nfs\d?|cifs|smb\w*|afpfs|afs|ncpfs|coda|davfs|webdav|ceph|glusterfs|lustre|gpfs|beegfs"
    r"|gfs2|ocfs2|9p|drvfs|virtiofs|vboxsf|vmhgfs|prl_fs|(mac|osx)?fuse(fs)?(\..*)?"
)


def is_on_a_network(file: Path) -> bool:
    real = os.path.realpath(file)
    if sys.platform == "win32":
        # By now a mapped drive has become the \\server\share that it stands for.
        return bool(re.match(r"\\\\(?!\?\\[A-Za-z]:)", real))
    return is_network_mount(real, _mount_table())


def is_network_mount(path: str, mount_table: str) -> bool:
    """The table is in the form of Linux's /proc/self/mounts, or of `mount` on macOS."""
    mounts = _BSD_MOUNT.findall(mount_table) or _LINUX_MOUNT.findall(mount_table)
    kinds = {_unescaped(folder): kind for folder, kind in mounts}  # The last mounted is on top.
    place = PurePosixPath(path)
    nearest = next((str(p) for p in (place, *place.parents) if str(p) in kinds), None)
    return nearest is not None and bool(_NETWORK_KIND.fullmatch(kinds[nearest]))


def _mount_table() -> str:
    try:
        if sys.platform == "linux":
            return os.fsdecode(_LINUX_MOUNTS.read_bytes())
        return os.fsdecode(subprocess.run(["/sbin/mount"], capture_output=True).stdout)
    except OSError:
        return ""


def _unescaped(folder: str) -> str:
    return re.sub(r"\\([0-7]{3})", lambda octal: chr(int(octal[1], 8)), folder)
