"""Every command, view and GET route, on a school's year and on a tenth of it.

The lists come from the command line and the API's schema, so whatever is added is timed too.
"""

import json
import re
import shlex
import shutil
import sys
import tempfile
import time
from collections.abc import Iterator, Mapping
from contextlib import closing, suppress
from http.client import HTTPConnection
from itertools import pairwise, product
from pathlib import Path
from typing import Any, NamedTuple
from urllib.parse import quote, urlencode

import pexpect
import typer

from benchmarks.crowd.school import server
from benchmarks.made_up_school import TEACHER, WEEKS, build_year, list_name
from benchmarks.measuring import MEASURED_COMMAND, ms, report
from wordstats import Household, Players
from wordstats.cli.app import app
from wordstats.common.files import Folders
from wordstats.household.access import Access, Role
from wordstats.household.actor import OWNER
from wordstats.statistics.views.registry import VIEWS

_LIST = list_name(WEEKS - 1)
_PUPIL = "--player 'pupil 1'"
# What a command needs beyond its name. With several lines, each is timed.
_ARGUMENTS = {
    "": ["--plain"],
    "play": [f"{_PUPIL} --plain"],
    "apples": [f"{_PUPIL} --plain"],
    "hangman": [f"{_PUPIL} --plain"],
    "oxo": ["--new --plain"],
    "spell": [f"{_PUPIL} --plain"],
    "stats": [_PUPIL, "--all-players"],
    "stats versus": [f"'pupil 2' {_PUPIL}"],
    "stats game": [f"1 {_PUPIL}"],
    "stats spelling": [_PUPIL, "--all-players", f"--words '{_LIST}' --group 'class 1'"],
    "report": [f"out.html {_PUPIL}", "out.html --group 'class 1'", "out.html --all-players"],
    "players add": ["newcomer"],
    "players edit": ["'pupil 1' --email one@example.org"],
    "players rename": ["'pupil 1' renamed"],
    "players switch": ["'pupil 1'"],
    "players merge": ["'pupil 1' 'pupil 2' --yes"],
    "players remove": ["'pupil 1' --yes", "'pupil 1' --yes --forever"],
    "groups add": ["red 'pupil 1' 'pupil 2'"],
    "groups take-out": ["'class 1' 'pupil 1'"],
    "groups rename": ["'class 1' oak"],
    "groups move-up": ["'class 1' next"],
    "groups archive": ["'class 1'"],
    "groups bring-back": ["'class 1'"],
    "groups remove": ["'class 1' --yes"],
    "games delete": ["1 --yes"],
    "games move": ["1 --to 'pupil 3'"],
    "undo": ["--list"],
    "links add": ["'pupil 1'"],
    "links address": ["auto"],
    "links revoke": ["1"],
    "words add": ["words.txt --name new", f"words.txt --name '{_LIST}' --replace"],
    "words show": [f"'{_LIST}'"],
    "words week": ["", "'week 1' --group 'class 1'"],
    "words rename": ["'week 1' first"],
    "words remove": ["'week 1'"],
    "words allow": ["yeet"],
    "words block": ["real"],
    "words forget": ["real"],
    "solve": ["pers/latg/sine/ters"],
    "define": ["plaster"],
    "export": ["../export.json --force"],
    "import": ["../export.json", "../export.json --db new.db"],
    "backup": ["../backup.db --force"],
    "restore": ["../backup.db"],
}
_FOR_EVERY_VIEW = [_PUPIL, "--all-players"]
_UNENDING = re.compile(r"^serve$|/live$")
_QUERIES: dict[str, dict[str, Any]] = {
    "/api/define": {"word": "plaster"},
    "/api/paper/worksheets": {"words": _LIST},
    "/api/stats/spelling": {"words": _LIST},
    "/api/tries": {"pupil": 1, "word": "plaster", "work": 1},
    "/api/stats/versus": {"opponent": "pupil 2"},
}
_MARKBOOK = "/api/stats/spelling/xlsx?all_players=1"  # For every week.
_WORST_SHOWN = 8


class Cost(NamedTuple):
    seconds: float
    size: int  # A command's peak memory, or a reply's bytes.
    is_refused: bool
    silence: float = 0  # The longest that a terminal showed nothing new.


def _commands(command: Any, name: str = "") -> Iterator[str]:
    if getattr(command, "invoke_without_command", True):
        yield name
    for child in getattr(command, "commands", ()):
        yield from _commands(command.commands[child], f"{name} {child}".strip())


def _command_lines() -> Iterator[str]:
    views = [f"stats {view}" for view in (*VIEWS, "game")]
    for name in (*_commands(typer.main.get_command(app)), *views):
        if not _UNENDING.search(name):
            usual = _FOR_EVERY_VIEW if name in views else [""]
            yield from (f"{name} {line}".strip() for line in _ARGUMENTS.get(name, usual))


