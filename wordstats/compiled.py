"""Whether to use the parts that are written in C. Each has a twin in Python."""

import os


def c_is_wanted() -> bool:
    return not os.environ.get("WORDSTATS_NO_KERNEL")
