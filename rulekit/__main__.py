"""`python -m rulekit` is the `rulekit` command."""

import sys

from rulekit.frontends.cli.main import main

if __name__ == "__main__":
    sys.exit(main())
