"""Closing connections that have fallen silent, which uvicorn does only between requests."""

import asyncio

from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol

PATIENCE = 30.0  # seconds
_LOOKS = 3  # in that time


class WatchedConnection(HttpToolsProtocol):
    """A connection that is dropped if its client stalls. Trickled headers count as stalling."""

    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        super().connection_made(transport)
        self._idle_looks, self._unsent = 0, 0
        self._watch = self.loop.call_later(PATIENCE / _LOOKS, self._look)

    def connection_lost(self, exc: Exception | None) -> None:
        self._watch.cancel()
        super().connection_lost(exc)

    def on_headers_complete(self) -> None:
        self._idle_looks = 0
        super().on_headers_complete()

    def on_body(self, body: bytes) -> None:
        self._idle_looks = 0
        super().on_body(body)

    def _look(self) -> None:
        self._idle_looks = self._idle_looks + 1 if self._waits_for_the_client() else 0
        if self._idle_looks > _LOOKS:
            self.transport.abort()
        else:
            self._watch = self.loop.call_later(PATIENCE / _LOOKS, self._look)

    def _waits_for_the_client(self) -> bool:
        before, self._unsent = self._unsent, self.transport.get_write_buffer_size()
        if self._unsent:
            return self._unsent == before
        if self.cycle is None or self.cycle.response_complete:
            return True
        return self.cycle.more_body and not self.flow.read_paused
