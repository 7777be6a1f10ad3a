import codecs
from itertools import product
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from firmware_host.config.load import MAX_CONFIG_BYTES, require_playable
from firmware_host.config.schema import sections
from firmware_host.support.errors import BadInputError
from tests.catalogue import Config, load_config, parse_config

EXAMPLES = Path(__file__).parents[1] / "examples"
CONSOLE = (EXAMPLES / "console.toml").read_text(encoding="utf-8")
PADS = (EXAMPLES / "pads.toml").read_text(encoding="utf-8")
PATH = Path("box.toml")
HOST = "[host]\nyes = 24\nno = 25\n"
SEAT = "[[seats]]\nbuzzer = 17\n"
RING = '[[rings]]\ndriver = "spi"\npixels = 24\n'


def refusal(text):
    with pytest.raises(BadInputError) as caught:
        parse_config(text, PATH)
    message = str(caught.value)
    assert message.isprintable()
    return message.removeprefix("box.toml, ")


def refused(text, place, *words):
    message = refusal(text)
    assert message.startswith(f"{place}: ")
    for word in words:
        assert word in message


@pytest.mark.parametrize(
    ("mark", "encoding"),
    [
        (codecs.BOM_UTF8, "utf-8"),
        (codecs.BOM_UTF16_LE, "utf-16-le"),
        (codecs.BOM_UTF16_BE, "utf-16-be"),
        (b"", "cp1252"),
    ],
)
def test_a_file_saved_by_notepad_reads_like_a_clean_one(tmp_path, mark, encoding):
    text = CONSOLE.replace("North", "Zoé")
    path = tmp_path / "box.toml"
    path.write_bytes(mark + text.replace("\n", "\r\n").encode(encoding))
    assert load_config(path) == parse_config(text, path)
    assert load_config(path).seat_names[0] == "Zoé"


def test_a_config_that_is_not_utf_is_read_as_western_and_says_so(tmp_path, caplog):
    (path := tmp_path / "box.toml").write_bytes('[[seats]]\nname = "Niño"'.encode("cp1252"))
    assert load_config(path).seat_names == ("Niño",)
    assert "box.toml: is not UTF-8" in caplog.text


def test_every_section_is_optional():
    assert parse_config("", PATH).seats == ()
    assert parse_config(RING, PATH).rings[0].pixels == 24


def test_relative_paths_start_at_the_configs_folder(tmp_path):
    text = '[words]\nfolder = "packs"\n[sound.cues]\nright = "a/b.wav"\nwrong = "/c.wav"'
    config = parse_config(text, tmp_path / "box.toml")
    assert Path(config.words.folder) == tmp_path / "packs"
    assert config.sound.cues == {"right": tmp_path / "a/b.wav", "wrong": Path("/c.wav")}


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (None, "cannot be read"),
        (b"\0\1", "not a text file"),
        (b"#" * (MAX_CONFIG_BYTES + 1), "64 KiB"),
    ],
    ids=["missing", "binary", "huge"],
)
def test_a_file_that_is_no_config_is_refused(tmp_path, content, cause):
    path = tmp_path / "box.toml"
    if content:
        path.write_bytes(content)
    with pytest.raises(BadInputError, match=cause):
        load_config(path)


def test_a_pin_used_twice_names_both_uses_and_a_free_pin():
    assert refusal(CONSOLE.replace("27", "17")) == (
        "line 12, seats[2].buzzer: GPIO 17 is used twice: for East's buzzer, and for North's"
        " buzzer (line 8, seats[1].buzzer). Move it to a free pin, such as 18."
    )


@pytest.mark.parametrize(
    ("pin", "words"),
    [
        ("0", "GPIO 0 is reserved"),
        ("1", "GPIO 1 is reserved"),
        ("28", "from 2 to 27"),
        ("-3", "no GPIO -3"),
        ("10", "taken by the SPI ring (line 31"),
        ("11", "taken by the SPI ring"),
        ("true", "is neither a pin nor a USB key"),
        ("27.0", "is neither a pin"),
        ("[27]", "a BCM number"),
        ('"27"', "Write 27, with no quotes"),
        ('"GPIO27"', "Write 27, with no quotes"),
        ('"usb:288"', "usb:1.2:288"),
    ],
)
def test_a_bad_pin_is_refused(pin, words):
    refused(CONSOLE.replace("27", pin), "line 12, seats[2].buzzer", words)


def test_pins_10_and_11_are_free_without_an_spi_ring():
    assert parse_config("[host]\nyes = 10\nno = 11", PATH).host.yes == 10


def test_a_usb_lamp_does_not_clash_with_a_key_of_the_same_number():
    assert parse_config('[[seats]]\nbuzzer = "usb:1-1:2"\nlamp = "usb:1-1:2"', PATH).seats


