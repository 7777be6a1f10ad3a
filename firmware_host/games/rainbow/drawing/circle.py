"""The circle of pots, and what stands in its corners."""

from firmware_host.engine.presses import Control
from firmware_host.engine.view.names import on_a_clock
from firmware_host.engine.view.palette import INK, WHITE
from firmware_host.engine.view.text import phrase
from firmware_host.games.rainbow.cards import CENTRE_CALLS
from firmware_host.games.rainbow.drawing import pots
from firmware_host.games.rainbow.names import BACKS
from firmware_host.games.rainbow.scene import RainbowScene
from firmware_host.outputs.screen.paint.area import Area, around
from firmware_host.outputs.screen.paint.canvas import Canvas, steady
from firmware_host.outputs.screen.paint.motion import hop
from firmware_host.outputs.screen.paint.theme import GOLD, MIST, PAPER, STAGE, WELL
from firmware_host.outputs.screen.parts.ring import seconds_left
from firmware_host.outputs.screen.parts.tokens import pot_button, sticker, swatch

CIRCLE = around(998, STAGE.cy + 8, 500)
CENTRE = CIRCLE.middle(CIRCLE.w * pots.CENTRE_SIZE)
DECK = Area(730, 76, 104, 52)
DISCARD = Area(1160, 76, 104, 52)
_TIME_LEFT = DECK._replace(w=170)
_BACK_SIGN = Area(1146, 446, 130, 110)
_LATE_S = 30


@steady
def pots_and_centre(canvas: Canvas, scene: RainbowScene) -> None:
    canvas.disc(CIRCLE.inset(CIRCLE.w * 0.1), WELL)
    call = scene.verdict.call if scene.verdict else None
    for position, (hue, pot) in enumerate(zip(scene.circle, scene.pots, strict=True), 1):
        area = pots.pot_place(CIRCLE, position)
        if hue == call:
            area = area.moved(0, -16 * hop(canvas.progress(450)))
            canvas.disc(area.inset(-9), GOLD)
        if scene.level == 4:
            pots.pot_back(canvas, pot, area)
        else:
            swatch(canvas, hue, area)
        pot_button(canvas, position, pots.number_place(area, position), area)
        if scene.swap and scene.swap[1] == position:
            sticker(canvas, "swap", around(area.cx, area.bottom - 8, 48), INK)
    _centre(canvas, scene, lit=call in CENTRE_CALLS)
    if scene.level == 4:
        name, sign = _BACK_SIGN.cut_top(38)
        canvas.text(BACKS[scene.back], name, 32, GOLD)
        pots.back_sign(canvas, scene.back, sign.middle(sign.h))


@steady
def piles(canvas: Canvas, scene: RainbowScene) -> None:
    """Draws the discard pile and the deck. In a timed game, the time left replaces the deck."""
    icon, number = DISCARD.cut_left(40, 6)
    canvas.art("bin", icon, MIST)
    canvas.text(str(scene.discard), number, 36, align="left")
    icon, number = (_TIME_LEFT if scene.time else DECK).cut_left(40, 6)
    if not scene.time:
        canvas.art("card", icon, PAPER)
        canvas.text(str(scene.deck), number, 36, align="left")
        return
    left_s = seconds_left(canvas, scene.time)
    canvas.art("sandglass", icon, GOLD)
    words = on_a_clock(left_s) if left_s else phrase("Last card!")
    room = number if left_s else number._replace(h=70)
    canvas.text(words, room, 44 if left_s else 28, GOLD if left_s <= _LATE_S else WHITE, "left")


def _centre(canvas: Canvas, scene: RainbowScene, *, lit: bool) -> None:
    area = CENTRE
    canvas.button(area, Control(None, "centre"))
    if lit or scene.centre_found:
        canvas.disc(area.inset(-9), GOLD)
    side = scene.side
    if scene.verdict and scene.verdict.side != side:
        turning = canvas.progress(600, 500)
        side = side if turning > 0.5 else scene.verdict.side
        area = area.moved(0, -40 * hop(turning))
    pots.centre(canvas, side, area)
