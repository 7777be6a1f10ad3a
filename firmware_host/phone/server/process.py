"""What the phones' process runs, so that no phone ever holds the daemon's interpreter."""

import logging
import socket
from contextlib import closing

from firmware_host.phone.messages import ServerState
from firmware_host.phone.priority import Priority
from firmware_host.support.child import BEAT_S, Parent
from firmware_host.support.ink.keeper import AlbumKeeper, InkSpec


def main(listener: socket.socket, parent: Parent, ink: InkSpec | None = None) -> None:
    # aiohttp quotes a malformed request in its log, token and all.
    logging.disable()

    import asyncio

    from firmware_host.phone.server.app import serve
    from firmware_host.phone.server.gate import Limits

    priority = Priority()

    def receive() -> ServerState:
        state: ServerState = parent.receive()
        priority.follow(all_wired=state.all_wired)
        return state

    async def beat() -> None:
        while True:
            parent.beat()
            await asyncio.sleep(BEAT_S)

    async def run() -> None:
        await asyncio.gather(serve(listener, receive, parent.send, Limits(), keeper), beat())

    # Before the first state, so that the saver's thread does not inherit a lowered priority.
    with closing(AlbumKeeper(ink)) as keeper:
        asyncio.run(run())
