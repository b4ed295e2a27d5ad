"""`store/rows.py` takes columns by name, which a type checker cannot follow. This does."""

import ast
from pathlib import Path

from sqlalchemy import create_engine
from sqlmodel import SQLModel

import rungwise
from rungwise.store import rows
from rungwise.store.class_tables import Seat
from rungwise.store.tables import table_of
from rungwise.teaching.classes import seats

MODELS = {model.__name__: model for model in SQLModel.__subclasses__()}
BY_NAME = {f"rows.{name}" for name in ("matching", "find", "get", "add", "change", "put", "remove")}


def named_columns():
    for file in Path(rungwise.__path__[0]).rglob("*.py"):
        for call in ast.walk(ast.parse(file.read_text(encoding="utf-8"))):
            if isinstance(call, ast.Call) and ast.unparse(call.func) in BY_NAME:
                model = MODELS.get(ast.unparse(call.args[1]).rpartition(".")[2])
                keys = [
                    key for each in call.args if isinstance(each, ast.Dict) for key in each.keys
                ]
                names = [key.value for key in keys if isinstance(key, ast.Constant)]
                for name in [*names, *(each.arg for each in call.keywords if each.arg)] * bool(
                    model
                ):
                    yield f"{file.name}:{call.lineno}", model, name


def test_every_column_that_the_source_names_exists():
    named = list(named_columns())
    assert len(named) > 100
    assert [each for each in named if each[2] not in table_of(each[1]).c] == []


def test_nobody_owns_no_seat():
    with create_engine("sqlite://").connect() as connection:
        SQLModel.metadata.create_all(connection)
        seat = seats.add(connection, 1, None, name="Ann")
        assert rows.matching(connection, Seat, person=None) == []
        assert rows.change(connection, Seat, {"person": None}, name="Bo") == 0
        assert rows.matching(connection, Seat, person=rows.UNSET) == [seat]
