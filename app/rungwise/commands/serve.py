"""`rungwise serve`."""

import gc
import socket
from pathlib import Path

import uvicorn
from platformdirs import user_data_path

from rungwise.commands import CommandError
from rungwise.commands.banks import sound_bank
from rungwise.store.database import Database
from rungwise.store.migrations import StoreError
from rungwise.web.app import create_app


def run(host: str, port: int, data: Path | None) -> int:
    bank, listener = sound_bank(None), _listen(host, port)
    folder = (data or user_data_path("rungwise", appauthor=False)).expanduser().resolve()
    try:
        app = create_app(Database(folder), bank)
    except StoreError as error:
        raise CommandError(str(error)) from None
    name = f"[{host}]" if ":" in host else host
    print(f"Rungwise is at http://{name}:{listener.getsockname()[1]}/")
    print(f"Students' work is kept in {folder}", flush=True)
    config = uvicorn.Config(app, log_level="warning", server_header=False, ws="none")
    gc.freeze()  # all that is loaded so far is here to stay, so the collector need not walk it
    uvicorn.Server(config).run([listener])
    return 0


def _listen(host: str, port: int) -> socket.socket:
    """Bound before anything is printed, so that the address is real even for port 0."""
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        listener = socket.create_server((host, port), family=family, backlog=2048)
    except OSError as error:
        cause = (error.strerror or str(error)).partition(" (")[0]
        advice = "choose another with --host or --port"
        raise CommandError(f"cannot listen on {host} port {port}: {cause}; {advice}") from None
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener
