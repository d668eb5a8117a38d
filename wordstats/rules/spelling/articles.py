"""The article that a list shows with a word, which a pupil may write or leave out."""

import re

_GERMAN = {"r": "der", "e": "die", "s": "das"}
_AFTER = re.compile(r", (der|die|das)")  # As in "Tisch, der".
_OPTIONAL = re.compile(r"(\w+)\((\w+)\)")  # As in "un(e)".


def articles_of(word: str, shown: str) -> list[str]:
    """Each as it goes before the word: "la " of "la fenêtre", and "s'" of "(s')habiller"."""
    parts = re.fullmatch(rf"(?i)(.*?)\b{re.escape(word)}\b(.*)", shown.replace("|", ""))
    if not parts:
        return []
    before, after = parts.groups()
    if last := _AFTER.fullmatch(after):
        before = last[1]
    choices = re.sub("[()]", "", _OPTIONAL.sub(r"\1/\1\2", before)).split("/")
    if after.startswith(("(", "/")):  # In "un(e) ami(e)", the second is for the other form.
        del choices[1:]
    articles = [_GERMAN.get(each, each) for each in map(str.strip, choices) if each]
    return [each if each.endswith("'") else f"{each} " for each in articles]
