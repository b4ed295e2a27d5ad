"""`rungwise serve`."""

import gc
import socket
import sys
from pathlib import Path

import uvicorn

from rungwise.bank.joining import OwnBank
from rungwise.commands import CommandError
from rungwise.commands.banks import sound_bank
from rungwise.commands.sites import open_database
from rungwise.store.database import utc_now
from rungwise.teaching.instructors import invite_the_first
from rungwise.web.app import create_app
from rungwise.web.reloading import report


def run(host: str, port: int, data: Path | None, bank: Path | None) -> int:
    if bank and not bank.is_dir():
        raise CommandError(f"there is no folder {bank}; `rungwise new` starts one")
    shipped, listener = sound_bank(None), _listen(host, port)
    own = OwnBank(shipped, bank) if bank else None
    served = own.read() if own else shipped
    database = open_database(data, must_exist=False)
    app = create_app(database, served, own=own)
    name = f"[{host}]" if ":" in host else host
    address = f"http://{name}:{listener.getsockname()[1]}"
    print(f"Rungwise is at {address}/\nStudents' work is kept in {database.file.parent}")
    if token := database.write_now(invite_the_first, utc_now()):
        print(f"To become its first instructor, open {address}/invite/{token}")
    sys.stdout.flush()
    if own:
        report(served)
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
