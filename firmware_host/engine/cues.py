"""The cues that any game may use. Each is a file in `sounds/`, and a key of `[sound.cues]`."""

Cue = str

VOICES = tuple(f"seat_{number}" for number in range(1, 9))


def seat_voice(seat: int) -> Cue:
    """The seat's own cue. After the last voice, they come round again."""
    return VOICES[(seat - 1) % len(VOICES)]


# Each cue, and for how many milliseconds it keeps the next cue of the same update waiting.
SHARED_CUES: dict[Cue, int] = {
    **dict.fromkeys(VOICES, 0),
    "right": 350, "wrong": 450, "foul": 400, "missed": 0, "victory": 0,
    "go": 0, "tick": 0, "tock": 0, "time_up": 1200, "beep": 280,
    "move": 0, "choose": 0, "leave": 0, "start": 700, "pause": 0, "resume": 0, "undo": 0,
    "fault": 0, "power_off": 0,
}  # fmt: skip
