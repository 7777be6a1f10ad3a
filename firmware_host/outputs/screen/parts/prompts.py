"""The bottom of every scene: what to press next."""

from itertools import groupby

from firmware_host.engine.colours import Rgb
from firmware_host.engine.presses import Control
from firmware_host.engine.view.names import button_name
from firmware_host.engine.view.scenes import JoinScene
from firmware_host.engine.view.text import Text, phrase
from firmware_host.engine.view.view import Prompt
from firmware_host.outputs.screen.paint.area import Area
from firmware_host.outputs.screen.paint.canvas import Canvas, steady
from firmware_host.outputs.screen.paint.theme import (
    BAD,
    GOLD,
    GOOD,
    PANEL,
    PAPER,
    WELL,
)
from firmware_host.outputs.screen.parts.tokens import keycap, numbered, seat_key, sticker

SIZE = 30
GAP = 12
KEY = 42
PADDING = 28

_KEY_NAMES = {"yes": phrase("Enter"), "no": phrase("Backspace"), "centre": phrase("Space")}
# Yes and No do many things, so each is pictured as the button that it is.
_BUTTON_COLOURS = {"yes": GOOD, "no": BAD}
# Only a verdict gets a tick or a cross.
_VERDICTS: dict[Text | str, tuple[str, Rgb]] = {
    phrase("Right"): ("tick", GOOD),
    phrase("Wrong"): ("cross", BAD),
}
_MARK = 44
# More keys than this are left to the seats' own chips.
_MOST_KEYS = 4


@steady
def prompts(canvas: Canvas) -> None:
    """Draws the row of prompts. Buttons that do the same thing share one label."""
    groups = [list(group) for _, group in groupby(canvas.view.prompts, lambda each: each.action)]
    signs = [[_sign_width(canvas, prompt) + 6 for prompt in group] for group in groups]
    marks = [_MARK * (group[0].action in _VERDICTS) for group in groups]
    strip = canvas.prompt_strip
    spare = strip.w - sum(map(sum, signs)) - sum(marks) - len(groups) * (PADDING + GAP) + GAP
    labels = _shared_out([canvas.width(group[0].action, SIZE) for group in groups], spare)
    x = strip.x + (spare - sum(labels)) / 2
    for group, widths, mark, label in zip(groups, signs, marks, labels, strict=True):
        area = strip._replace(x=x, w=sum(widths) + mark + label + PADDING)
        canvas.disc(area, WELL)
        rest = area.inset(6, 0)
        for prompt, width in zip(group, widths, strict=True):
            if control := _control(prompt):
                canvas.button(rest, control)
            sign, rest = rest.cut_left(width - 6, 6)
            _sign(canvas, prompt, sign.inset(0, 6))
        if mark:
            place, rest = rest.cut_left(mark)
            art, colour = _VERDICTS[group[0].action]
            sticker(canvas, art, place.middle(mark - 4), colour)
        canvas.text(group[0].action, rest._replace(x=rest.x + 4, w=label), SIZE, align="left")
        x = area.right + GAP


def own_prompt(canvas: Canvas, prompt: Prompt, seat: int, area: Area) -> None:
    """One seat's prompt, on one short line."""
    icon = area.h * 1.1
    width = min(area.w, icon + 6 + canvas.width(prompt.action, SIZE))
    sign, words = area.middle(width, area.h).cut_left(icon, 6)
    if prompt.button == "pots":
        numbered(canvas, 1, sign.middle(area.h - 12).moved(-9, 0))
        numbered(canvas, 2, sign.middle(area.h - 12).moved(9, 0))
    else:
        canvas.art("buzzer", sign.inset(3), canvas.view.colour_of(seat))
    canvas.text(prompt.action, words, SIZE, align="left")


def _shared_out(wanted: list[float], room: float) -> list[float]:
    """Shares out the width. The longest labels shrink first, since they can take two lines."""
    left, most = room, room
    for count, width in enumerate(sorted(wanted)):
        most = left / (len(wanted) - count)
        if width > most:
            break
        left -= width
    return [min(width, most) for width in wanted]


def _control(prompt: Prompt) -> Control | None:
    match prompt.button:
        case "yes" | "no" | "centre":
            return Control(None, prompt.button)
        case "any":
            return Control(None, "yes")
        case "buzzer" if prompt.seat:
            return Control(prompt.seat, "buzzer")
    return None


def _label(canvas: Canvas, prompt: Prompt) -> Text | None:
    match prompt.button:
        case "yes" | "no" | "centre":
            return _KEY_NAMES[prompt.button] if canvas.keys else button_name(prompt.button)
        case "any":
            return _KEY_NAMES["yes"] if canvas.keys else phrase("Any button")
    return None


def _buzzer_keys(canvas: Canvas, prompt: Prompt) -> list[str]:
    if isinstance(canvas.view.scene, JoinScene):
        # The seats' tiles already show their keys, and this scene's four prompts need the room.
        return []
    seats = canvas.view.seats
    playing = [seat for seat in seats if seat.signal != "absent"] or seats
    numbers = [prompt.seat] if prompt.seat else [seat.number for seat in playing]
    keys = [key for number in numbers if (key := seat_key(canvas, number))]
    return keys if len(keys) <= _MOST_KEYS else []


def _sign_width(canvas: Canvas, prompt: Prompt) -> float:
    if label := _label(canvas, prompt):
        return canvas.width(label, 24) + (30 if canvas.keys else 66)
    if prompt.button == "pots":
        return 108
    return 62 + KEY * len(_buzzer_keys(canvas, prompt))


def _named_button(canvas: Canvas, prompt: Prompt, label: Text, area: Area) -> None:
    if canvas.keys:
        keycap(canvas, canvas.say(label), area.moved(4, 0).inset(4, 3), 24)
        return
    canvas.disc(area, PANEL)
    icon, words = area.inset(4).cut_left(area.h - 8, 8)
    canvas.art("push_button", icon, _BUTTON_COLOURS.get(prompt.button, PAPER))
    canvas.text(label, words, 24, align="left")


def _sign(canvas: Canvas, prompt: Prompt, area: Area) -> None:
    if label := _label(canvas, prompt):
        _named_button(canvas, prompt, label, area)
    elif prompt.button == "pots":
        colour = canvas.view.colour_of(prompt.seat) if prompt.seat else PAPER
        for index in range(3):
            numbered(canvas, index + 1, Area(area.x + 2 + 33 * index, area.y + 4, 40, 40), colour)
    else:
        dome, rest = area.cut_left(62)
        canvas.art(
            "buzzer", dome.inset(6, 2), canvas.view.colour_of(prompt.seat) if prompt.seat else GOLD
        )
        keys = _buzzer_keys(canvas, prompt)
        for key, cap in zip(keys, rest.columns(len(keys)), strict=True):
            keycap(canvas, key, cap.middle(KEY - 4, KEY))
