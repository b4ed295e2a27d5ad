"""Times the engine, the commands and the pages: `python -m tests.benchmarks [NAME …]`."""

import compileall
import sys

import rungwise
from tests.benchmarks import commands, engine, pages

SUITES = {"engine": engine, "commands": commands, "pages": pages}

compileall.compile_dir(rungwise.__path__[0], quiet=1)
for name in sys.argv[1:] or SUITES:
    for what, figure in SUITES[name].measure():
        print(f"{what:64} {figure}", flush=True)
