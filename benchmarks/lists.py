"""Adding very large lists of made-up words.

EARLIER_PYTHON may name a Python that has release 1.2 installed, to compare with.
"""

import os
from random import Random

from benchmarks.measuring import command_cost, report
from wordstats.common.files import Folders
from wordstats.rules.alphabet import PLAIN


def run() -> None:
    costs, random = [], Random(0)
    for count in (500_000, 5_000_000):
        path = Folders.from_environment().data / f"{count}.txt"
        with path.open("w") as file:
            file.writelines(
                "".join(random.choices(PLAIN.letters, k=9)) + "\n" for _ in range(count)
            )
        costs.append(command_cost("words", "add", str(path), "--name", str(count)))
    (small, small_memory), (large, large_memory) = costs
    result = (
        f"{large:.0f} s and {large_memory / 1e6:,.0f} MB: "
        f"{large / small:.1f}x and {large_memory / small_memory:.1f}x a tenth of them"
    )
    report("adding 5 million words", result, "linear", large < 13 * small)
    if earlier := os.environ.get("EARLIER_PYTHON"):
        adding = "words", "add", str(path), "--name", "large", "--db", f"{path}.db"
        then, memory_then = command_cost(*adding, program=earlier)
        result = (
            f"{large / then:.2f} of its {then:.0f} s, "
            f"and {large_memory / memory_then:.2f} of its {memory_then / 1e6:,.0f} MB"
        )
        is_met = large <= then / 3 and large_memory <= memory_then / 2
        report("against the earlier release", result, "a third, and a half", is_met)
