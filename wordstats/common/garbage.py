"""Pacing the garbage collector."""

import gc


def collect_rarely() -> None:
    """For start-up: importing makes many objects and no garbage, so collecting is wasted time."""
    gc.set_threshold(400_000)


def collect_briefly() -> None:
    """For what then runs on, where one long collection would be a pause that a player feels."""
    gc.freeze()
    gc.set_threshold(5_000)
