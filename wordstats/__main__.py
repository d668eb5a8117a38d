"""The `wordstats` command, and `python -m wordstats`."""

import gc
import io
import sys

from wordstats.common import garbage


def main() -> None:
    garbage.collect_rarely()
    if sys.platform == "win32":
        from wordstats.cli.windows_streams import prepare_streams

        prepare_streams()
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")
    try:
        from wordstats.cli.app import app

        # On Windows it would turn a ? or * in someone's text into the names of files.
        app(prog_name="wordstats", windows_expand_args=False)
    except KeyboardInterrupt:
        sys.exit(130)
    finally:
        gc.freeze()  # Nor is there any point in a last collection on the way out.


if __name__ == "__main__":
    main()
