"""Reading a text file as people really save them."""

import codecs
import gzip
import re
import zlib
from io import BufferedIOBase, BytesIO
from pathlib import Path
from typing import NamedTuple

from wordstats.common.errors import InputError
from wordstats.common.files import full_path
from wordstats.common.text import shown

_GZIP = b"\x1f\x8b"
_PART_SIZE = 2**20
_SAVE_AS_TEXT = "Open it, choose Save As, and pick plain text or CSV (UTF-8)."
_NOT_TEXT = {
    rb"%PDF": "a PDF, not text. Copy its words into a text editor, and save as plain text.",
    rb"PK\x03\x04": f"a Word, Excel or zip file, not text. {_SAVE_AS_TEXT}",
    rb"\xd0\xcf\x11\xe0": f"an old Word or Excel file, or one with a password. {_SAVE_AS_TEXT}",
    rb"\{\\rtf": f"a rich-text file, not plain text. {_SAVE_AS_TEXT}",
    rb"\xfd7zXZ|BZh\d1AY|7z\xbc\xaf|\x28\xb5\x2f\xfd|Rar!\x1a": "compressed. Unpack it first.",
}
_MARKS = (codecs.BOM_UTF8, codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE, codecs.BOM_UTF32_BE)
_CONTROL = re.compile(r"[\x01-\x08\x0e-\x19\x1c-\x1f]")

_UNICODE = ("ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32")
# On a few words, chardet mistakes a Windows file for each of these.
_OLD_MAC = ("mac-cyrillic", "mac-greek", "mac-iceland", "mac-latin2", "mac-turkish")
_LOOKALIKES = ("cp437", "cp850", "cp858", "hp-roman8", "iso8859-3", *_OLD_MAC)
# Among a register's dates and numbers, it takes Spanish names for Hungarian.
_NO_FIGURES = bytes.maketrans(b"0123456789/;,", b" " * 13)


class Decoded(NamedTuple):
    text: str
    guessed: str | None  # A code page has no mark, so it can only be guessed.


class EncodingError(InputError):
    """A file that might be read if its encoding were named."""


def read_text(path: str | Path, max_bytes: int) -> str:
    name = shown(path, 200)
    return decoded(unpacked(read_bytes(path, max_bytes), name, max_bytes), name).text


def decoded(content: bytes, name: str, encoding: str | None = None) -> Decoded:
    """The text, with every line ending in a line feed. A byte-order mark overrides `encoding`."""
    for signature, complaint in _NOT_TEXT.items():
        if re.match(signature, content):
            raise InputError(f"{name} is {complaint}")
    guessed = None
    if encoding is None or content.startswith(_MARKS):
        import chardet

        words = content.translate(_NO_FIGURES)
        found = chardet.detect(words, max_bytes=len(words) + 1, exclude_encodings=_LOOKALIKES)
        encoding = found["encoding"] or "utf-8"
        guessed = None if encoding.lower() in _UNICODE else encoding
    text = _decode(content, encoding)
    if text is None or "\0" in text or len(_CONTROL.findall(text, 0, 1_000)) > 50:
        raise EncodingError(f"{name} is not text in {shown(encoding)}. {_SAVE_AS_TEXT}")
    text = text.replace("\ufeff", "").removesuffix("\x1a")
    for line_end in ("\r\n", *"\r\v\f\x85\u2028\u2029"):
        text = text.replace(line_end, "\n")
    return Decoded(text, guessed)


def read_bytes(path: str | Path, max_bytes: int) -> bytes:
    name = shown(path, 200)
    try:
        with full_path(path).open("rb") as file:
            return _read_up_to(max_bytes, file, name)
    except OSError as error:
        raise InputError(f"Cannot read {name}: {error.strerror}. Check the path.") from None


def unpacked(content: bytes, name: str, max_bytes: int) -> bytes:
    """The same bytes, unless they are gzipped."""
    if not content.startswith(_GZIP):
        return content
    try:
        return _read_up_to(max_bytes, gzip.GzipFile(fileobj=BytesIO(content)), name)
    except (gzip.BadGzipFile, EOFError, zlib.error):
        raise InputError(f"{name} is a damaged gzip file. Get a new copy.") from None


def _read_up_to(max_bytes: int, file: BufferedIOBase, name: str) -> bytes:
    """A part at a time, as one `read` would first take room for the most that is allowed."""
    content = BytesIO()
    while part := file.read(_PART_SIZE):
        content.write(part)
        if content.tell() > max_bytes:
            limit = f"{max_bytes // 10**6} MB" if max_bytes >= 10**6 else f"{max_bytes // 10**3} kB"
            raise InputError(f"{name} is over the limit of {limit}. Use a smaller file.")
    return content.getvalue()


def _decode(content: bytes, encoding: str) -> str | None:
    try:
        text = content.decode(encoding)
        text.encode()  # A few codecs let through half a surrogate pair, which cannot be stored.
    except UnicodeError:
        return None
    except LookupError:
        raise InputError(
            f"'{shown(encoding)}' is not an encoding. Try one such as utf-8, cp1250 or mac-roman."
        ) from None
    return text
