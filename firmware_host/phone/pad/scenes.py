"""The panel for any scene: a game's own, or one for the menus, the lobby and the podium."""

from functools import cache

from firmware_host.engine.view.scenes import (
    IdleScene,
    JoinScene,
    MenuScene,
    NoticeScene,
    PodiumScene,
)
from firmware_host.engine.view.text import phrase
from firmware_host.engine.view.view import Seat, View
from firmware_host.phone.pad.panel import WATCHING, Panel, Panels, Ruling, Tile, plain_panel
from firmware_host.support.catalogue import Catalogue, Part

_LOOK_UP = phrase("Look at the big screen")


def panel_for(view: View, seat: Seat, catalogue: Catalogue) -> Panel:
    kind = type(view.scene)
    if make := _SHARED.get(kind) or _games_panels(catalogue).get(kind):
        return make(view, view.scene, seat)
    return plain_panel(view, seat, _LOOK_UP)


def link_panel(view: View, seat: Seat, catalogue: Catalogue) -> Panel:
    """The panel for a wired team's link: the game's news and its paper, with no buttons."""
    if type(view.scene) not in _games_panels(catalogue):
        return Panel(call=phrase("Keep this page open"))
    panel = panel_for(view, seat, catalogue)
    return Panel("paper" if panel.layout == "paper" else "list", panel.call)


@cache
def _games_panels(catalogue: Catalogue) -> Panels:
    games = catalogue.parts(Part[Panels]("pad")).values()
    return {scene: make for panels in games for scene, make in panels.items()}


def _idle(_view: View, scene: IdleScene, _seat: Seat) -> Panel:
    if scene.kept:
        return Panel(call=phrase("Your game of {game} is waiting", game=scene.kept))
    return Panel(call=phrase("Ready when you are"))


def _menu(_view: View, scene: MenuScene, _seat: Seat) -> Panel:
    return Panel(call=scene.title)


def _lobby(view: View, scene: JoinScene, seat: Seat) -> Panel:
    if scene.turn not in (None, seat.number) and not view.seat(scene.turn).bot:
        return Panel(call=phrase("{name} is picking", name=view.seat(scene.turn).name))
    if scene.page != "lobby" and seat.number in (scene.turn, view.stand_in):
        return Panel(call=scene.call)
    call = phrase("{option}: {value}", option=scene.title, value=scene.note or scene.call)
    if seat.number in scene.joined:
        return Panel(call=call, ruling=Ruling("good", phrase("You are in!")))
    return Panel(call=call)


def _podium(_view: View, scene: PodiumScene, seat: Seat) -> Panel:
    scores, over = dict(scene.standings), phrase("The game is over")
    if seat.number in scene.winners:
        return Panel(call=over, ruling=Ruling("good", phrase("You win!")), rank=1)
    if seat.number in scores:
        ahead = [s for s in scores if s in scene.winners or scores[s] > scores[seat.number]]
        return Panel(call=over, rank=len(ahead) + 1)
    if seat.signal == "joined":
        return Panel(call=over, ruling=Ruling("good", phrase("You are in the next game")))
    return Panel(call=over)


def _notice(view: View, scene: NoticeScene, seat: Seat) -> Panel:
    if seat.signal == "absent":
        return WATCHING
    tiles = tuple(Tile(pot, choice) for pot, choice in enumerate(scene.choices, 1))
    return plain_panel(view, seat, scene.message or scene.title, tiles, phrase("Buzz!"))


_SHARED: Panels = {
    IdleScene: _idle,
    MenuScene: _menu,
    JoinScene: _lobby,
    PodiumScene: _podium,
    NoticeScene: _notice,
}
