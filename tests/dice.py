"""Seeds `secrets` by the name of the test in hand, so that a site draws the same numbers each time.

Run as a script, this is `rungwise` with the same done to it. The name is kept in a file, since a
server may outlive a test.
"""

import multiprocessing
import os
import secrets
import sys
from collections import defaultdict
from itertools import count
from pathlib import Path
from random import Random

FILE, START = "TEST_NAME_FILE", "TEST_SERVER_START"


class Dice:
    def __init__(self, file, who="", start=("", "")):
        self.file, self.who = file, who
        self.started_in, self.start = start
        self.throws = defaultdict(count)

    def begin(self, test):
        self.file.write_text(test, "utf-8")
        self.throws.clear()

    def throw(self, purpose):
        """Each purpose has its own series, so that one more cookie moves no form key."""
        test = self.file.read_text("utf-8")
        # A server that is started again must not hand out the same cookies again.
        series = test, purpose, self.who, self.start if test == self.started_in else ""
        return Random(repr((series, next(self.throws[series]))))

    def load(self, replace=setattr):
        replace(secrets, "token_bytes", lambda size=None: self.throw(size).randbytes(size or 32))
        replace(secrets, "randbelow", lambda end: self.throw("number").randrange(end))
        replace(secrets, "choice", lambda options: self.throw("choice").choice(options))


def seeded_rungwise():
    """The command, and its environment."""
    test = Path(os.environ[FILE]).read_text("utf-8")
    return [sys.executable, "-P", __file__], os.environ | {START: f"{secrets.token_hex(5)} {test}"}


if __name__ in ("__main__", "__mp_main__"):  # the second is one of the server's workers
    start, _, test = os.environ[START].partition(" ")
    Dice(Path(os.environ[FILE]), multiprocessing.current_process().name, (test, start)).load()

if __name__ == "__main__":
    from rungwise.cli import main

    sys.exit(main())
