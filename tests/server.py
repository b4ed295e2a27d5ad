"""A real `rungwise serve`, on a free port of this machine."""

import re
import subprocess
import sys
from pathlib import Path

RUNGWISE = str(Path(sys.executable).with_name("rungwise"))


class Server:
    def __init__(self, data):
        self.data, self.port = data, 0
        self.start()

    def start(self):
        command = [RUNGWISE, "serve", "--port", str(self.port), "--data", str(self.data)]
        self.process = subprocess.Popen(command, stdout=subprocess.PIPE, text=True)
        self.greeting = self.process.stdout.readline() + self.process.stdout.readline()
        self.address, port = re.search(r"(http://127\.0\.0\.1:(\d+))", self.greeting).groups()
        self.port = int(port)

    def invitation(self):
        """The link that is printed while there is no instructor."""
        return self.process.stdout.readline().split()[-1]

    def kill(self):
        self.process.kill()
        self.process.communicate()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.process.terminate()
        self.process.communicate()
