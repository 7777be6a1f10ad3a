"""The host's page's own words."""

from firmware_host.engine.view.text import Language, phrase
from firmware_host.support.i18n import say

_WORDING = {
    "lost": phrase("Looking for the box… Check your Wi-Fi."),
    "title": phrase("Host’s page"),
    "how": phrase("In the box’s menu, choose “For the owner”, then “Host’s page”."),
    "code": phrase("The code on the screen"),
    "unlock": phrase("Unlock"),
    "wrong": phrase("That is not the code"),
    "slow": phrase("Too many tries. Wait a moment."),
    "replaced": phrase("This phone is no longer the host’s."),
    "outdated": phrase("That tap changed nothing. Look again."),
    "game": phrase("Game"),
    "players": phrase("Players"),
    "options": phrase("Options"),
    "packs": phrase("Packs"),
    "yes": phrase("Yes"),
    "no": phrase("No"),
    "pause": phrase("Pause"),
    "resume": phrase("Resume"),
    "undo": phrase("Undo"),
    "undoing": phrase("Undo the last move?"),
    "finish": phrase("End here, and see who won"),
    "quit": phrase("Quit"),
    "quitting": phrase("Quit this game?"),
    "answer": phrase("The answer, for your eyes only"),
    "new": phrase("New game"),
    "name": phrase("New name"),
    "rename": phrase("Rename"),
    "score": phrase("Score"),
    "more": phrase("Add a point"),
    "less": phrase("Take a point away"),
    "away": phrase("Phone away"),
    "unseat": phrase("Free this seat"),
    "leave": phrase("Stop being the host"),
    "reading": phrase("Reading…"),
    "big": phrase("That file is over the limit of 1 MB."),
    "unsent": phrase("The file did not arrive. Try again."),
    "warnings": phrase("Guessed or left out"),
    "keep": phrase("Keep it"),
    "discard": phrase("Discard"),
    "use": phrase("Use it"),
    "used": phrase("In use"),
    "remove": phrase("Remove"),
    "removing": phrase(
        "Remove this pack for good? A game that is using it may have to go on with another."
    ),
    "kept": phrase("Your packs"),
    "formats": phrase("Text, CSV, xlsx or JSON, up to 1 MB. You check it before it is kept."),
    "back": phrase("Back"),
}


def host_wording(language: Language) -> dict[str, object]:
    wording = {key: say(text, language) for key, text in _WORDING.items()}
    return {"wording": {"language": language, **wording}}
