"""What the server's features share. Each is a module whose `install` adds to the site."""

import hmac
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import TypeVar

from aiohttp import web

from firmware_host.phone.messages import Bulletin, Report
from firmware_host.phone.server.gate import Limits
from firmware_host.phone.server.json_socket import JsonObject, JsonSocket
from firmware_host.support.ink.keeper import AlbumKeeper

STATIC = Path(__file__).parents[1] / "static"

_Value = TypeVar("_Value")


class PadSocket(JsonSocket):
    # Set from the moment that it asks for a seat.
    key: str | None = None
    seat: int | None = None


class Site:
    def __init__(
        self,
        bulletin: Bulletin,
        report: Callable[[Report], None],
        limits: Limits,
        keeper: AlbumKeeper,
    ) -> None:
        self.app = web.Application()
        self.bulletin = bulletin
        self.report = report
        self.limits = limits
        self.keeper = keeper
        # The pads that are connected and seated, by seat.
        self.pads: dict[int, PadSocket] = {}
        # By a key of the message, such as "press". Only seated pads are heard.
        self.on_message: dict[str, Callable[[int, PadSocket, JsonObject], None]] = {}
        # Each is given the seat and its pad. A pad that reconnects is a new pad.
        self.on_seated: list[Callable[[int, PadSocket], None]] = []
        self.on_unseated: list[Callable[[int, PadSocket], None]] = []
        self.on_bulletin: list[Callable[[Bulletin], None]] = []

    def publish(self, bulletin: Bulletin) -> None:
        self.bulletin = bulletin
        for hear in self.on_bulletin:
            hear(bulletin)

    def is_table(self, token: str) -> bool:
        return same_secret(self.bulletin.table, token)


def behind_secret(by_secret: Mapping[str, _Value], offered: str) -> _Value | None:
    return next((each for known, each in by_secret.items() if same_secret(known, offered)), None)


def same_secret(known: str, offered: str) -> bool:
    """Compares in constant time, so that an answer's speed tells nothing about the secret."""
    return hmac.compare_digest(known.encode(), offered.encode(errors="replace"))
