#!/usr/bin/env python3
"""Builds, plays, tests or measures Chicken Foot. See `python3 build.py --help`."""

import sys

if __name__ == "__main__":
    if sys.version_info < (3, 11):  # noqa: UP036 (this file has to run on an old Python to say so)
        sys.exit("Chicken Foot needs Python 3.11 or later. This is " + sys.version.split()[0] + ".")

    from tools.commands import main

    sys.exit(main())
