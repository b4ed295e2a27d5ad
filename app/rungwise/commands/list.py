"""`rungwise list`."""

from json import dumps
from pathlib import Path

from rungwise.commands.banks import sound_bank


def run(json: bool, bank: Path | None) -> int:
    exercises = sound_bank(bank).exercises
    width = max(map(len, exercises), default=0)
    for name, exercise in exercises.items():
        level, title = exercise.file.level, exercise.file.title
        row = {"exercise": name, "level": level, "title": title}
        print(dumps(row) if json else f"L{level}  {name:{width}}  {title}")
    return 0
