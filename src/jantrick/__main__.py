"""The `jantrick` command, also run as `python -m jantrick`."""

import sys
import traceback
from contextlib import suppress
from importlib.util import find_spec

from ._extras import how_to_install


def main() -> int:
    """Runs the command line and gives its exit status."""
    try:
        if missing := [name for name in ("typer", "rich") if not find_spec(name)]:
            needs = f"the jantrick command needs {' and '.join(missing)}"
            print(f"Error: {needs}. To use it, {how_to_install('cli')}", file=sys.stderr)
            return 2
        from ._cli import run

        return run(sys.argv[1:])
    except KeyboardInterrupt:  # while the libraries load
        return 130
    except Exception:  # left to Python, a crash would have status 1, which means "no"
        with suppress(OSError):
            traceback.print_exc()
        return 2


if __name__ == "__main__":
    sys.exit(main())
