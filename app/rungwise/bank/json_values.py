"""Givens and entries as JSON, for the command line and the store. Numbers travel as strings."""

import re
from collections.abc import Mapping
from typing import Any, TypeVar

from gmpy2 import mpq

from rungwise.engine.language.grammar import read_decimal
from rungwise.engine.language.values import MAX_ROWS, FormulaError, Scope, Value
from rungwise.engine.worksheet import split_field

T = TypeVar("T")

_NUMBER = re.compile(
    r"([-+]?(?:\d{1,99}\.?\d{0,99}|\.\d{1,99})(?:[eE][-+]?\d{1,2})?)(?:/(0*[1-9]\d{0,99}))?",
    re.ASCII,
)


def given_to_json(given: Scope) -> dict[str, str | list[str]]:
    return {
        name: list(map(str, value)) if type(value) is tuple else str(value)
        for name, value in given.items()
    }


def given_from_json(given: Mapping[str, Any]) -> dict[str, Value]:
    values: dict[str, Value] = {}
    for name, written in given.items():
        if not isinstance(written, list):
            values[name] = _number(name, written)
        elif 1 <= len(written) <= MAX_ROWS:
            values[name] = tuple(_number(name, cell) for cell in written)
        else:
            raise FormulaError(f"“{name}” must have from 1 to {MAX_ROWS:,} rows")
    return values


def _number(name: str, written: Any) -> mpq:
    found = _NUMBER.fullmatch(str(written).strip())
    if not found:
        raise FormulaError(f"“{str(written)[:30]}” in “{name}” is not a decimal or a fraction")
    return read_decimal(found[1]) / int(found[2] or 1)


def by_step(by_field: Mapping[str, T]) -> dict[str, T | list[T]]:
    """`dx.1` and `dx.2` gathered into a list under `dx`."""
    gathered: dict[str, Any] = {}
    for field, each in by_field.items():
        name, row = split_field(field)
        if row is None:
            gathered[name] = each
        else:
            gathered.setdefault(name, []).append(each)
    return gathered


def by_field(steps: Mapping[str, T | list[T]]) -> dict[str, T]:
    fields: dict[str, T] = {}
    for name, each in steps.items():
        if isinstance(each, list):
            fields |= {f"{name}.{row}": cell for row, cell in enumerate(each, 1)}
        else:
            fields[name] = each
    return fields
