"""A phone as paper: takes its ink, passes it to the screen, and gives the drawings back."""

import asyncio
import json
from collections.abc import AsyncIterator
from dataclasses import dataclass

from aiohttp import web

from firmware_host.engine.view.text import phrase
from firmware_host.phone.messages import ServerState
from firmware_host.phone.server.json_socket import JsonObject, JsonSocket
from firmware_host.phone.server.site import Site
from firmware_host.support.i18n import say
from firmware_host.support.ink.album import MOST_POINTS, SIDE, Extent, InkSheet, Pen, SheetKey

# A phone's ink is sent at once. These pace the rest: the mouse's ink, catching up and saving.
_BUSY_S = 0.01
_CALM_S = 0.5

_WORDING = {
    "clear": phrase("Clear"),
    "spent": phrase("You have no strokes left"),
    "full": phrase("The sheet is full"),
    "drawings": phrase("Drawings"),
    "save": phrase("Save"),
    "back": phrase("Back"),
    "previous": phrase("Previous"),
    "next": phrase("Next"),
}
_REFUSED = json.dumps(
    {
        "error": f'Refused. "ink" is [x, y, x, y...], whole numbers from 0 to {SIDE}, for an open '
        f"sheet of at most {MOST_POINTS} points. The game may also limit the strokes."
    }
)


def install(site: Site) -> None:
    sheets = _Sheets(site)
    for word in ("ink", "lift", "clear", "drawing"):
        site.on_message[word] = sheets.hear
    site.on_seated.append(sheets.welcome)
    site.on_unseated.append(sheets.forget)
    site.on_state.append(sheets.follow)
    site.app.cleanup_ctx.append(sheets.keeping_up)


@dataclass
class _Drawer:
    pen: Pen
    # What it was last told. A pad with no sheet and no drawings to see is told nothing.
    told: object = None


class _Sheets:
    def __init__(self, site: Site) -> None:
        self._site = site
        self._album, self._mirror = site.keeper.album, site.keeper.mirror
        self._drawers: dict[JsonSocket, _Drawer] = {}
        # The drawings on offer now, and each as a message, made once however many phones ask.
        self._gallery: list[tuple[SheetKey, InkSheet]] = []
        self._messages: dict[tuple[InkSheet, Extent], str] = {}

    def welcome(self, seat: int, pad: JsonSocket) -> None:
        self._drawers[pad] = _Drawer(Pen(self._album, seat, "phone"))
        self._tell(pad)

    def forget(self, _seat: int, pad: JsonSocket) -> None:
        self._drawers.pop(pad).pen.lift()

    def follow(self, state: ServerState) -> None:
        self._album.follow(state.easel, state.guest_generation, state.names)
        self._save()
        self._update_gallery()
        for pad in self._drawers:
            self._tell(pad)

    def hear(self, _seat: int, pad: JsonSocket, message: JsonObject) -> None:
        pen, taken = self._drawers[pad].pen, True
        if "ink" in message:
            taken = isinstance(message["ink"], list) and pen.move(message["ink"])
        elif "clear" in message:
            taken = pen.clear()
        elif "drawing" in message:
            self._send_drawing(pad, message["drawing"])
        if "lift" in message:
            pen.lift()
        if not taken:
            pad.send(_REFUSED)
        elif self._mirror:
            self._mirror.send()

    async def keeping_up(self, _: web.Application) -> AsyncIterator[None]:
        task = asyncio.create_task(self._keep_up())
        yield
        task.cancel()

    async def _keep_up(self) -> None:
        """Trades ink with the screen. It polls, since Windows' loop cannot watch a socket."""
        mirror = self._mirror
        while True:
            before = {sheet: len(sheet.ink) for sheet in self._album.sheets.values()}
            if received := mirror and mirror.receive():
                self._update_gallery()
                for pad, drawer in self._drawers.items():
                    sheet = self._sheet_of(drawer)
                    # After a restart, the screen gives back what the phone had drawn.
                    self._tell(
                        pad, again=sheet.hand == "phone" and len(sheet.ink) != before.get(sheet)
                    )
            self._save()
            await asyncio.sleep(_BUSY_S if (mirror and mirror.send()) or received else _CALM_S)

    def _save(self) -> None:
        self._site.keeper.tend(self._site.report)

    def _update_gallery(self) -> None:
        gallery = self._album.gallery() if self._site.state.between_games else []
        if gallery != self._gallery:
            self._gallery, self._messages = gallery, {}

    def _sheet_of(self, drawer: _Drawer) -> InkSheet:
        key = self._album.key_of(drawer.pen.seat)
        return (key and self._album.sheets.get(key)) or InkSheet()

    def _tell(self, pad: JsonSocket, *, again: bool = False) -> None:
        """Sends a pad its sheet and the gallery, if either has changed other than by its ink."""
        drawer, album, state = self._drawers[pad], self._album, self._site.state
        easel, key = album.easel, album.key_of(drawer.pen.seat)
        sheet = self._sheet_of(drawer)
        is_open = bool(easel and key and key.seat in easel.open and sheet.hand != "screen")
        count = len(gallery := self._gallery)
        news = (key, is_open, count, gallery[-1:], state.language) if key or count else None
        if news == drawer.told and not again:
            return
        drawer.told, paper = news, None
        if easel and key:
            paper = {
                "open": is_open,
                "note": say(easel.note, state.language),
                "shows_ink": easel.shows_ink,
                "strokes": list(sheet.strokes()) if easel.shows_ink else [],
                "made": sheet.stroke_count,
                "most_strokes": easel.most_strokes,
                "points": len(sheet.ink) // 2,
                "most": MOST_POINTS,
            }
        labels = {name: say(text, state.language) for name, text in _WORDING.items()}
        # The gallery opens at the first drawing of the latest game.
        games = [each.game for each, _ in gallery]
        first = games.index(games[-1]) if games else 0
        pad.send({"paper": paper, "drawings": count, "first": first, "labels": labels})

    def _send_drawing(self, pad: JsonSocket, index: object) -> None:
        if type(index) is not int or not 0 <= index < len(self._gallery):
            pad.send({"error": "There is no such drawing. They are offered between games."})
            return
        _, sheet = self._gallery[index]
        if (version := (sheet, sheet.extent)) not in self._messages:
            drawing = {"words": sheet.words, "name": sheet.name, "strokes": list(sheet.strokes())}
            self._messages[version] = json.dumps({"drawing": drawing, "index": index})
        pad.send(self._messages[version])
