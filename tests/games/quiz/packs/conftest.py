import json

import pytest

from firmware_host.games.quiz.packs import PACKS


@pytest.fixture
def read(tmp_path):
    """Reads text, bytes or a JSON value from a file whose name says nothing of what it holds."""

    def read(content):
        if not isinstance(content, str | bytes):
            content = json.dumps(content)
        path = tmp_path / "quiz"
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return PACKS.read(path)

    return read
