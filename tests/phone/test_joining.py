"""Plain WebSocket clients at a real daemon."""

import json
import sqlite3
from contextlib import closing
from urllib.parse import urlsplit

import pytest

from tests.phone.plain_pad import LOOPBACK, HeadlessBox, PlainPad
from tests.waiting import wait_for

WIRED = "host = {yes = 24, no = 25}\nseats = [{buzzer = 4}, {buzzer = 5}]\n"
QUICK = "controls = {second_yes_ms = 0, repeat_ms = 0, late_hand_ms = 0}\n"
PLUGIN = """
def on_event(event):
    if event["event"] == "guest_seated":
        with open(__file__ + ".heard", "a") as heard:
            print(event["seat"], event["name"], file=heard)
"""


@pytest.fixture
def start(tmp_path):
    boxes = []

    def start(*arguments):
        boxes.append(HeadlessBox(tmp_path, *arguments))
        return boxes[-1]

    yield start
    for box in boxes:
        box.cut_power()


def stored(folder, query):
    with closing(sqlite3.connect(folder / "state" / "buzzbox.sqlite3")) as database:
        return database.execute(query).fetchall()


def test_pads_come_and_go_beside_wired_seats(start, tmp_path):
    (tmp_path / "plugins").mkdir()
    (tmp_path / "plugins" / "door.py").write_text(PLUGIN)
    settings = 'box.mode = "quiz"\nplugins.folder = "plugins"\n'
    box = start(WIRED + settings, "tests.daemon.on_mock_pins")
    pads = [PlainPad(box.url) for _ in range(7)]
    given = [pad.join("\x1bRed\nteam") for pad in pads[:6]]
    assert [each["seat"] for each in given] == [3, 4, 5, 6, 7, 8]
    assert len({each["key"] for each in given}) == 6
    heard = tmp_path / "plugins" / "door.py.heard"
    wait_for(lambda: heard.exists() and heard.read_text().startswith("3 Red team\n4 Red team 2\n"))

    # There is no joining, so it plays at once, and only for its own seat.
    pads[6].press("buzzer")
    pads[1].send(press="buzzer", at_ms=0, seat=3)
    assert box.event("claim_heard")["seat"] == 4

    pads[0].drop()
    assert PlainPad(box.url).join("Red team", key=given[0]["key"]) == given[0]
    # A phone that reloads may be back before its old connection has ended.
    assert PlainPad(box.url).join("Red team", key=given[1]["key"]) == given[1]
    assert pads[1].hear("unseated") == {"unseated": "replaced"}

    pads[2].send(leave=True)
    assert box.event("guest_left")["seat"] == 5
    latest = pads[6].join("Sam", key=given[2]["key"])
    assert (latest["seat"], latest["key"] == given[2]["key"]) == (5, False)


def test_a_box_with_no_buttons_plays_a_game_through_a_power_cut(start, tmp_path, buzzbox):
    def score(pad, seat):
        sam.press("yes")
        box.event("armed")
        pad.press("buzzer")
        assert box.event("claim_heard")["seat"] == seat
        sam.press("yes")
        box.event("accepted")

    config = QUICK + 'quiz = {points_to_win = 2, asked_by = "host", false_start_ms = 0}\n'
    box = start(config)
    sam, kim = PlainPad(box.url), PlainPad(box.url)
    seats = [sam.join("Sam"), kim.join("Kim")]
    sam.press("no")
    sam.press(3)
    box.event("menu_chosen")
    for pad in (sam, kim):
        pad.press("buzzer")
        box.event("joined")
    sam.press("yes")
    assert box.event("game_started")["seats"] == [1, 2]
    score(kim, 2)
    summary = "SELECT summary FROM games"
    wait_for(
        lambda: [json.loads(row)["scores"] for (row,) in stored(tmp_path, summary)] == [[0, 1]]
    )
    box.cut_power()

    before, box = box, start(config)
    assert urlsplit(box.url).path == urlsplit(before.url).path
    sam, kim = PlainPad(box.url), PlainPad(box.url)
    assert kim.join("Kim", key=seats[1]["key"]) == seats[1]
    assert sam.join("Sam", key=seats[0]["key"]) == seats[0]
    sam.press("yes")
    box.event("resumed")
    score(kim, 2)
    assert box.event("game_won")["winners"] == [2]
    wait_for(lambda: stored(tmp_path, "SELECT finished FROM games") == [(1,)])
    assert "Kim" in buzzbox("history", "--state", tmp_path / "state").output


@pytest.mark.parametrize("seats", ["", 'seats = [{name = "Sofa", colour = "red"}]\n'])
def test_check_and_doctor_accept_a_box_with_no_buttons(buzzbox, tmp_path, seats):
    path = tmp_path / "box.toml"
    path.write_text(seats + LOOPBACK)
    said = buzzbox("check", "--config", path).output
    assert "Phones: up to 100" in said
    assert "Good for `buzzbox run`, with a screen: Rainbow, " in said
    said = buzzbox("doctor", "--config", path).output
    assert "Board" in said
    assert not any(topic in said for topic in ("GPIO chip", "Pins", "Seats"))


def test_half_a_pair_of_yes_and_no_is_still_a_mistake(buzzbox, tmp_path):
    (tmp_path / "box.toml").write_text("host.yes = 24\n" + LOOPBACK)
    assert "needs a No button" in buzzbox("check", "--config", tmp_path / "box.toml").output


def test_play_needs_no_config_for_phones(buzzbox, monkeypatch):
    played = []
    monkeypatch.setattr(
        "firmware_host.daemon.laptop.play", lambda config, **_: played.append(config)
    )
    buzzbox("play", "--phones")
    buzzbox("play")
    assert [config.phone.enabled for config in played] == [True, False]
