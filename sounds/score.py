"""Every cue, written out. All but the rude ones are in C major, so any two can overlap."""

from sounds.synth import (
    Wave,
    bell,
    celesta,
    flute,
    glide,
    harp,
    horn,
    marimba,
    mix,
    reed,
    steel,
    swish,
    tune,
    wood,
)

# Heard often and in the background, so mastered quieter than the rest.
QUIET = frozenset({"tick", "tock", "move", "choose"})


def compose() -> dict[str, Wave]:
    return _seats() | _verdicts() | _rainbow() | _sketch() | _sand() | _menus()


def _seats() -> dict[str, Wave]:
    """The seats' voices: an instrument and a step of a pentatonic scale each, to make chords."""
    return {
        "seat_1": tune(horn, "G4", 0, 0.3),
        "seat_2": tune(marimba, "A4 A4", 0.08, 0.16, 0.3),
        "seat_3": tune(reed, "C5", 0, 0.28),
        "seat_4": tune(harp, "A4 D5", 0.06, 0.14, 0.34),
        "seat_5": tune(steel, "E5", 0, 0.4),
        "seat_6": tune(flute, "G5 A5 G5", 0.06, 0.08, 0.2),
        "seat_7": tune(bell, "A5", 0, 0.42),
        "seat_8": tune(celesta, "E6 C6", 0.07, 0.14, 0.32),
    }


def _verdicts() -> dict[str, Wave]:
    fanfare = tune(horn, "G4 C5 E5 G5 - E5 C5+E5+G5", 0.13, 0.17, 1.1)
    return {
        "right": tune(bell, "G5 C6+E6", 0.09, 0.2, 0.55),
        "wrong": tune(reed, "D#4 A3", 0.13, 0.14, 0.28),
        "foul": tune(reed, "F4+B4 F4+B4", 0.14, 0.11, 0.2),
        "missed": tune(marimba, "G4 E4 D4", 0.15, 0.25, 0.45),
        "victory": mix(
            (0, fanfare),
            (0.78, 0.5 * tune(horn, "C4", 0, 1.1)),
            (0.85, 0.45 * tune(celesta, "C6 E6 G6 C7", 0.09, 0.4, 0.75)),
        ),
    }


def _rainbow() -> dict[str, Wave]:
    return {
        "card": mix((0, 0.35 * swish(0.14, 900, 4500)), (0, tune(flute, "D5", 0, 0.2))),
        "card_won": tune(harp, "C5 E5 G5", 0.05, 0.2, 0.32),
        # Seven notes for the seven colours; then the pots fall off the table.
        "pas_mal": tune(celesta, "C5 D5 E5 F5 G5 A5 B5 G5+C6", 0.06, 0.18, 0.6),
        "pagaille": mix(
            (0, tune(marimba, "A5 D#5 F#5 C5 D5 G#4 B4 F4", 0.06, 0.16)),
            (0.48, 0.7 * tune(horn, "C4+F#4", 0, 0.4)),
        ),
        "swap": mix((0, glide("G4", "G5", 0.17)), (0.14, glide("G5", "C5", 0.2))),
    }


def _sketch() -> dict[str, Wave]:
    bounces = zip(
        (0, 0.045, 0.085, 0.14, 0.185, 0.25, 0.33, 0.42, 0.53),
        ("D6", "G5", "C6", "A5", "E6", "G5", "C6", "A5", "E5"),
        strict=True,
    )
    return {
        "dice": mix(*((at, (1 - at / 2) * tune(wood, note, 0, 0.12)) for at, note in bounces)),
        "round": tune(harp, "G4 C5", 0.11, 0.25, 0.4),
        "challenge": tune(horn, "C5 C5 C5 C5+G5", 0.1, 0.09, 0.4),
        # Told apart with closed eyes: slow, low and falling; then quick, high and rising.
        "reveal_start": tune(bell, "E5 C5 G4", 0.26, 0.6, 0.9),
        "reveal_end": tune(celesta, "G5 C6 E6 G6", 0.08, 0.3, 0.7),
    }


def _sand() -> dict[str, Wave]:
    return {
        "go": tune(flute, "C5 G5+C6", 0.08, 0.1, 0.3),
        "tick": tune(wood, "C6", 0, 0.1),
        "tock": tune(wood, "G5", 0, 0.1),
        "time_up": mix(
            (0, tune(bell, "C6 G5 C6 G5 C6 G5", 0.075, 0.14)),
            (0.45, 0.7 * tune(steel, "C4+G4+C5", 0, 1.0)),
        ),
        "beep": tune(flute, "A5", 0, 0.14),
    }


def _menus() -> dict[str, Wave]:
    return {
        "move": tune(marimba, "G5", 0, 0.1),
        "choose": tune(marimba, "G5 C6", 0.05, 0.1, 0.16),
        "leave": tune(marimba, "C5 G4", 0.08, 0.16, 0.3),
        "start": tune(steel, "C5 E5 G5 E5+C6", 0.1, 0.2, 0.5),
        "pause": tune(flute, "G5 E5 C5", 0.08, 0.1, 0.2),
        "resume": tune(flute, "C5 E5 G5", 0.08, 0.1, 0.2),
        "undo": glide("C6", "C5", 0.3),
        "fault": tune(bell, "A#4 A#4", 0.2, 0.25, 0.4),
        "power_off": tune(harp, "C6 G5 E5 C5 C4+G4", 0.14, 0.35, 0.8),
    }
