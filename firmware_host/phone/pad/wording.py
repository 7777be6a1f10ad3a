"""The words of the pad's page that do not depend on the game."""

from typing import Any

from firmware_host.engine.settings import Language
from firmware_host.engine.view.text import phrase
from firmware_host.phone.shown import wording_json

_WORDING = {
    "ask": phrase("What is your name?"),
    "join": phrase("Join in"),
    "elsewhere": phrase("This seat is open on another page"),
    "score": phrase("Score"),
    "rank": phrase("Place"),
}


def pad_wording(language: Language, *, is_link: bool) -> dict[str, Any]:
    return wording_json(_WORDING, language, is_link=is_link)
