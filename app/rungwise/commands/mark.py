"""`rungwise mark`: JSON Lines in, JSON Lines out, line for line."""

import json
import sys
from collections.abc import Callable, Mapping
from functools import lru_cache
from pathlib import Path
from typing import Annotated, Any, TextIO

from pydantic import BaseModel, Field, ValidationError

from rungwise.bank.exercise import LAST_VARIANT, STORY, Exercise
from rungwise.bank.json_values import by_field, by_step, given_from_json
from rungwise.bank.scaffolds import Scaffold, with_scaffold
from rungwise.commands import CommandError
from rungwise.commands.banks import finder
from rungwise.engine.language.grammar import did_you_mean
from rungwise.engine.language.values import FormulaError
from rungwise.engine.marking.verdicts import Mark
from rungwise.engine.pages.marker import MarkedPage
from rungwise.parts.page_lines import line_as_tex
from rungwise.parts.variant import Variant

MAX_LINE = 1_000_000


class Line(BaseModel):
    exercise: str
    variant: Annotated[int, Field(ge=0, le=LAST_VARIANT)] | None = None
    given: dict[str, Any] | None = None
    scaffold: Scaffold = Scaffold.TABLE
    entries: dict[str, Any]


def run(file: str, bank: Path | None) -> int:
    find, status = finder(bank), 0
    with _open(file) as lines:
        for line in lines:
            if not line.strip():
                continue
            try:
                reply = _mark(find, _read(line))
            except (CommandError, FormulaError) as error:
                reply, status = {"error": str(error)}, 1
            print(json.dumps(reply), flush=file == "-")
    return status


def _open(file: str) -> TextIO:
    try:
        source = sys.stdin.fileno() if file == "-" else file
        return open(source, encoding="utf-8-sig", errors="replace")  # noqa: PTH123
    except OSError as error:
        raise CommandError(f"{file} cannot be read: {error.strerror}") from None


def _read(line: str) -> Line:
    if len(line) > MAX_LINE:
        raise CommandError(f"the line is longer than {MAX_LINE:,} characters")
    try:
        # A bare JSON number keeps its digits as written.
        return Line.model_validate(json.loads(line, parse_float=str, parse_int=str))
    except ValidationError as error:
        first = error.errors()[0]
        if not first["loc"]:
            raise CommandError("the line is not a JSON object") from None
        raise CommandError(f"“{first['loc'][0]}”: {first['msg'].lower()}") from None
    except (ValueError, RecursionError) as error:
        raise CommandError(f"the line is not JSON in UTF-8: {error}") from None


def _mark(find: Callable[[str], Exercise], line: Line) -> dict[str, Any]:
    exercise = find(line.exercise)
    if line.given is not None:
        variant = _with_given(exercise, line.given)
    elif line.variant is not None:
        variant = _drawn(exercise, line.variant)
    else:
        raise CommandError("the line needs “given” or “variant”")
    exercise = with_scaffold(exercise, line.scaffold)
    result = exercise.mark(
        variant, _entries(_with_pages_joined(line.entries, exercise), exercise.fields(variant))
    )
    marks = by_step({field: _as_json(mark) for field, mark in result.marks.items()})
    for name, page in [(name, each.page) for name, each in result.parts.items() if each.page]:
        marks[name] = [
            _line_as_json(page, name, number) for number in range(1, len(page.lines) + 1)
        ]
    remark = {"message": str(result.remark)} if result.remark else {}
    return {"score": round(result.score, 3), "solved": result.solved, "marks": marks, **remark}


@lru_cache(maxsize=1024)
def _drawn(exercise: Exercise, number: int) -> Variant:
    return exercise.draw(number)


def _with_given(exercise: Exercise, written: Mapping[str, Any]) -> Variant:
    given, original = given_from_json(written), exercise.original
    needed = exercise.sheet.worksheet.givens_behind(exercise.sheet.asked)
    for name, value in given.items():
        if name not in original and name != STORY:
            raise CommandError(f"there is no given “{name}”{did_you_mean(name, original)}")
        if (type(value) is tuple) != (type(original.get(name)) is tuple):
            shape = "a single number" if type(value) is tuple else "a list"
            raise CommandError(f"the given “{name}” must be {shape}")
    for name in exercise.file.vary:
        if name in needed and name not in given:
            raise CommandError(f"“given” needs “{name}”")
    return exercise.variant({**original, **given}, {})


def _with_pages_joined(written: Mapping[str, Any], exercise: Exercise) -> dict[str, Any]:
    """A page is one field. Each item of its list is one line, whatever it holds."""
    entries = dict(written)
    for page, _ in exercise.pages:
        if isinstance(lines := entries.get(page.id), list):
            if not all(isinstance(line, str | None) for line in lines):
                raise CommandError(f"each line of “{page.id}” must be a string")
            entries[page.id] = "\n".join((line or " ").replace("\n", " ") for line in lines)
    return entries


def _entries(written: Mapping[str, Any], fields: Mapping[str, Any]) -> dict[str, str]:
    entries = by_field(written)
    for field, text in entries.items():
        if field not in fields:
            raise CommandError(_no_such_field(field, fields))
        if not isinstance(text, str | None):
            raise CommandError(f"the entry for “{field}” must be a string")
    return {field: text or "" for field, text in entries.items()}


def _no_such_field(field: str, fields: Mapping[str, Any]) -> str:
    name, steps = field.partition(".")[0][:100], by_step(fields)
    if name not in steps:
        return f"this exercise does not ask for “{name}”{did_you_mean(name, steps)}"
    if isinstance(steps[name], list):
        return f"“{name}” must be a list of at most {len(steps[name])} entries"
    return f"“{name}” must be a single entry, not a list"


def _as_json(mark: Mark) -> dict[str, Any]:
    details = {"mistake": next(iter(mark.mistakes), ""), "mistakes": mark.mistakes}
    details |= {"message": mark.message, "cause": mark.cause, "read_as": mark.read_as}
    return {"verdict": mark.verdict} | {key: value for key, value in details.items() if value}


def _line_as_json(page: MarkedPage, part: str, number: int) -> dict[str, Any]:
    mark, _, about = page.lines[number - 1]
    cause, step = mark.cause and f"{part}.{mark.cause}", page.step_of(about)
    line = _as_json(mark._replace(cause=cause, read_as=line_as_tex(page.page, number)))
    return line | ({"step": step} if step else {})
