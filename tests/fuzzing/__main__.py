"""Fuzzes one parser: `python -m tests.fuzzing TARGET [libFuzzer options]`. It needs atheris.

The corpus, and any input that fails, are kept under `rungwise-fuzzing` in the temporary folder.
"""

import sys
import tempfile
from pathlib import Path

import atheris

with atheris.instrument_imports(include=["rungwise"]):
    from tests.fuzzing.inputs import TARGETS, WORDS

if len(sys.argv) < 2 or sys.argv[1] not in TARGETS:
    sys.exit(f"usage: python -m tests.fuzzing {'|'.join(TARGETS)} [libFuzzer options]")
program, name, *options = sys.argv
run, seeds = TARGETS[name]
home = Path(tempfile.gettempdir(), "rungwise-fuzzing", name)
corpus, words = home / "corpus", home / "words"
corpus.mkdir(parents=True, exist_ok=True)
for number, seed in enumerate(seeds):
    (corpus / f"seed-{number}").write_bytes(seed)
escaped = ["".join(f"\\x{byte:02x}" for byte in word.encode()) for word in WORDS]
words.write_text("".join(f'"{word}"\n' for word in escaped))
defaults = [f"-dict={words}", f"-artifact_prefix={home}/", "-timeout=10"]
atheris.Setup([program, *defaults, *options, str(corpus)], run)
atheris.Fuzz()
