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
# UTF-32's marks come first, because one of them begins with UTF-16's.
_BYTE_ORDER_MARKS = {
    codecs.BOM_UTF32_LE: "utf-32",
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
    codecs.BOM_UTF8: "utf-8",
}
_SAMPLE_SIZE = 200_000
_CONTROL = re.compile(r"[\x01-\x08\x0e-\x19\x1c-\x1f]")

# Nearly any bytes decode as Windows-1252. These are the signs that they were something else.
_UTF_8_LETTER = re.compile(
    rb"[a-z][\xc3\xc5][\x80-\xbf]|\xc3[\xa0-\xbf][a-z]|\xe2\x80[\x80-\xbf]"
    rb"|(?:[\xce-\xd1][\x80-\xbf]){3}"
)
_WORD_OF_ACCENTS_ALONE = re.compile(r"(?<![^\s,;:\"])[^\x00-\x7f\s]{3,}+(?![A-Za-z])")
_SYMBOL_IN_A_WORD = re.compile(
    r"[a-z][\u201aƒ„†‡\u02c6‰\u2039\u203a\u02dc¡-¨¬¯±³¶\xb8¹¼-¿][a-z]|[³¹£][a-z]"
)
_CAPITAL_IN_A_WORD = re.compile(r"[a-z][ŠŒŽŸ]")
_TURKISH, _ICELANDIC = re.compile("[ðþýÐÞÝ]"), re.compile("[áéíóúæø]")

# On a few words, chardet is right only when it has few to choose from.
_CYRILLIC = ("cp1251", "koi8-r", "koi8-u", "cp866")
_CODE_PAGES = {
    "pl": ("cp1250", "iso8859-2"),
    "tr": ("cp1254",),
    "ru": _CYRILLIC,
    "uk": _CYRILLIC,
    "el": ("cp1253", "iso8859-7"),
}
_ANY_CODE_PAGE = {"mac-roman", "cp850", *(page for each in _CODE_PAGES.values() for page in each)}


class Decoded(NamedTuple):
    text: str
    guessed: str | None  # A code page has no mark, so it can only be guessed.


class EncodingError(InputError):
    """A file that might be read if its encoding were named."""


def read_text(path: str | Path, max_bytes: int) -> str:
    name = shown(path, 200)
    return decoded(unpacked(read_bytes(path, max_bytes), name, max_bytes), name).text


def decoded(
    content: bytes, name: str, encoding: str | None = None, language: str | None = None
) -> Decoded:
    """The text, with every line ending in a line feed.

    A byte-order mark settles the encoding. Without one it is `encoding`, or else whichever of
    UTF-16, UTF-8 and the usual code pages fits.
    """
    for signature, complaint in _NOT_TEXT.items():
        if re.match(signature, content):
            raise InputError(f"{name} is {complaint}")
    encoding = _marked_encoding(content) or encoding or _unmarked_utf_16(content)
    text, guessed = _decode(content, encoding or "utf-8"), None
    if text is None and encoding is None and (guessed := _code_page(content, language)):
        text = _decode(content, guessed)
    if text is None or _is_binary(text):
        expected = shown(encoding) if encoding else "any usual encoding"
        raise EncodingError(f"{name} is not text in {expected}. {_SAVE_AS_TEXT}")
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


def _marked_encoding(content: bytes) -> str | None:
    marked = (encoding for mark, encoding in _BYTE_ORDER_MARKS.items() if content.startswith(mark))
    return next(marked, None)


def _unmarked_utf_16(content: bytes) -> str | None:
    # Every Latin, Greek or Cyrillic letter has a byte below 5 on the same side.
    start = content[:_SAMPLE_SIZE]
    for encoding, high_bytes in (("utf-16-le", start[1::2]), ("utf-16-be", start[0::2])):
        if sum(map(high_bytes.count, range(5))) > len(start) // 4:
            return encoding
    return None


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


def _code_page(content: bytes, language: str | None) -> str | None:
    """None for damaged UTF-8."""
    if _UTF_8_LETTER.search(content):
        return None
    first_accent = re.search(rb"[\x80-\xff]", content)
    start = max(0, first_accent.start() - 100) if first_accent else 0
    sample = content[start : start + _SAMPLE_SIZE]
    pages = _CODE_PAGES.get(language or "")
    if not pages and (western := _decode(sample, "cp1252")) and not _looks_garbled(western):
        is_turkish = _TURKISH.search(western) and not _ICELANDIC.search(western)
        return "Windows-1254" if is_turkish else "Windows-1252"
    import chardet

    candidates = pages or _ANY_CODE_PAGE
    return chardet.detect(sample, include_encodings=candidates, no_match_encoding=min(candidates))[
        "encoding"
    ]


def _looks_garbled(text: str) -> bool:
    accents = len(text) - len(text.encode("ascii", "ignore"))
    signs = (_WORD_OF_ACCENTS_ALONE, _SYMBOL_IN_A_WORD, _CAPITAL_IN_A_WORD)
    return sum(len(found) for sign in signs for found in sign.findall(text)) > accents / 5


def _is_binary(text: str) -> bool:
    sample = text[:_SAMPLE_SIZE]
    return "\0" in text or len(_CONTROL.findall(sample)) > max(1, len(sample) / 20)