@pytest.mark.parametrize(
    ("text", "place", "words"),
    [
        (SEAT + "lamp = 17", "line 3, seats[1].lamp", "used twice"),
        ('[host]\nyes = "usb:1-1:288"\nno = "usb:1-1:288"', "line 3, host.no", "line 2, host.yes"),
        (PADS.replace("13, 14", "13, 4"), "line 12, seats[2].lines[4]", "Nord's line a"),
        (PADS.replace('"pads"', '"console"'), "line 8, seats[1].lines", 'layout = "pads"'),
        (CONSOLE.replace('"console"', '"pads"'), "line 8, seats[1].buzzer", 'layout = "console"'),
        (
            PADS.replace("lines =", "buttons = [2,3,17,18,19,20,21,22]\nlines =", 1),
            "line 6, seats[1]",
            "exactly one way",
        ),
        (
            'box.layout = "pads"\nshared.buttons = [2,3,4,5,6,7,8,9]',
            "line 2, shared.buttons",
            "pads",
        ),
        ('host = {yes = "usb:1.2:288", no = "usb:a-1.2:288"}', "line 1, host.yes", "one way"),
        ("x = [" + "[],\n" * 10_000 + "]", "x", "not a known section"),
        ('[phone]\nlisten = "localhost"', "line 2, phone.listen", "not an IP address"),
        ('[phone]\naddress = "http://box"', "line 2, phone.address", "no http://"),
        ('[phone]\naddress = "10.0.0.2:80"', "line 2, phone.address", "no port"),
        (SEAT * 9, "line 17, seats[9]", "the most is 8"),
        ("[shared]\nbuttons = [\n4,\n5,\n]", "line 2, shared.buttons", "a list of 8"),
        ("[rainbow]\nwait_min_ms = 2000", "line 2, rainbow.wait_min_ms", "wait_max_ms (1500)"),
        (SEAT + RING + 'role = "seat"\nseat = 2', "line 7, rings[1].seat", "no seat 2"),
        (RING + 'role = "glass_top"', "line 1, rings", "needs a glass_bottom. Add one"),
        (RING * 2 + "offset = 24", "line 4, rings[2]", "last LED. Use 0 to 23."),
        ("[[rings]]\npixels = 3", "line 1, rings[1].driver", '"spi", "adalight" or "ddp"'),
        (SEAT + 'name = "A\\u001b[2J"', "line 3, seats[1].name", "control character"),
        (SEAT + 'name = "A\\u202eB"', "line 3, seats[1].name", "control character"),
        (SEAT + f'name = "{"n" * 99}"', "line 3, seats[1].name", "at most 24 characters"),
        (SEAT + "name = 2020-01-01", "line 3, seats[1].name", "date"),
        ('[sound.cues]\nvictroy = "a.wav"', "line 2, sound.cues.victroy", "Change it to victory"),
        ('[sound.cues]\nzzz = "a.wav"', "line 2, sound.cues.zzz", "pagaille"),
        ('[words]\nfolder = "my\\new"', "line 2, words.folder", "write / in place of \\"),
        ("[words]\nfolder = 'my\\packs'", "line 2, words.folder", "Windows path"),
        ('[words]\nfolder = "E:/packs"', "line 2, words.folder", "Windows path"),
        ("[rainbow]\nlevel = true", "line 2, rainbow.level", "Write 1, 2, 3 or 4."),
        ('[rainbow]\ncards = "56"', "line 2, rainbow.cards", "1 to 500, with no quotes"),
        ("[rainbow]\nswaps = 1", "line 2, rainbow.swaps", "true or false"),
        ("[lights]\ngamma = nan", "line 2, lights.gamma", "cannot be nan"),
        ("[lights]\ngamma = inf", "line 2, lights.gamma", "a number from 1"),
        ("[timer]\nchoices_ms = [5, 0]", "line 2, timer.choices_ms[2]", "cannot be 0"),
        ('[box]\nlanguage = "FR"', "line 2, box.language", 'Change it to "fr"'),
        ("[seats]\nbuzzer = 4", "line 1, seats", "[[seats]]"),
        ("[[host]]\nyes = 4", "line 1, host", "Write [host] once"),
        ("x = " + "[" * 300 + "]" * 300, "line 1, x[1]", "too deeply"),
    ],
    ids=lambda value: value[:30],
)
def test_a_mistake_gets_its_line_key_and_cure(text, place, words):
    refused(text, place, words)