def _command_cost(line: str, db: Path) -> Cost:
    """It writes to a terminal, has no input, and works on a copy of the database."""
    with tempfile.TemporaryDirectory(dir=db.parent) as folder:
        copy = shutil.copy(db, folder)
        Path(folder, "words.txt").write_text("cat\ndog\nbird\n")
        python = shlex.join([sys.executable, "-P", "-c", MEASURED_COMMAND, "--db", str(copy)])
        arguments = ["-c", f"exec {python} {line} < /dev/null"]
        times, output = [time.perf_counter()], b""
        child = pexpect.spawn("sh", arguments, cwd=folder, timeout=600)
        with child, suppress(pexpect.EOF):
            while True:
                output += child.read_nonblocking(65536)
                times.append(time.perf_counter())
    if child.exitstatus not in (0, 1) or b"Traceback" in output:
        raise RuntimeError(f"wordstats {line}: {output.decode()[-2000:]}")
    silence = max(later - earlier for earlier, later in pairwise(times))
    return Cost(times[-1] - times[0], int(output.split()[-2]) * 1024, child.exitstatus > 0, silence)


def _get(port: int, token: str, address: str) -> tuple[int, bytes]:
    with closing(HTTPConnection("127.0.0.1", port)) as connection:
        connection.request("GET", address, headers={"authorization": f"Bearer {token}"})
        reply = connection.getresponse()
        return reply.status, reply.read()


def _addresses(schema: Mapping[str, Any]) -> Iterator[str]:
    """Each as it is; and where it can be, for one class and for the whole school."""
    yield from (f"{_MARKBOOK}&group=1", _MARKBOOK)
    for pattern, methods in schema["paths"].items():
        if "get" not in methods or _UNENDING.search(pattern):
            continue
        takes = {parameter["name"] for parameter in methods["get"].get("parameters", ())}
        for name in VIEWS if pattern.startswith("/api/stats/{name}") else [_LIST]:
            path = re.sub(r"{\w+}", "1", pattern.replace("{name}", quote(name)))
            query = next((q for start, q in _QUERIES.items() if path.startswith(start)), {})
            whose: list[dict[str, Any]] = [{}]
            whose += [{key: 1} for key in ("group", "all_players") if key in takes]
            yield from (f"{path}?{urlencode(query | each)}".rstrip("?") for each in whose)


def _route_costs(db: Path) -> dict[str, Cost]:
    with Household.open(db) as household:
        players, access = Players(household), Access(household, OWNER)
        tokens = {
            "the teacher": access.issue(Role.OWNER, players.named(TEACHER).id),
            "a pupil": access.issue(Role.PLAYER, players.named("pupil 1").id),
        }
    costs = {}
    with server("--db", str(db)) as port:
        schema = json.loads(_get(port, tokens["the teacher"], "/api/openapi.json")[1])
        for address, (who, token) in product(_addresses(schema), tokens.items()):
            start = time.perf_counter()
            status, body = _get(port, token, address)
            if status >= 500:
                raise RuntimeError(f"{address}: {body!r}")
            cost = Cost(time.perf_counter() - start, len(body), status >= 400)
            costs[f"{address}, as {who}"] = cost
    return costs


def _report_worst(what: str, tenth: Mapping[str, Cost], whole: Mapping[str, Cost]) -> None:
    done = [name for name, cost in whole.items() if not cost.is_refused]
    report(what, f"{len(done)} timed, and {len(whole) - len(done)} more were refusals")
    for name in sorted(done, key=lambda name: -whole[name].seconds)[:_WORST_SHOWN]:
        cost = whole[name]
        ratio = cost.seconds / tenth[name].seconds
        report(f"  {name}", f"{ms(cost.seconds)}, {ratio:.1f}x a tenth; {cost.size / 1e6:.2f} MB")


def _report_targets(commands: Mapping[str, Cost], routes: Mapping[str, Cost]) -> None:
    reports = {name: cost for name, cost in routes.items() if "/reports?group" in name}
    pages = {
        name: cost
        for name, cost in routes.items()
        if not re.search(r"all_players|/api/data/(export|backup),", name) and name not in reports
    }
    exports = {name: cost for name, cost in commands.items() if name.startswith("export")}
    for what, costs, field, limit, unit in (
        ("the slowest page for one class", pages, "seconds", 1, "s"),
        ("the largest", pages, "size", 1, "MB"),
        ("a class's reports", reports, "seconds", 2, "s"),
        ("export", exports, "size", 200, "MB"),
        ("the longest silence on a terminal", commands, "silence", 1, "s"),
    ):
        value, name = max((getattr(cost, field), name) for name, cost in costs.items())
        value /= 1e6 if unit == "MB" else 1
        report(what, f"{value:.2f} {unit} ({name})", f"{limit} {unit}", value <= limit)


def measure(tenth: Path, whole: Path) -> None:
    routes = _route_costs(tenth), _route_costs(whole)
    commands: tuple[dict[str, Cost], dict[str, Cost]] = {}, {}
    for line in _command_lines():
        for costs, db in zip(commands, (tenth, whole), strict=True):
            costs[line] = _command_cost(line, db)
    _report_worst("commands", *commands)
    _report_worst("routes", *routes)
    _report_targets(commands[1], routes[1])


def run() -> None:
    databases = [Folders.from_environment().data / str(classes) / "year.db" for classes in (1, 10)]
    for db in databases:
        db.parent.mkdir(parents=True)
        build_year(db, int(db.parent.name))
    measure(*databases)
