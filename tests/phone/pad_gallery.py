"""Shows a pad every scene of the screen's gallery, through the real server."""

from dataclasses import replace

from firmware_host.engine.roster.names import Guest
from firmware_host.engine.update import Update
from tests.outputs.screen.gallery import gallery
from tests.phone.table import secret_of
from tests.waiting import wait_for

KEY = "the-key"
FIVE = "mammoth", "sleepwalking", "lighthouse keeper", "anticonstitutionnellement", "cup"


def updates(language="en", *, crowded=False, seat=1):
    """By name. The seat is the captain, so that its pad is as full as it can be."""
    views = gallery(language, crowded=crowded)
    five = secret_of(*FIVE)
    second = replace(five, words=(five.words[0]._replace(taken=True), *five.words[1:]))
    secrets = {"one": secret_of("mammoth"), "two": secret_of(*FIVE[2:4]), "five": five}
    reading = next(view for name, view in views.items() if name.startswith("sketch-read"))
    return {
        **{name: update_for(view, seat) for name, view in views.items() if view.seats},
        **{
            f"words-{name}": update_for(reading, seat, secret)
            for name, secret in (secrets | {"second": second}).items()
        },
    }


def update_for(view, seat=1, secret=None):
    return Update(
        replace(view, captain=seat),
        secrets={seat: secret} if secret else {},
        guests={seat: Guest("Ann", KEY)},
    )


def sit_down(handset, phone):
    """As a guest who has been here before."""
    token = phone.url.rpartition("/")[2]
    script = "(name, key) => localStorage.setItem(name, JSON.stringify({ key }))"
    handset.run(script, f"guest {token}", KEY)
    handset.load()
    handset.box("header")


def show(handset, phone, update, seat=1):
    """Waits until it is on the page, which it tells by a score that goes to and fro."""
    seats = list(update.view.seats)
    score = seats[seat - 1].score
    for shown in (-99, score):
        seats[seat - 1] = replace(seats[seat - 1], score=shown)
        phone.show(replace(update, view=replace(update.view, seats=tuple(seats))))
        wanted = "" if shown is None else str(shown)
        wait_for(lambda wanted=wanted: handset.text("#score b") == wanted)
