"""How the command line asks about a list's or a register's file, and reports on its reading."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, Annotated

from wordstats.cli.options import option, switch
from wordstats.cli.wording import flag, with_flags
from wordstats.common.errors import InputError
from wordstats.common.text import listed, shown

if TYPE_CHECKING:
    from wordstats.lexicon.reading.account import Doubt, Reading, Role

Columns = Annotated[
    str | None, option("--columns", "ROLES", "What each column holds, with commas between.")
]
Encoding = Annotated[str | None, option("--encoding", "NAME", "Such as cp1250.")]
Accept = Annotated[bool, switch("--accept", "Take the file as it was read, despite any doubt.")]


def roles_in(typed: str | None, allowed: "Sequence[Role]") -> "list[Role]":
    names = [name.strip().lower() or "unused" for name in typed.split(",")] if typed else []
    roles = {role.value: role for role in allowed}
    if unknown := [name for name in names if name not in roles]:
        raise InputError(
            f"A column cannot hold '{shown(unknown[0])}'. Choose from {listed(allowed)}."
        )
    return [roles[name] for name in names]


def account_lines(reading: "Reading") -> list[str]:
    lines = []
    for why, count in reading.left_out_counts.most_common():
        examples = [f"'{text}'" for text in reading.left_out[why]]
        examples += ["..."] * (count > len(examples))
        lines.append(f"  Left out {count:,} ({why}): {', '.join(examples)}")
    lines += map(with_flags, reading.notes)
    if guessed := reading.encoding:
        lines.append(
            f"It was read as {guessed.name}, which gives '{guessed.sample}'. "
            f"To change that: {flag('encoding')}."
        )
    return lines + [f"Check this. {_with_options(doubt)}" for doubt in reading.doubts]


def stop_if_in_doubt(reading: "Reading") -> None:
    if reading.doubts:
        doubts = " ".join(map(_with_options, reading.doubts))
        way_out = "To see how it reads, add --preview. If no flag puts it right, correct the file."
        raise InputError(f"Nothing was stored. {doubts} {way_out}")


def _with_options(doubt: "Doubt") -> str:
    return f"{doubt.text} Add {listed([*map(flag, doubt.options), flag('accept')], 'or')}."
