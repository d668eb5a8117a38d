"""Copied into the bottle as sitecustomize.py, to make up for where Wine is not Windows."""

import mimetypes
import sys

if sys.platform == "win32":
    import _winapi

    # Wine 8 stops a program that calls this. Without it, shutil copies by itself.
    vars(_winapi).pop("CopyFile2", None)
    # Wine shows Linux's /etc/mime.types, which would hide the types in the registry.
    mimetypes.knownfiles.clear()
