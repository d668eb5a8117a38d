"""Adding very large lists of made-up words."""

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
