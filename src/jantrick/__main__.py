"""The `jantrick` command, also run as `python -m jantrick`."""

import sys
from importlib.util import find_spec

from ._extras import how_to_install


def main() -> int:
    """Runs the command line and gives its exit status."""
    if missing := [name for name in ("typer", "rich") if not find_spec(name)]:
        needs = f"the jantrick command needs {' and '.join(missing)}"
        print(f"Error: {needs}. To use it, {how_to_install('cli')}", file=sys.stderr)
        return 2
    try:
        from ._cli.app import run

        return run(sys.argv[1:])
    except KeyboardInterrupt:  # while the libraries load
        return 130


if __name__ == "__main__":
    sys.exit(main())
