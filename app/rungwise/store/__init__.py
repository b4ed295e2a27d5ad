"""Tables, transactions and migrations."""

from importlib import import_module

from sqlmodel import SQLModel

SQLModel.metadata.naming_convention = {
    "pk": "pk_%(table_name)s",
    "fk": "fk_%(table_name)s_%(column_0_name)s",
    "uq": "uq_%(table_name)s_%(column_0_N_name)s",
    "ix": "ix_%(table_name)s_%(column_0_N_name)s",
}
# The two sets of tables refer to each other, so neither is whole without the other.
import_module("rungwise.store.tables")
import_module("rungwise.store.class_tables")
