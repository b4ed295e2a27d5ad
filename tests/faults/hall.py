"""Students who keep typing whatever befalls the server, and send each entry until it is stored."""

import threading
import time
from itertools import count

import httpx2

from tests import places
from tests.web.forms import Page

SHEET = "/learn/line/fit-four-points"
PATIENCE = 60  # seconds
TYPED = "SELECT text FROM event JOIN attempt ON id = attempt WHERE seed = '{}' ORDER BY seq"


def browser(address, **options):
    options |= {"trust_env": False, "follow_redirects": True, "timeout": PATIENCE}
    # There is no TLS here, and loading the certificates is slow.
    return httpx2.Client(base_url=address, verify=False, **options)


def wait_until(condition):
    deadline = time.monotonic() + PATIENCE
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.01)


class Student(threading.Thread):
    def __init__(self, address, number):
        super().__init__(daemon=True)
        self.client, self.number = browser(address), number
        self.form = Page.at(self.client, f"{SHEET}?variant={number}").fields
        self.acknowledged, self.refusals, self.leaving = [], [], False

    def run(self):
        for serial in count(100):
            while not self.send(str(serial)):
                time.sleep(0.05)
            self.acknowledged.append(str(serial))
            if self.leaving:
                return

    def send(self, text):
        form = {name: value for name, value in self.form.items() if name[0] == "_"}
        form |= {"_key": f"{form['_key']}.{text}", "x_mean": text}
        try:
            reply = self.client.post(SHEET, data=form, headers={"HX-Request": "true"})
        except httpx2.TransportError:
            return False
        if reply.status_code != 200:
            self.refusals.append((reply.status_code, reply.text[:9]))
        return reply.status_code == 200


class Hall:
    def __init__(self, server, place, size=4):
        self.place = place
        self.students = [Student(server.address, number) for number in range(1, size + 1)]
        for student in self.students:
            student.start()
        self.wait_for_more()

    def wait_for_more(self):
        goals = {student: len(student.acknowledged) + 3 for student in self.students}
        wait_until(lambda: all(len(each.acknowledged) >= goal for each, goal in goals.items()))

    def wait_for_refusals(self):
        wait_until(lambda: all(each.refusals for each in self.students))

    def assert_nothing_lost_or_doubled(self):
        self.wait_for_more()
        for student in self.students:
            student.leaving = True
            student.join(PATIENCE)
            assert set(student.refusals) <= {(503, "Not saved")}
            stored = places.query(self.place, TYPED.format(student.number))
            assert [text for (text,) in stored] == student.acknowledged
            assert Page.at(student.client, SHEET).fields["x_mean"] == student.acknowledged[-1]
