"""A real server with little memory and little time, and ways to lean on it."""

import http.client
import resource
import subprocess
import sys
from contextlib import closing

from rungwise.store import rows
from rungwise.store.database import Database, utc_now
from tests import places
from tests.faults.hall import browser
from tests.helpers import HEAD
from tests.server import RUNGWISE
from tests.web.forms import Page
from tests.web.school import FOUR, School, Someone

MEMORY = 10**9
SECONDS = 60  # of processor time, for all of a process's trials together
PATIENCE = 180  # by the clock, on which slow jobs give way to whatever else is running


def cap(process):
    """Whatever it starts later inherits this."""
    resource.prlimit(process, resource.RLIMIT_DATA, (MEMORY, MEMORY))
    resource.prlimit(process, resource.RLIMIT_CPU, (SECONDS, SECONDS))


class Capped:
    """Each method returns what the user is told."""

    def __init__(self, server, place):
        cap(server.process.pid)
        self.server, self.place, self.client = server, place, browser(server.address)
        self.client.timeout = PATIENCE
        self.school = School(self.client, invitation=server.invitation())
        self.teacher, self.ada = self.school.teacher, self.school.student()
        self.assignment = self.school.assign().path
        self.editor = self.teacher.send("/teach/drafts").path

    def type_in(self, text, field="x_mean", exercise=FOUR):
        return (
            Someone(self.client)
            .send(f"/learn/{exercise}", _do="show:solution", **{field: text})
            .text
        )

    def prove(self, line):
        return self.type_in(line, "proof.1", "line/mean-point")

    def announce(self, address, length):
        """Only the headers are sent, so a refusal cannot have waited for the body."""
        with closing(
            http.client.HTTPConnection("127.0.0.1", self.server.port, timeout=PATIENCE)
        ) as line:
            cookie = f"rungwise={self.teacher.cookies['rungwise']}"
            kind = "multipart/form-data; boundary=b"
            line.request(
                "POST",
                address,
                b"",
                {"Content-Length": length, "Cookie": cookie, "Content-Type": kind},
            )
            return line.getresponse().read().decode()

    def fit(self, content, query="y=y&x=x"):
        form = {"data": {"_csrf": self.ada.csrf}, "files": {"file": ("data", content)}}
        address = self.ada.post("/data", follow_redirects=False, **form).headers["location"]
        return self.ada.at(f"{address}?{query}").text

    def assign(self, **changes):
        ticked = {f"exercise:{FOUR}": "on", "title": "Another"}
        return self.school.page("/new-assignment").submit(ticked | changes).text

    def draft(self, body):
        page = self.teacher.send(self.editor, seen=0, text=HEAD + body)
        return " ".join(page.texts("#problems")) or page.text

    def formula(self, text):
        return self.draft(f"steps:\n  z: {text}\nask: [z]")

    def command(self, *arguments, given="", program=RUNGWISE):
        options = {"input": given, "capture_output": True, "text": True, "timeout": PATIENCE}
        done = subprocess.run(
            [program, *arguments], preexec_fn=lambda: cap(0), check=False, **options
        )
        return done.stdout + done.stderr

    def python(self, code):
        return self.command("-c", code, program=sys.executable)

    def once_there_are(self, count, model, row, act):
        """With that many more rows, which are then taken away again."""
        table = model.__name__.lower()
        [(last,)] = places.query(self.place, f"SELECT max(rowid) FROM {table}")
        with closing(Database(self.place)) as database:
            database.write_now(
                lambda found: [rows.add(found, model, **row(n)) for n in range(count)]
            )
        said = act()
        places.query(self.place, f"DELETE FROM {table} WHERE rowid > {last or 0}")
        return said.text if isinstance(said, Page) else said

    def once_spent(self, rate, who, count, act):
        with closing(Database(self.place)) as database:
            database.write_now(
                lambda found: [rate.note(found, who, utc_now()) for _ in range(count)]
            )
        page = act()
        places.query(self.place, "DELETE FROM tally")
        return f"{page.status} {page.text}"
