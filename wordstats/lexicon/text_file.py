"""Reading a text file as people really save them."""

import codecs
import gzip
import zlib
from pathlib import Path

from wordstats.errors import InputError
from wordstats.files import full_path
from wordstats.text import shown

_GZIP = b"\x1f\x8b"
_DOCUMENTS = {
    b"%PDF": "a PDF",
    b"PK\x03\x04": "a Word, Excel or zip file",
    b"\xd0\xcf\x11\xe0": "a Word or Excel file",
    b"{\\rtf": "a rich-text file",
}
# UTF-32's marks come first, because one of them begins with UTF-16's.
_BYTE_ORDER_MARKS = {
    codecs.BOM_UTF32_LE: "utf-32",
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
    codecs.BOM_UTF8: "utf-8-sig",
}
_SAVE_AS_TEXT = "Open it, choose Save As, and pick plain text (UTF-8)."


def read_text(path: str | Path, max_bytes: int) -> str:
    """The text of a file, gzipped or not, in UTF-8, UTF-16 or Windows-1252."""
    name = shown(path, 200)
    try:
        content = _read_bytes(full_path(path), max_bytes + 1)
    except (gzip.BadGzipFile, EOFError, zlib.error):
        raise InputError(f"{name} is a damaged gzip file. Get a new copy.") from None
    except OSError as error:
        raise InputError(f"Cannot read {name}: {error.strerror}. Check the path.") from None
    if len(content) > max_bytes:
        limit = f"{max_bytes // 10**6} MB" if max_bytes >= 10**6 else f"{max_bytes // 10**3} kB"
        raise InputError(f"{name} is over the limit of {limit}. Use a smaller file.")
    for signature, kind in _DOCUMENTS.items():
        if content.startswith(signature):
            raise InputError(f"{name} is {kind}, not text. {_SAVE_AS_TEXT}")
    for encoding in _likely_encodings(content):
        try:
            text = content.decode(encoding)
        except UnicodeDecodeError:
            continue
        if "\0" not in text:
            return text.replace("\ufeff", "").removesuffix("\x1a")
    raise InputError(f"{name} is not text in an encoding that wordstats knows. {_SAVE_AS_TEXT}")


def _read_bytes(path: Path, most: int) -> bytes:
    with path.open("rb") as file:
        if file.peek(len(_GZIP)).startswith(_GZIP):
            return gzip.GzipFile(fileobj=file).read(most)
        return file.read(most)


def _likely_encodings(content: bytes) -> list[str]:
    for mark, encoding in _BYTE_ORDER_MARKS.items():
        if content.startswith(mark):
            return [encoding]
    # In UTF-16 with no mark, every Latin letter has a zero byte on the same side.
    start = content[:2000]
    if start[1::2].count(0) > len(start) // 4:
        return ["utf-16-le"]
    if start[0::2].count(0) > len(start) // 4:
        return ["utf-16-be"]
    return ["utf-8", "cp1252"]
