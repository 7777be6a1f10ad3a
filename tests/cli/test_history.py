import json

import pytest

from firmware_host.engine.events import Undone
from firmware_host.engine.memory import Fact
from firmware_host.store.schema import FILE_NAME
from tests.store.helpers import alter, files_in, keep, raced, saved

WON = {"scores": [3, 9, 9], "winners": [2, 4]}
DRAWN = {"squares": [4, 0, 7], "turn": 1, "winner": None, "word": "giraffe"}


@pytest.fixture
def state(tmp_path, monkeypatch):
    monkeypatch.setenv("COLUMNS", "120")
    keep(
        tmp_path,
        saved(1, finished=True, summary=WON),
        raced(1, (1, 90_000, False), (2, 412_300, True)),
        raced(1, (2, 600_030, True), (4, 600_000, True), dead_heat=True),
        raced(1, (2, 900_000, True)),
        saved(2, game="sketch", summary=DRAWN),
        raced(2, (4, 21_500_000, True), (1, 21_502_500, None)),
    )
    return tmp_path


def lines(result):
    assert result.exit_code == 0
    return [" ".join(line.split()) for line in result.stdout.splitlines()]


def test_json_lists_the_games_oldest_first_with_their_states(buzzbox, state):
    games = json.loads(buzzbox("history", "--state", state, "--json").stdout)["games"]
    assert [(game["game"], game["finished"], game["state"]) for game in games] == [
        ("rainbow", True, WON),
        ("sketch", False, DRAWN),
    ]
    assert games[0]["seats"] == {"1": "Ada", "2": "Bo", "4": "Zoé"}


def test_json_times_right_answers_and_ranks_the_closest_races(buzzbox, state):
    history = json.loads(buzzbox("history", "--state", state, "--json").stdout)
    keys = ("game", "seat", "name", "races", "right", "best_us", "median_us")
    assert history["reactions"][:2] == [
        dict(zip(keys, ("rainbow", 1, "Ada", 1, 0, None, None), strict=True)),
        dict(zip(keys, ("rainbow", 2, "Bo", 3, 3, 412_300, 600_030), strict=True)),
    ]
    assert [race["margin_us"] for race in history["closest_races"]] == [30, 2500, 322_300]
    assert history["closest_races"][0] == {
        "game_id": 1, "game": "rainbow", "seats": [2, 4], "names": ["Bo", "Zoé"],
        "margin_us": 30, "dead_heat": True,
    }  # fmt: skip


def test_the_table_tells_the_same_but_keeps_the_secret_word(buzzbox, state):
    table = "\n".join(lines(buzzbox("history", "--state", state)))
    assert "Rainbow Bo and Zoé won Ada 3, Bo 9, Zoé 9" in table
    assert "Sketch unfinished Ada 4, Bo 0, Zoé 7" in table
    assert "Rainbow 2 Bo 3 3 412.3 ms 600.0 ms" in table
    assert "Sketch 4 Zoé 1 1 21.50 s 21.50 s" in table
    assert "1 Rainbow Bo Zoé 30 µs, dead heat" in table
    assert "giraffe" not in table


def test_a_long_history_shows_its_latest_games_and_five_races(buzzbox, state):
    keep(state, *(saved(number, abandoned=True) for number in range(3, 31)))
    keep(state, *(raced(3, (1, 0, True), (2, gap_us, True)) for gap_us in range(9, 0, -1)))
    table = lines(buzzbox("history", "--state", state))
    assert table[0] == "The latest 20 of 30 games"
    assert [line.split()[0] for line in table if "quit" in line] == list(map(str, range(11, 31)))
    history = json.loads(buzzbox("history", "--state", state, "--json").stdout)
    assert len(history["games"]) == 30
    assert [race["margin_us"] for race in history["closest_races"]] == [1, 2, 3, 4, 5]


def test_the_table_shows_a_timers_scores(buzzbox, tmp_path):
    summary = {"length_ms": 60_000, "ending": "found", "scores": {"1": 0, "3": 2}}
    keep(tmp_path, saved(game="timer", seats={1: "Al", 2: "Bo", 3: "Cy"}, summary=summary))
    assert "Al 0, Cy 2" in buzzbox("history", "--state", tmp_path).stdout


def test_a_race_that_was_undone_does_not_count(buzzbox, tmp_path):
    kept, undone = raced(1, (1, 700, True), at_us=10), raced(1, (1, 5, True), at_us=20)
    keep(tmp_path, saved(1), kept, undone, Fact(1, Undone(20)), raced(1, (1, 5, False), at_us=30))
    (ada,) = json.loads(buzzbox("history", "--state", tmp_path, "--json").stdout)["reactions"]
    assert (ada["races"], ada["right"], ada["best_us"]) == (2, 1, 700)


def test_names_stay_text(buzzbox, state):
    names = {1: "[red]A[/b]", 2: "\x1b[2J\n\u202eB", 4: ":smile:"}
    keep(state, saved(3, seats=names, summary=WON))
    table = "\n".join(lines(buzzbox("history", "--state", state)))
    assert "[red]A[/b] 3, ?[2J??B 9, :smile: 9" in table
    games = json.loads(buzzbox("history", "--state", state, "--json").stdout)["games"]
    assert list(games[2]["seats"].values()) == list(names.values())


def test_it_changes_nothing(buzzbox, state):
    before = files_in(state), state.stat().st_mtime_ns
    assert buzzbox("history", "--state", state).exit_code == 0
    assert (files_in(state), state.stat().st_mtime_ns) == before


def test_an_empty_folder_has_no_games_and_stays_empty(buzzbox, tmp_path):
    assert json.loads(buzzbox("history", "--state", tmp_path, "--json").stdout)["games"] == []
    assert "No games are stored" in buzzbox("history", "--state", tmp_path).stdout
    assert not any(tmp_path.iterdir())


def test_a_missing_folder_is_named_and_not_made(buzzbox, tmp_path):
    result = buzzbox("history", "--state", tmp_path / "typo")
    assert result.exit_code == 2
    assert "typo: is not a folder" in result.stderr
    assert not (tmp_path / "typo").exists()


def test_a_bad_row_is_named_and_the_rest_is_listed(buzzbox, state, caplog):
    alter(state / FILE_NAME, "UPDATE games SET seats = 'noise' WHERE id = 1")
    table = "\n".join(lines(buzzbox("history", "--state", state)))
    assert "Sketch unfinished" in table
    assert "Rainbow" not in table
    assert "skipped 1 row of games that cannot be read (1: Invalid JSON" in caplog.text


def test_a_damaged_store_is_named_and_left_where_it_is(buzzbox, state):
    (state / FILE_NAME).write_bytes((state / FILE_NAME).read_bytes().replace(b"SQLite", b"noise!"))
    before = files_in(state)
    result = buzzbox("history", "--state", state)
    assert result.exit_code == 2
    assert f"{FILE_NAME}: is damaged" in result.stderr
    assert files_in(state) == before
