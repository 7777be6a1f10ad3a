"""The pictures of the two builds that only plug together."""

from firmware_host.config.model import Config
from firmware_host.config.pins import line_uses
from firmware_host.inputs.usb import BUZZ_RED_KEYS, split_usb
from firmware_host.tools.pinout.svg import FAINT, PRINT_INK, PRINT_PAPER, Diagram

_PHONES_DRAWN = 8
_WIDTH = 760
_GREY = "#d7dae0"
# A handset's small buttons from the bottom up, which is the order of their key codes.
_SMALL = {"yellow": "#f5c518", "green": "#3cc46a", "orange": "#f28c28", "blue": "#6aa5ff"}


def handsets_picture(config: Config) -> str:
    sheet = _pi_and_tv("Buzz handsets", 440, "any USB port")
    uses = (use for use in line_uses(config) if use.kind == "button")
    purposes = {split_usb(str(use.line))[1]: use.purpose for use in uses}
    for index, red in enumerate(BUZZ_RED_KEYS):
        x = 125 + 170 * index
        sheet.line((_WIDTH / 2, 110), (_WIDTH / 2, 170), (x, 170), (x, 200))
        sheet.box((x - 52, 200), (104, 200), PRINT_INK, radius=26)
        sheet.dot((x, 246), 36, "#d11f2f")
        sheet.text((x, 246), "buzzer", anchor="middle", colour=PRINT_PAPER, bold=True)
        sheet.text((x, 418), f"Seat {index + 1}", anchor="middle")
        for step, (name, colour) in enumerate(_SMALL.items(), 1):
            y = 402 - 25 * step
            sheet.box((x - 41, y - 10), (82, 20), colour, radius=5)
            if purpose := purposes.get(red + step):
                sheet.text((x, y), name, anchor="middle", size=12)
                sheet.text((x - 60, y), f"{purpose} →", anchor="end", bold=True)
    return sheet.svg()


def phones_picture(_: Config) -> str:
    sheet = _pi_and_tv("A Pi, a TV and phones", 370, "Ethernet or Wi-Fi")
    middle = _WIDTH / 2
    sheet.line((middle, 110), (middle, 165))
    for index, seat in enumerate(range(1, _PHONES_DRAWN + 1)):
        x = middle + 88 * (index - (_PHONES_DRAWN - 1) / 2)
        sheet.line((middle, 205), (x, 252), colour=_GREY)
        sheet.box((x - 24, 256), (48, 80), PRINT_INK, radius=8)
        sheet.text((x, 296), str(seat), anchor="middle", colour=PRINT_PAPER, size=20, bold=True)
        if index == 0:
            sheet.text((x, 352), "has Yes and No", anchor="middle", colour=FAINT)
    sheet.box((middle - 80, 165), (160, 40), _GREY, radius=8)
    sheet.text((middle, 185), "your Wi-Fi router", anchor="middle")
    return sheet.svg()


def _pi_and_tv(title: str, height: float, link: str) -> Diagram:
    """`link` names what leaves the Pi downwards."""
    sheet, middle = Diagram(title, _WIDTH, height), _WIDTH / 2
    sheet.line((middle - 220, 75), (middle + 220, 75))
    sheet.text((middle + 135, 62), "HDMI", anchor="middle", colour=FAINT)
    sheet.text((middle + 10, 138), link, colour=FAINT)
    for x, name, fill in ((-260, "Pi's supply", _GREY), (0, "Pi", "#7fcf9a"), (260, "TV", _GREY)):
        sheet.box((middle + x - 60, 40), (120, 70), fill, radius=8)
        sheet.text((middle + x, 75), name, anchor="middle", bold=True)
    return sheet
