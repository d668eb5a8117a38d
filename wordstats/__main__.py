"""The `wordstats` command, and `python -m wordstats`."""

import gc
import io
import sys

from wordstats import garbage


def main() -> None:
    garbage.collect_rarely()
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")
    try:
        from wordstats.cli.app import app

        app(prog_name="wordstats")
    except KeyboardInterrupt:
        sys.exit(130)
    finally:
        gc.freeze()  # Nor is there any point in a last collection on the way out.


if __name__ == "__main__":
    main()
