"""`python -m cudalib`."""

import sys

from cudalib.cli import main

if __name__ == "__main__":
    sys.exit(main())
