"""Rows by the values of their columns, for whatever is too seldom done to need a statement."""

from collections.abc import Mapping
from typing import Any, TypeVar

from sqlalchemy import (
    ColumnElement,
    Connection,
    Select,
    delete,
    false,
    insert,
    null,
    select,
    update,
)
from sqlalchemy.orm import class_mapper
from sqlmodel import SQLModel

from rungwise.store.tables import table_of

M = TypeVar("M", bound=SQLModel)

UNSET = null()  # asks for the rows in which a column is empty


def _where(model: type[SQLModel], equal: Mapping[str, Any]) -> list[ColumnElement[bool]]:
    """None equals nothing, or a visitor who is nobody yet would own every unclaimed seat."""
    columns = table_of(model).c
    return [false() if value is None else columns[name] == value for name, value in equal.items()]


class MissingError(LookupError):
    """There is no such row, or none that is this person's to see."""


def fetch(connection: Connection, model: type[M], whole_rows: Select[Any]) -> list[M]:
    """As the ORM loads them, since a model's own constructor is slower than the query."""
    blank, found = class_mapper(model).class_manager.new_instance, []
    for row in connection.execute(whole_rows).mappings():
        found.append(each := blank())
        vars(each).update(row)
    return found


def matching(connection: Connection, model: type[M], *where: Any, **equal: Any) -> list[M]:
    """In the order of their keys."""
    table = table_of(model)
    found = select(table).where(*where, *_where(model, equal)).order_by(*table.primary_key)
    return fetch(connection, model, found)


def find(connection: Connection, model: type[M], **equal: Any) -> M | None:
    return next(iter(matching(connection, model, **equal)), None)


def get(connection: Connection, model: type[M], **equal: Any) -> M:
    if found := find(connection, model, **equal):
        return found
    raise MissingError


def add(connection: Connection, model: type[M], **values: Any) -> M:
    table = table_of(model)
    return model(**connection.execute(insert(table).returning(table), values).mappings().one())


def change(
    connection: Connection, model: type[SQLModel], equal: Mapping[str, Any], **values: Any
) -> int:
    """Returns how many rows there were to change."""
    changing = update(table_of(model)).where(*_where(model, equal)).values(values)
    return connection.execute(changing).rowcount


def put(
    connection: Connection, model: type[SQLModel], key: Mapping[str, Any], **values: Any
) -> None:
    if not change(connection, model, key, **values):
        add(connection, model, **key, **values)


def remove(connection: Connection, model: type[SQLModel], *where: Any, **equal: Any) -> int:
    return connection.execute(delete(table_of(model)).where(*where, *_where(model, equal))).rowcount
