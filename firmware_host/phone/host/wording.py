"""The host's page's own words."""

from firmware_host.engine.view.text import phrase

HOST_WORDING = {
    "title": phrase("Host’s page"),
    "how": phrase("In the box’s menu, choose “For the owner”, then “Host’s page”."),
    "code": phrase("The code on the screen"),
    "unlock": phrase("Unlock"),
    "wrong": phrase("That is not the code"),
    "slow": phrase("Too many tries. Wait a moment."),
    "replaced": phrase("This phone is no longer the host’s."),
    "game": phrase("Game"),
    "players": phrase("Players"),
    "options": phrase("Options"),
    "packs": phrase("Packs"),
    "answer": phrase("The answer, for your eyes only"),
    "new": phrase("New game"),
    "score": phrase("Score"),
    "away": phrase("Phone away"),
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
}
