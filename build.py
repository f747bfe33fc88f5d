#!/usr/bin/env python3
"""Build, serve, test and measure Huit américain. Each command installs what it needs."""

import sys
from pathlib import Path

if __name__ == "__main__":
    if sys.version_info < (3, 11):  # noqa: UP036 - this is what an older Python gets to see.
        sys.exit("build.py: install Python 3.11 or newer (https://www.python.org).")
    sys.path.insert(0, str(Path(__file__).resolve().parent / "py"))

    from tools.commands import main

    sys.exit(main(sys.argv[1:]))
