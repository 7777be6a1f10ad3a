"""The web server alone, on a thread of this process, with one team whose token is "token"."""

import asyncio
import queue
import socket
import threading
from contextlib import contextmanager, suppress

from firmware_host.phone.messages import ServerState
from firmware_host.phone.server.app import serve
from firmware_host.phone.server.gate import Limits
from tests.waiting import PATIENCE_S


class Server:
    def __init__(self, listener):
        self.address = listener.getsockname()
        self.origin = "http://{}:{}".format(*self.address)
        self.states = queue.SimpleQueue()
        self.reports = queue.SimpleQueue()
        self.publish(ServerState("table", {"token": 1}))

    def publish(self, state):
        self.states.put(state)

    def receive(self):
        if state := self.states.get():
            return state
        raise EOFError

    def connect(self):
        return socket.create_connection(self.address, PATIENCE_S)


@contextmanager
def serving(**limits):
    def run():
        with suppress(EOFError):
            asyncio.run(
                serve(
                    listener,
                    server.receive,
                    server.reports.put,
                    Limits(**{"lifetime_s": 600, **limits}),
                )
            )

    listener = socket.create_server(("127.0.0.1", 0))
    server = Server(listener)
    thread = threading.Thread(target=run)
    thread.start()
    try:
        yield server
    finally:
        server.publish(None)
        thread.join()
