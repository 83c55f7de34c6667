"""`python -m wowtcg`."""

import sys

from wowtcg.cli.main import main

if __name__ == "__main__":
    sys.exit(main())
