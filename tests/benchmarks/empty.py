"""The least that FastAPI can do, as a yardstick: `python -m tests.benchmarks.empty`."""

import socket

import uvicorn
from fastapi import FastAPI, Response

app = FastAPI()


@app.get("/")
async def nothing():
    return Response()


if __name__ == "__main__":
    listener = socket.create_server(("127.0.0.1", 0))
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    print(listener.getsockname()[1], flush=True)
    uvicorn.Server(uvicorn.Config(app, log_level="warning")).run([listener])
