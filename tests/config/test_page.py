"""Holds docs/config.md to the model."""

import json
import re
from pathlib import Path

import pytest

from firmware_host.config.schema import sections
from tests.catalogue import Config

PAGE = (Path(__file__).parents[2] / "docs/config.md").read_text(encoding="utf-8")
SECTIONS = dict(sections(Config))


def rows(header):
    body = PAGE.partition(f"\n## `{header}`\n")[2].partition("\n## ")[0]
    found = re.findall(r"^\| `(\w+)` \| (.+?) \| (.+) \|$", body, re.MULTILINE)
    return {key: (default, meaning) for key, default, meaning in found}


def spelled_default(shape):
    if "default" not in shape:
        return "none" if shape.get("type") == "object" else "required"
    return "none" if shape["default"] is None else f"`{json.dumps(shape['default'])}`"


def test_the_page_has_each_section_and_no_other():
    assert sorted(re.findall(r"^## `(.+)`$", PAGE, re.MULTILINE)) == sorted(SECTIONS)


@pytest.mark.parametrize("header", SECTIONS)
def test_the_page_gives_each_key_and_its_default(header):
    written = {key: default for key, (default, _) in rows(header).items()}
    assert written == {key: spelled_default(shape) for key, shape in SECTIONS[header].items()}


@pytest.mark.parametrize("header", SECTIONS)
def test_the_page_gives_each_choice(header):
    for key, (_, meaning) in rows(header).items():
        shape = SECTIONS[header][key]
        for arm in shape.get("anyOf", [shape]):
            for choice in arm.get("enum", ()):
                assert f"`{json.dumps(choice)}`" in meaning
