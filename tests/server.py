"""A real `rungwise serve`, on a free port of this machine."""

import os
import re
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path

from tests.dice import FILE, seeded_rungwise
from tests.places import options_for

RUNGWISE = str(Path(sys.executable).with_name("rungwise"))


class Server:
    def __init__(self, place, *options):
        self.options, self.port = [*options_for(place), *options], 0
        self.start()

    def start(self):
        is_a_test = FILE in os.environ  # and not a benchmark
        program, settings = seeded_rungwise() if is_a_test else ([RUNGWISE], None)
        command = [*program, "serve", "--port", str(self.port), *self.options]
        self.process = subprocess.Popen(command, stdout=subprocess.PIPE, text=True, env=settings)
        self.greeting = self.process.stdout.readline() + self.process.stdout.readline()
        self.address, port = re.search(r"(http://127\.0\.0\.1:(\d+))", self.greeting).groups()
        self.port = int(port)

    def invitation(self):
        """The link that is printed while there is no instructor."""
        return self.process.stdout.readline().split()[-1]

    @contextmanager
    def disk_full(self):
        """No write to any file succeeds. On Linux."""
        import resource

        before = resource.prlimit(self.process.pid, resource.RLIMIT_FSIZE)
        resource.prlimit(self.process.pid, resource.RLIMIT_FSIZE, (0, before[1]))
        yield
        resource.prlimit(self.process.pid, resource.RLIMIT_FSIZE, before)

    @contextmanager
    def down(self):
        self.kill()
        yield
        self.start()

    def kill(self):
        self.process.kill()
        self.process.communicate()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        if self.process.poll() is None:
            self.process.terminate()
            self.process.communicate()
