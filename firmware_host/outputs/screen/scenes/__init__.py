"""Picks the drawing for any scene. The scenes that belong to no game are in this folder."""

from collections.abc import Callable
from functools import cache
from typing import Any

from firmware_host.engine.view.scenes import (
    CodeScene,
    FailureScene,
    IdleScene,
    JoinScene,
    LiveTestScene,
    MenuScene,
    NewCodeScene,
    NoticeScene,
    PairingScene,
    PodiumScene,
    ProblemScene,
    RulesScene,
)
from firmware_host.engine.view.view import Scene
from firmware_host.outputs.screen.paint.canvas import Canvas
from firmware_host.outputs.screen.parts.drawing import DRAWING_PART
from firmware_host.outputs.screen.parts.prompts import prompts
from firmware_host.outputs.screen.scenes import (
    attract,
    code,
    idle,
    joining,
    live_test,
    menu,
    notices,
    pairing,
    podium,
    rules,
)
from firmware_host.support.catalogue import Catalogue

_Drawers = dict[type[Scene], Callable[[Canvas, Any], None]]

_SHARED: _Drawers = {
    IdleScene: idle.draw,
    MenuScene: menu.draw,
    JoinScene: joining.draw,
    CodeScene: code.draw,
    NewCodeScene: code.draw_new,
    PairingScene: pairing.draw,
    RulesScene: rules.draw,
    PodiumScene: podium.draw,
    LiveTestScene: live_test.draw,
    NoticeScene: notices.draw_notice,
    FailureScene: notices.draw_failure,
    ProblemScene: notices.draw_problem,
    notices.UndrawableScene: notices.draw_undrawable,
}


@cache
def drawers(catalogue: Catalogue) -> _Drawers:
    """The function that draws each kind of scene."""
    games = catalogue.parts(DRAWING_PART).values()
    return _SHARED | {kind: draw for game in games for kind, draw in game.scenes.items()}


def draw(canvas: Canvas) -> None:
    scene = canvas.view.scene
    if isinstance(scene, IdleScene) and scene.show:
        attract.draw(canvas, scene.show, _draw_scene)
    else:
        _draw_scene(canvas)
        prompts(canvas)


def _draw_scene(canvas: Canvas) -> None:
    drawers(canvas.catalogue)[type(canvas.view.scene)](canvas, canvas.view.scene)
