"""A phone server on 127.0.0.1, and the means to play the daemon and the phones around it."""

import json
import multiprocessing
from contextlib import closing
from http.client import HTTPConnection
from pathlib import Path
from urllib.parse import urlsplit

from firmware_host.engine.settings import Options
from firmware_host.engine.update import Update
from firmware_host.engine.view.scenes import IdleScene
from firmware_host.engine.view.view import Secret, SecretWord, View
from firmware_host.games.sketch.cards import CATEGORIES, Word
from firmware_host.games.sketch.names import MEANINGS
from firmware_host.phone import Phone
from firmware_host.support.faults import Faults
from tests.catalogue import parse_config
from tests.waiting import PATIENCE_S

SECRET = bytes(range(32))
_CONSOLE = Path(__file__).parents[1] / "examples" / "console.toml"


def phone_config(port=0, extra=""):
    section = f'\n[phone]\nenabled = true\nlisten = "127.0.0.1"\nport = {port}\n{extra}'
    text = _CONSOLE.read_text("utf-8").replace('"North"', '"<i>North</i>"')
    return parse_config(text + section, _CONSOLE)


def open_phone(faults=None, secret=SECRET, **settings):
    phone = Phone(phone_config(**settings), faults or Faults(), secret)
    reveal(phone, {})
    return closing(phone)


def secret_of(*words):
    pairs = zip(CATEGORIES, map(Word.parse, words), strict=False)
    secret = (SecretWord(word.text, word.triangle, each, MEANINGS[each]) for each, word in pairs)
    return Secret(tuple(secret), len(words) == 5)


def reveal(phone, secrets, language="en"):
    phone.show(Update(View(IdleScene(), options=Options(language=language)), secrets=secrets))


def get(link, method="GET"):
    parts = urlsplit(link)
    with closing(HTTPConnection(parts.netloc, timeout=PATIENCE_S)) as connection:
        connection.request(method, f"{parts.path}?{parts.query}")
        response = connection.getresponse()
        return response, response.read()


def words_at(link):
    return [word["text"] for word in json.loads(get(f"{link}/now")[1])["words"]]


def server_process():
    children = multiprocessing.active_children()
    return next((child for child in children if child.name == "buzzbox-phones"), None)
