"""A phone server on 127.0.0.1, and the means to play the daemon and the phones around it."""

import multiprocessing
from contextlib import closing
from http.client import HTTPConnection
from pathlib import Path
from urllib.parse import urlsplit

from firmware_host.engine.actions.offers import Offers
from firmware_host.engine.hardware import Hardware
from firmware_host.engine.roster.people import Contestant, Device, Player, Register
from firmware_host.engine.roster.seating import Seating
from firmware_host.engine.update import Update
from firmware_host.engine.view.scenes import IdleScene
from firmware_host.engine.view.secret import Secret, SecretCard
from firmware_host.engine.view.view import View
from firmware_host.phone import Phone
from firmware_host.support.faults import Faults
from tests.catalogue import parse_config
from tests.phone.plain_pad import PlainPad
from tests.waiting import PATIENCE_S

SECRET = bytes(range(32))
_CONSOLE = Path(__file__).parents[1] / "examples" / "console.toml"


def phone_config(port=0, extra=""):
    section = f'\n[phone]\nenabled = true\nlisten = "127.0.0.1"\nport = {port}\n{extra}'
    text = _CONSOLE.read_text("utf-8").replace('"North"', '"<i>North</i>"')
    return parse_config(text + section, _CONSOLE)


def open_phone(faults=None, secret=SECRET, *, wired=False, **settings):
    """At a `wired` table the server gives way to other work, which makes a test slow."""
    phone = Phone(phone_config(**settings), faults or Faults(), secret, wired=wired)
    reveal(phone, {})
    return closing(phone)


def register_of(guests=(), teams=()):
    """A guest's key is "key N", and that of a team's link is "link N", where N is the seat."""
    return Register(
        {seat: Contestant(f"Guest {seat}") for seat in guests},
        {seat: Player(f"Guest {seat}", seat) for seat in guests},
        {f"key {seat}": Device(seat) for seat in guests},
        {f"link {seat}": seat for seat in teams},
    )


def update_of(view, guests=(), teams=(1, 2, 3, 4), words=None):
    """With every phone connected. `words` has the word that each team may read."""
    register = register_of(guests, teams)
    seating = Seating(Hardware(tuple("ABCD")), register, {*register.devices, *register.links})
    secrets = {seat: Secret("", (SecretCard(word),)) for seat, word in (words or {}).items()}
    readers = {seat: f"link {seat}" for seat in secrets}
    return Update(view, offers=Offers(seating, secrets=secrets, readers=readers))


def reveal(phone, words):
    phone.show(update_of(View(IdleScene()), words=words))


def get(link, method="GET"):
    parts = urlsplit(link)
    with closing(HTTPConnection(parts.netloc, timeout=PATIENCE_S)) as connection:
        connection.request(method, f"{parts.path}?{parts.query}")
        response = connection.getresponse()
        return response, response.read()


def open_link(phone, seat):
    pad = PlainPad(phone.links[seat])
    pad.join("", key=f"link {seat}")
    return pad


def words_in(message):
    return [card["text"] for card in message["state"]["cards"]]


def wait_for_words(pad, words):
    pad.next_where(lambda message: "state" in message and words_in(message) == words)


def words_at(phone, seat):
    pad = open_link(phone, seat)
    words = words_in(pad.hear("state"))
    pad.drop()
    return words


def server_process():
    children = multiprocessing.active_children()
    return next((child for child in children if child.name == "buzzbox-phones"), None)
