import unicodedata

import pytest
from hypothesis import given
from hypothesis import strategies as st

from firmware_host.engine.roster.names import LONGEST_GUEST_NAME, plain_name, unique_name


@pytest.mark.parametrize(
    ("typed", "shown"),
    [
        ("  Red \t team\n", "Red team"),
        ("<b>{name}</b> %s", "<b>{name}</b> %s"),
        ("\x1b[2JSam\x00\x9b", "[2JSam"),
        ("\u202eSam\u2066", "Sam"),
        ("Zoe\u0308", "Zoë"),
        ("\ud800Sam", "Sam"),
        ("x" + "\u0336" * 50, "x" + "\u0336" * 3),
        ("👩\u200d🚀 नमस्ते ليلى", "👩\u200d🚀 नमस्ते ليلى"),
        ("\u3164\u200b\u200d\u0301\u2800", ""),
        ("W" * 4000, "W" * LONGEST_GUEST_NAME),
    ],
    ids=range(10),
)
def test_a_name_is_one_short_line_of_text(typed, shown):
    assert plain_name(typed) == shown


@given(st.text(st.characters(exclude_categories=())))
def test_any_name_can_be_stored_and_printed(typed):
    name = plain_name(typed)
    assert len(name.encode().decode()) <= LONGEST_GUEST_NAME
    assert not {"Cc", "Zl", "Zp"} & set(map(unicodedata.category, name))


def test_no_two_names_are_the_same():
    assert unique_name("sam", ["Sam", "Sam 2"]) == "sam 3"
    longest = "W" * LONGEST_GUEST_NAME
    assert len(unique_name(longest, [longest])) <= LONGEST_GUEST_NAME
