"""The web server alone, on a thread of this process, with one team whose token is "token"."""

import asyncio
import queue
import socket
import threading
from contextlib import contextmanager, suppress

from firmware_host.phone.team_pages import Pages

from firmware_host.phone.messages import Bulletin
from firmware_host.phone.server.app import serve
from firmware_host.phone.server.gate import Limits
from tests.waiting import PATIENCE_S


class Server:
    def __init__(self, listener):
        self.address = listener.getsockname()
        self.origin = "http://{}:{}".format(*self.address)
        self.pages = queue.SimpleQueue()
        self.reports = queue.SimpleQueue()
        self.publish(b"first")

    def publish(self, page):
        self.pages.put(Bulletin("table", Pages({"token": page}, wrong_token=b"wrong")))

    def receive(self):
        if pages := self.pages.get():
            return pages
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
        server.pages.put(None)
        thread.join()
