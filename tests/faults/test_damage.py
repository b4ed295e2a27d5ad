"""A store that is damaged, full or too old says so, and a server stops when it is told to."""

import os
import shutil
import socket
import sqlite3
import subprocess
import sys
from contextlib import closing

import pytest

from rungwise.cli import main
from rungwise.store.backend import StoreError
from rungwise.store.database import Database
from rungwise.store.sqlite_file import FILE_NAME
from tests import places
from tests.faults.hall import SHEET, browser, wait_until
from tests.server import RUNGWISE, Server
from tests.web.forms import Page


@pytest.fixture
def folder(sqlite_template, tmp_path):
    return shutil.copytree(sqlite_template, tmp_path / "data")


def empty(folder):
    (folder / FILE_NAME).write_bytes(b"")


def spoil_a_page(folder):
    [(page,)] = places.query(folder, "SELECT rootpage FROM sqlite_master WHERE name = 'event'")
    with (folder / FILE_NAME).open("r+b") as file:
        file.seek((page - 1) * 4096)
        file.write(b"\xff" * 4096)


def test_an_emptied_database_is_not_taken_for_a_new_site(folder, capsys):
    empty(folder)
    assert main(["serve", "--port", "0", "--data", str(folder)]) == 2
    assert "restore a backup" in capsys.readouterr().err
    assert (folder / FILE_NAME).read_bytes() == b""


def test_a_damaged_page_is_reported_and_is_no_bare_error(folder):
    spoil_a_page(folder)
    with Server(folder) as server:
        client = browser(server.address)
        wait_until(lambda: client.get("/health").status_code == 503)
        refused = Page.at(client, SHEET).submit(x_mean="1.5")
    assert (refused.status, "Not saved" in refused.text) == (503, True)
    assert refused.fields["x_mean"] == "1.5"


@pytest.mark.parametrize("damage", [empty, spoil_a_page])
def test_a_backup_can_be_restored_over_the_damage(folder, tmp_path, damage):
    backup, data = str(tmp_path / "backup"), ["--data", str(folder)]
    assert main(["backup", backup, *data]) == 0
    damage(folder)
    assert main(["restore", backup, *data]) == 0
    assert places.query(folder, "PRAGMA integrity_check") == [("ok",)]
    assert len(list(folder.glob("damaged-*.sqlite3"))) == 1


@pytest.mark.skipif(sys.platform != "linux", reason="limits another process")
def test_an_upload_larger_than_the_free_space_is_refused_and_checks_go_on(folder):
    import resource

    with Server(folder) as server:
        client = browser(server.address)
        page = Page.at(client, SHEET)
        room = (folder / FILE_NAME).stat().st_size + 6_000_000
        resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, (room, room))
        files = {"file": ("large.csv", "x,y" + "\n1,2" * 1_450_000)}
        reply = client.post("/data", data={"_csrf": page.fields["_csrf"]}, files=files)
        assert (reply.status_code, "no room" in reply.text) == (413, True)
        assert page.submit(x_mean="1.5").verdicts == {"x_mean": "right"}
    assert places.query(folder, "SELECT count(*) FROM chunk") == [(0,)]


def test_an_old_sqlite_is_refused_before_any_address_is_printed(tmp_path, monkeypatch, capsys):
    monkeypatch.setattr(sqlite3, "sqlite_version_info", (3, 34, 1))
    assert main(["serve", "--port", "0", "--data", str(tmp_path)]) == 2
    printed = capsys.readouterr()
    assert (printed.out, "needs 3.35" in printed.err) == ("", True)


@pytest.mark.parametrize(
    ("version", "waits"),
    [((3, 40, 1), True), ((3, 44, 6), False), ((3, 51, 2), True), ((3, 51, 3), False)],
)
def test_writers_take_turns_where_sqlite_needs_it(folder, monkeypatch, version, waits):
    monkeypatch.setattr(sqlite3, "sqlite_version_info", version)
    monkeypatch.setattr("rungwise.store.sqlite_file.WAIT_FOR_LOCK", 0.05)
    with closing(Database(folder)) as one, closing(Database(folder)) as other:
        with one.backend.turn_to_write():  # as between a commit and its checkpoint
            try:
                synced = other.write_now(lambda c: c.exec_driver_sql("PRAGMA fullfsync").scalar())
            except StoreError:
                synced = None
        assert synced == (None if waits else 1)


def test_a_server_stops_quietly_though_a_client_is_stuck(folder, capfd):
    with Server(folder) as server:
        assert browser(server.address).get("/data").status_code == 200  # which starts the jobs
        with socket.create_connection(("127.0.0.1", server.port)) as stuck:
            stuck.sendall(f"POST {SHEET} HTTP/1.1\r\nContent-Length: 9\r\n\r\nx".encode())
            assert browser(server.address).get("/health").status_code == 200
            server.process.terminate()
            server.process.communicate(timeout=60)
            assert stuck.recv(9) in (b"", b"HTTP/1.1 ")
    assert "Traceback" not in capfd.readouterr().err


def test_output_is_utf_8_whatever_the_pipe_expects():
    command = [RUNGWISE, "fit", "-", "--y", "y", "--x", "x"]
    options = {"env": os.environ | {"PYTHONIOENCODING": "cp1252"}, "capture_output": True}
    done = subprocess.run(command, input=b"x,y\n1,9\n2,5\n3,2", check=True, **options)
    assert "−3.5" in done.stdout.decode()