@pytest.mark.parametrize(
    ("text", "place", "cure"),
    [
        (RING.replace("pixels", "pixel"), "line 3, rings[1].pixel", "Change it to pixels."),
        ("[rainbow]\nlevle = 2", "line 2, rainbow.levle", "Change it to level."),
        ("[sketch]\nsand = 2", "line 2, sketch.sand", "Change it to sand_ms."),
        ("[host]\nYES = 2", "line 2, host.YES", "Change it to yes."),
        ("[[seat]]\nbuzzer = 4", "line 1, seat", "Change it to [[seats]]."),
        ("[rainbow]\nvolume = 2", "line 2, rainbow.volume", "Move it under [sound]."),
        ("\nswaps = true", "line 2, swaps", "Move it under [rainbow] or [family]."),
        ("[host]\nvolum = 2", "line 2, host.volum", "volume, under [sound]"),
        ("[host]\nzzz = 2", "line 2, host.zzz", "use yes or no."),
        ("[zzz]", "line 1, zzz", "[box], [[seats]]"),
        ("# a\nhost = { yes = 4, noo = 5 }", "line 2, host.noo", "Change it to no."),
        ('[host]\n"\\u001b" = 2', 'line 2, host."\\u001b"', "not a known key"),
    ],
)
def test_an_unknown_key_suggests_the_nearest(text, place, cure):
    refused(text, place, cure)


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("name = “North”", "curly quotes"),
        ('name = "North”', "curly quotes"),
        ('folder = "C:\\Users\\me"', "backslash"),
        ("name = North", "no quotes"),
        ('name = "North', "closing quote"),
        ("buzzer\u00a0= 17", "no-break space"),
        ("buzzer: 17", "has no ="),
        ("buzzer =", "no value"),
        ("buzzer = GPIO17", "number alone"),
        ("buzzer = 04", "leading 0"),
        ("swaps = True", "small letters"),
        ("gamma = 2,2", "a point for decimals"),
        ("sand_ms = 60 s", "no unit"),
        ("lines = 4, 5, 6", "between [ and ]"),
        ("lines = [4 5]", "comma"),
        ("lines = [4, 5", "never closed"),
        ("yes = 5", "set twice"),
        ("[host]", "repeats a section"),
        ("[[seats]", "section's name"),
        ("; a note", "comment with #"),
        ("```toml", "backticks"),
    ],
)
@pytest.mark.parametrize("rest", ["", "\n\n[box]\nlanguage = 'fr'\n"], ids=["last", "middle"])
def test_a_slip_in_the_toml_is_named(line, words, rest):
    message = refusal(f"[host]\nyes = 4\n{line}{rest}")
    assert message.startswith("line 3")
    assert words in message


@pytest.mark.parametrize("value", ["[\n" * 5000, "9" * 5000, "{" + "a." * 5000 + "a = 1}"], ids=len)
def test_a_value_that_defeats_the_parser_is_refused(value):
    assert "right file" in refusal(f"x = {value}")


def test_any_value_of_any_key_loads_or_gets_its_line():
    values = ["true", "-1", "0x" + "f" * 1000, "inf", '""', '"a. b"', "[]", "[[1]]", "{a = 1}"]
    places = [("", header.strip("[]")) for header, _ in sections(Config)]
    places += [(header, key) for header, keys in sections(Config) for key in keys]
    messages = []
    for (header, key), value in product(places, values):
        try:
            parse_config(f"{header}\n{key} = {value}", PATH)
        except BadInputError as error:
            messages.append(str(error))
    assert len(messages) > len(places) * 7
    assert [each for each in messages if not each.startswith("box.toml, line ")] == []
    assert max(map(len, messages)) < 700


@settings(max_examples=300)
@given(
    st.sampled_from([CONSOLE, PADS]),
    st.integers(0, len(CONSOLE)),
    st.integers(0, 12),
    st.text("[]{}=,.\"'#\\\n -01a“", max_size=3),
)
def test_any_slip_of_the_hand_loads_or_gets_a_line_number(text, at, cut, typed):
    message = "box.toml, line "
    try:
        parse_config(text[:at] + typed + text[at + cut :], PATH)
    except BadInputError as error:
        message = str(error)
    assert message.startswith("box.toml, line ")
    assert message.isprintable()


@pytest.mark.parametrize(
    "text",
    [
        CONSOLE,
        PADS,
        'box.mode = "timer"\n' + HOST,
        'box.mode = "quiz"\n' + HOST + SEAT,
        CONSOLE.replace("buttons =", "#"),
    ],
    ids=["console", "pads", "timer", "quiz", "buzzers"],
)
def test_a_whole_box_is_playable(text):
    assert require_playable(parse_config(text, PATH), PATH) is None


@pytest.mark.parametrize(
    ("text", "key"),
    [
        (RING, "host.yes"),
        (CONSOLE.replace("no = 25", ""), "host.no"),
        (HOST + SEAT, "seats"),
        ('box.mode = "quiz"\n' + HOST, "seats"),
        (CONSOLE.replace("buzzer = 27", ""), r"seats\[2\]"),
        (PADS.replace("lines =", "#"), r"seats\[1\]"),
        (CONSOLE + '[sketch]\nreveal = "phone"', "sketch.reveal"),
    ],
)
def test_a_box_that_lacks_something_is_valid_but_not_playable(text, key):
    config = parse_config(text, PATH)
    with pytest.raises(BadInputError, match=f"^box.toml, {key}: "):
        require_playable(config, PATH)


def test_dots_in_comments_and_in_text_are_not_nesting():
    dots = "." * 200
    assert parse_config(f'# {dots}\n[words]\nfolder = "{dots}" # {dots}\n', PATH).words.folder
