"""The gradebook of 3,000 students who have each worked at 30 assignments."""

from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

from rungwise.store.database import Database
from tests.benchmarks.pages import visitor
from tests.benchmarks.timing import typical
from tests.benchmarks.university import furnish
from tests.server import Server

STUDENTS = 3000


def large_class(connection):
    """Events are not copied, since a grade reads those of late work alone."""
    copied = ["attempt", "written"]
    furnish(connection, STUDENTS, STUDENTS, each_week=1, weeks_to_come=0, copied=copied)


def measure():
    with TemporaryDirectory() as folder:
        with closing(Database(Path(folder))) as database:
            database.write_now(large_class)
        with Server(Path(folder)) as server, visitor(server, "Teacher") as teacher:
            for what, end in [("the gradebook", ""), ("the same as CSV", "/excel.csv")]:
                address = f"/teach/classes/1/gradebook{end}"
                teacher.get(address).raise_for_status()
                yield f"{what}, 3,000 by 30", typical(teacher.get, [(address,)] * 5)
