"""One visitor's requests take turns, and connections that go quiet are let go."""

import asyncio
import socket
from contextlib import asynccontextmanager

import pytest
import uvicorn
from starlette.requests import Request
from starlette.responses import PlainTextResponse

from rungwise.web import connections, fairness


class Slow:
    """An app that holds each request until it is released."""

    def __init__(self):
        self.begun, self.release = [], asyncio.Event()

    async def __call__(self, scope, receive, send):
        self.begun.append(await Request(scope, receive).body())
        await self.release.wait()
        await PlainTextResponse("done")(scope, receive, send)


@asynccontextmanager
async def serving(app):
    options = {"http": connections.WatchedConnection, "lifespan": "off", "log_config": None}
    server = uvicorn.Server(uvicorn.Config(fairness.FairShares(app), port=0, **options))
    running = asyncio.create_task(server.serve())
    await until(lambda: server.started)
    yield server
    server.should_exit = True
    await running


async def until(condition):
    async with asyncio.timeout(60):
        while not condition():
            await asyncio.sleep(0.01)


async def send(server, request):
    """It is all there before the server looks, however slow the machine is."""
    line = socket.create_connection(server.servers[0].sockets[0].getsockname())
    line.sendall(request.encode())
    return await asyncio.open_connection(sock=line)


def post(who, body, length=None):
    head = f"POST / HTTP/1.1\r\nHost: here\r\nCookie: zone=UTC; rungwise={who}\r\n"
    return f"{head}Content-Length: {length or len(body)}\r\n\r\n{body}"


def test_a_crowd_of_one_visitors_requests_lets_another_visitor_by(monkeypatch):
    monkeypatch.setattr(fairness, "MOST_WAITING", 5)

    async def trial():
        async with serving(app := Slow()) as server:
            rude = [await send(server, post("rude", "r")) for _ in range(9)]
            await until(lambda: server.server_state.total_requests == 2)
            other = await send(server, post("other", "o"))
            await until(lambda: b"o" in app.begun)
            assert app.begun == [b"r", b"r", b"o"]
            app.release.set()
            return [(await reader.readline()).split()[1] for reader, _ in [*rude, other]]

    assert sorted(asyncio.run(trial())) == [b"200"] * 8 + [b"429"] * 2


def test_work_is_dropped_when_its_client_has_gone_and_nothing_is_logged(caplog):
    async def trial():
        async with serving(app := Slow()) as server:
            tasks = server.server_state.tasks
            links = [await send(server, post("one", body)) for body in "abcd"]
            links.append(await send(server, post("two", "half", length=99)))
            await until(lambda: len(tasks) == 5)
            for _, writer in (links[2], links[4]):
                writer.close()
            await until(lambda: len(tasks) == 3)
            app.release.set()
            await until(lambda: not tasks)
            return app.begun

    assert asyncio.run(trial()) == [b"a", b"b", b"d"]
    assert [each.message for each in caplog.records if each.levelname == "ERROR"] == []


@pytest.mark.parametrize("sent", ["", "GET / HTTP/1.1\r\nHo", post("one", "half", length=99)])
def test_a_silent_connection_is_closed_but_one_that_waits_for_the_server_is_not(sent, monkeypatch):
    monkeypatch.setattr(connections, "PATIENCE", 0.3)

    async def trial():
        async with serving(app := Slow()) as server:
            patient = await send(server, post("two", "whole"))
            silent = await send(server, sent)
            closed = await asyncio.wait_for(silent[0].read(), 60)
            app.release.set()
            return closed, (await patient[0].readline()).split()[1]

    assert asyncio.run(trial()) == (b"", b"200")
