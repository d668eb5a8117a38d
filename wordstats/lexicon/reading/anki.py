"""Anki's exports: directives at the top, columns of its own, and HTML in the fields."""

import csv
import html
import io
import re

from wordstats.errors import InputError

_DIRECTIVE = re.compile(r"#(separator|html|columns|tags|deck|notetype|\w+ column):(.*)\n")
_SEPARATORS = {"tab": "\t", "comma": ",", "semicolon": ";", "pipe": "|", "space": " ", "colon": ":"}
_BREAK = re.compile(r"</?(?:br|div|p|li|ul|ol)\b[^<>\n]*+>", re.IGNORECASE)
_TAG = re.compile(
    r"</?(?:a|b|i|u|em|strong|span|font|img|sub|sup)\b[^<>\n]*+>|\[sound:[^][\n]*+\]", re.IGNORECASE
)
_ENTITY = re.compile(r"&(?:[a-zA-Z]{2,8}|#\d{1,6}|#x[\da-fA-F]{1,5});")


def cards_in(text: str) -> str | None:
    """The fields of each note, parted by tabs. None if the text has no directives."""
    directives, start = {}, 0
    while found := _DIRECTIVE.match(text, start):
        directives[found[1]], start = found[2].strip(" "), found.end()
    if not directives.keys() - {"tags", "deck", "columns"}:
        return None
    named = directives.get("separator", "tab")
    separator = _SEPARATORS.get(named.lower(), named[:1] or "\t")
    its_own = {value for key, value in directives.items() if key.endswith(" column")}
    try:
        return "\n".join(
            "\t".join(
                " ".join(without_html(field).split())
                for number, field in enumerate(row, 1)
                if str(number) not in its_own
            )
            for row in csv.reader(io.StringIO(text[start:]), delimiter=separator)
        )
    except (csv.Error, ValueError):
        raise InputError("It is a damaged Anki export. Export the notes again.") from None


def without_html(text: str) -> str:
    if "<" in text or "[sound:" in text:
        text = _TAG.sub("", _BREAK.sub(" ", text))
    return _ENTITY.sub(lambda entity: html.unescape(entity[0]), text) if "&" in text else text
