"""How soon an import refuses a file that is made to fill the memory."""

import base64
import json
import zlib
from collections.abc import Callable, Iterable

from benchmarks.measuring import command_cost, report
from wordstats.common.files import Folders
from wordstats.store.transfer.records import SECTIONS

_HEADING = '{"format":"wordstats","version":1,'


def _with_a_list(parts: Iterable[bytes]) -> str:
    packer = zlib.compressobj(9)
    packed = base64.b64encode(b"".join([*map(packer.compress, parts), packer.flush()])).decode()
    record = {"digest": "0" * 64, "language": None, "names": ["week"], "packed": packed}
    counts = dict.fromkeys(SECTIONS, 0) | {"word_lists": 1}
    return _HEADING + json.dumps({"word_lists": [record], "counts": counts})[1:]


_FILES: dict[str, Callable[[], str]] = {
    "an empty file, for comparison": lambda: "",
    "20,000 nested brackets": lambda: _HEADING + '"players":' + "[" * 20_000 + "]" * 20_000 + "}",
    "100 million brackets": lambda: _HEADING + '"players":' + "[" * 10**8,
    "30 million values in a record": lambda: _HEADING + '"players":[[' + "{}," * 30_000_000,
    "a name of 100 MB": lambda: _HEADING + '"players":[{"name":"' + "x" * 10**8,
    "a packed list of 200 MB": lambda: _HEADING + '"word_lists":[{"packed":"' + "A" * 2 * 10**8,
    "a list that unpacks to one 450 MB line": lambda: _with_a_list([b"a" * 10**6] * 450),
    "a list of one word, 60 million times": lambda: _with_a_list([b"cat\t\t\t\n" * 10**5] * 600),
    "a sorted list that unpacks to 450 MB": lambda: _with_a_list(
        b"%06d\t\t\t%s\n" % (number, b"a" * 990) for number in range(450_000)
    ),
}


def run() -> None:
    path = Folders.from_environment().data / "hostile.json"
    command_cost("players")  # Making the database is no part of a refusal.
    for name, make in _FILES.items():
        size = path.write_text(make())
        time, memory = min(command_cost("import", str(path), status=1) for _ in range(3))
        result = f"{time:.2f} s, {memory / 1e6:.0f} MB"
        report(f"{name} ({size / 1e3:,.0f} kB)", result, "1 s, 200 MB", time < 1 and memory < 200e6)
