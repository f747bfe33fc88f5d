"""`python3 -m huit`: the same as the `huit` command."""

import sys

from huit.cli.main import main

if __name__ == "__main__":
    sys.exit(main())
