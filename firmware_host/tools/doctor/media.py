"""Checks the screen and the sound by trying them, and looks for the cause if they fail."""

from collections.abc import Collection, Iterator
from contextlib import closing
from importlib.metadata import distributions

from firmware_host.config.outputs import SoundConfig
from firmware_host.outputs.audio.cards import read_cards
from firmware_host.outputs.audio.outlets import Outlet
from firmware_host.outputs.screen import has_display
from firmware_host.support.faults import Faults
from firmware_host.tools.doctor.boot import CONFIG_TXT
from firmware_host.tools.doctor.findings import Finding, failure, no_permission
from firmware_host.tools.doctor.machine import Machine

# What SDL loads to draw with no desktop, and the Debian package of each.
_LIBRARIES = {
    "libdrm.so.2": "libdrm2",
    "libgbm.so.1": "libgbm1",
    "libEGL.so.1": "libegl1",
    "libGLESv2.so.2": "libgles2",
    "dri": "libgl1-mesa-dri",
}
_WHAT = {
    "usb": "USB",
    "jack": "the jack",
    "tv": "HDMI, with a TV",
    "monitor": "HDMI, with a screen that has no speakers",
    "nothing": "HDMI, with no screen",
    "unknown": "HDMI",
}
_IN_USE = "The running service has it. To test it, first run `sudo systemctl stop buzzbox`"


def check_display(machine: Machine) -> Iterator[Finding]:
    if any(distributions(name="pygame")):
        text = "pygame is installed over pygame-ce, and cannot draw without a desktop"
        cure = "Run `pip uninstall pygame pygame-ce`, then `pip install pygame-ce`"
        yield Finding("FAIL", "Display", text, cure)
    elif has_display():
        yield Finding("ok", "Display", "SDL has a screen to draw on")
    else:
        yield _why_no_display(machine)


def _why_no_display(machine: Machine) -> Finding:
    if not machine.find("/dev/dri/card*"):
        cure = (
            f"On a Pi, add dtoverlay=vc4-kms-v3d to {CONFIG_TXT} and restart. "
            "For a box with no screen, set box.mode"
        )
        return Finding("FAIL", "Display", "There is no desktop, and no display driver", cure)
    for pattern, group in (("/dev/dri/card*", "video"), ("/dev/dri/renderD*", "render")):
        for device in machine.find(pattern):
            if not machine.may_use(device):
                return no_permission("Display", device, group)
    if missing := [
        deb for name, deb in _LIBRARIES.items() if not machine.find(f"/usr/lib/*/{name}")
    ]:
        cure = f"Run `sudo apt install {' '.join(missing)}`"
        return Finding("FAIL", "Display", "Graphics libraries are missing", cure)
    if "connected" not in map(machine.read, machine.find("/sys/class/drm/*/status")):
        return Finding("note", "Display", "No screen is on. The box will use one when it is")
    if machine.service_running:
        return Finding("note", "Display", _IN_USE)
    cure = "Stop the desktop or other program that has the screen, and unset SDL_VIDEODRIVER"
    return Finding("FAIL", "Display", "SDL cannot draw on the screen", cure)


def check_audio(machine: Machine, sound: SoundConfig, cues: Collection[str]) -> Iterator[Finding]:
    """Opens the box's own speaker, in silence."""
    from firmware_host.outputs.audio.sdl import device_names
    from firmware_host.outputs.audio.speaker import Speaker

    faults = Faults()
    with closing(Speaker(sound, faults, machine.root, cues)) as speaker:
        speaker.look()
        outlet = speaker.outlet
    names = _speakers(machine, device_names())
    if speaker.refusals and machine.service_running:
        yield Finding("note", "Audio", _IN_USE)
    elif speaker.refusals and (outlet or speaker.expected):
        yield _why_refused(machine, *next(iter(speaker.refusals.items())), names)
    elif outlet:
        yield Finding("ok", "Audio", f"Sound goes to {outlet}")
    else:
        text = "There is no speaker. The box plays in silence, and will use one when it comes"
        yield Finding("note", "Audio", text)
    if names:
        yield Finding("ok" if outlet else "note", "Speakers", f"Names for sound.device: {names}")
    yield from (failure("Audio", fault.detail) for fault in faults.standing)


def _why_refused(machine: Machine, outlet: Outlet, cause: str, names: str) -> Finding:
    if shut := [pcm for pcm in machine.find("/dev/snd/pcm*p") if not machine.may_use(pcm)]:
        return no_permission("Audio", shut[0], "audio")
    if outlet.card:
        cure = "Stop the program that is using it, or name another speaker in sound.device"
    elif names:
        cure = "Plug it in and switch it on, remove sound.device, or set it to a name below"
    else:
        cure = "Plug it in and switch it on, or remove sound.device"
    return Finding("FAIL", "Audio", f"Sound cannot go to {outlet} ({cause})", cure)


def _speakers(machine: Machine, sdl_names: list[str]) -> str:
    cards = read_cards(machine.root)
    names = [f'"{card.id}" ({_WHAT.get(card.sink or card.socket, card.name)})' for card in cards]
    listed = {card.sdl_name for card in cards}
    return ", ".join(names + [f'"{name}"' for name in sdl_names if name not in listed])
