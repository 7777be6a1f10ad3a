import io
import os
import re
import signal
import subprocess
import sys
from contextlib import suppress
from types import SimpleNamespace

import pytest
from rich.console import Console

from firmware_host.daemon.loop import open_loop
from firmware_host.engine.settings import Options
from firmware_host.games.timer.commands.length import parse_length_ms
from firmware_host.games.timer.commands.run import Progress, run_sand
from firmware_host.support.clock import VirtualClock
from tests.catalogue import Programme
from tests.outputs.lights.devices import Avr, lit, plug_in
from tests.waiting import wait_for

__all__ = ["plug_in"]


def ring_config(tmp_path, port, pixels=24):
    path = tmp_path / "ring.toml"
    path.write_text(f'[[rings]]\ndriver = "adalight"\nport = "{port}"\npixels = {pixels}\n')
    return path


def start(*arguments, under=(), **streams):
    command = [*under, sys.executable, "-m", "firmware_host", "timer", *map(str, arguments)]
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    return subprocess.Popen(command, text=True, **pipes | streams)


def run_virtually(length_ms, outputs=(), **console):
    terminal = io.StringIO()
    progress = Progress(Console(file=terminal, _environ={"TERM": "xterm"}, **console))
    with open_loop(VirtualClock()) as loop:
        run_sand(length_ms, Options(), outputs, progress, loop)
    return terminal.getvalue()


@pytest.mark.parametrize(
    ("text", "length_ms"),
    [("90", 90_000), ("1:30", 90_000), ("2.5", 2_500), (".5", 500), ("0:05", 5_000),
     ("90:00", 5_400_000), ("1:02:03", 3_723_000), (" 7 ", 7_000), ("24:00:00", 86_400_000)],
)  # fmt: skip
def test_lengths_are_read_as_people_write_them(text, length_ms):
    assert parse_length_ms(text) == length_ms


@pytest.mark.parametrize(
    ("text", "problem"),
    [("0", "no time"), ("0:00", "no time"), ("0.0001", "no time"), ("-5", "negative"),
     ("-0:30", "negative"), ("1:75", "60 or more"), ("24:00:01", "longer than a day"),
     pytest.param("9" * 5000, "longer than a day", id="huge"),
     *((text, "not a length") for text in ("nan", "inf", "1e3", "", "1:", "1,5", "1:2:3:4", "½"))],
)  # fmt: skip
def test_a_bad_length_is_refused_with_the_cure(buzzbox, text, problem):
    result = buzzbox("timer", text, "--headless")
    assert result.exit_code == 2
    assert re.fullmatch(f"buzzbox: SECONDS: .*{problem}.*\\. Give .*\n", result.stderr)


def test_a_chain_too_long_for_spi_is_refused(buzzbox, tmp_path):
    path = tmp_path / "long.toml"
    path.write_text(
        '[[rings]]\ndriver = "spi"\npixels = 1000\n' * 9 + "[lights]\nbudget_ma = 60000"
    )
    result = buzzbox("timer", 5, "--config", path)
    assert result.exit_code == 2
    assert "spidev.bufsiz=" in result.stderr


def test_a_pipe_gets_plain_lines_that_come_closer_together():
    times = ["2:05", "2:00", "1:00", "0:50", "0:40", "0:30", "0:20"]
    times += [f"0:{seconds:02}" for seconds in range(10, 0, -1)]
    assert run_virtually(125_000).splitlines() == [f"{at} left" for at in times] + ["Time is up."]


def test_a_terminal_gets_a_bar_that_drains_on_one_line():
    text = run_virtually(4_000, force_terminal=True, no_color=True, width=46)
    *bars, ending = re.sub(r"\x1b\[\d*\w", "", text).replace("\r", " \r").split(" \r")[1::2]
    assert [bar.count("━") for bar in bars] == list(range(40, 0, -1))
    assert (bars[0][:4], bars[-1][:4], ending) == ("0:04", "0:01", "Time is up.\n")


def test_the_last_seconds_tick_and_the_end_is_heard():
    programme, heard = Programme(screenless=False), []

    def show(update):
        now_us = update.events[0].at_us
        while programme.next_us is not None and programme.next_us < now_us:
            heard.extend(programme.take(programme.next_us))
        programme.add(update, now_us)
        heard.extend(programme.take(now_us))

    run_virtually(9_000, [SimpleNamespace(show=show)])
    assert heard == ["go", "tock", "tick", "tock", "time_up"]


def test_a_ring_alone_drains_and_is_left_dark_with_no_display(tmp_path, plug_in):
    board = plug_in()
    board.listen()
    process = start(2, "--config", ring_config(tmp_path, board.link))
    out, err = process.communicate(timeout=60)
    board.stall()
    counts = [lit(frame) for frame in board.read()]
    assert (process.returncode, out.splitlines()[-1], err) == (0, "Time is up.", "")
    sand = [count for count in counts if count > 2]
    assert sand == sorted(sand, reverse=True)
    assert len(set(sand)) > 5
    assert (counts[-1], board.rest) == (0, b"")


@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGTERM, signal.SIGHUP])
def test_a_signal_leaves_the_ring_of_an_avr_dark(tmp_path, plug_in, stop):
    board = plug_in(kind=Avr)
    board.listen()
    # Enough LEDs to keep the line busy.
    process = start("10:00", "--headless", "--config", ring_config(tmp_path, board.link, 96))
    wait_for(lambda: len(board.frames) > 3)
    process.send_signal(stop)
    out, err = process.communicate(timeout=60)
    assert (process.returncode, err) == (0, "")
    assert "Stopped with" in out
    wait_for(lambda: lit(board.frames[-1]) == 0)
    assert lit(board.frames[0]) == 96


def test_closing_the_terminal_leaves_the_ring_dark(tmp_path, plug_in):
    board, (window, terminal) = plug_in(), os.openpty()
    board.listen()
    config = ring_config(tmp_path, board.link)
    streams = dict.fromkeys(("stdin", "stdout", "stderr"), terminal)
    process = start("10:00", "--headless", "--config", config, under=["setsid", "-c"], **streams)
    os.close(terminal)
    wait_for(lambda: board.frames)
    os.close(window)
    assert process.wait(60) == 0
    wait_for(lambda: lit(board.frames[-1]) == 0)


@pytest.mark.parametrize("trouble", ["full", "closed"])
def test_a_pipe_that_nobody_reads_does_not_stop_the_sand(tmp_path, plug_in, trouble):
    board, (reader, writer) = plug_in(), os.pipe()
    board.listen()
    with os.fdopen(reader, "rb") as far_end, os.fdopen(writer, "wb") as pipe:
        os.set_blocking(writer, False)
        with suppress(BlockingIOError):
            while True:
                os.write(writer, bytes(4096))
        os.set_blocking(writer, True)
        if trouble == "closed":
            far_end.close()
        process = start(1, "--headless", "--config", ring_config(tmp_path, board.link), stdout=pipe)
        _, err = process.communicate(timeout=60)
    assert process.returncode == 0
    assert "Traceback" not in err
    wait_for(lambda: lit(board.frames[-1]) == 0)
    assert len({lit(frame) for frame in board.frames}) > 5


def test_under_nohup_the_timer_outlives_a_hangup(tmp_path, plug_in):
    board = plug_in()
    board.listen()
    config = ring_config(tmp_path, board.link)
    process = start(1.5, "--headless", "--config", config, under=["nohup"])
    wait_for(lambda: board.frames)
    process.send_signal(signal.SIGHUP)
    out, _ = process.communicate(timeout=60)
    assert (process.returncode, out.splitlines()[-1]) == (0, "Time is up.")


def test_a_missing_ring_is_told_once_and_the_timer_runs_on(tmp_path):
    process = start(0.7, "--headless", "--config", ring_config(tmp_path, tmp_path / "ttyUSB0"))
    out, err = process.communicate(timeout=60)
    assert (process.returncode, out.splitlines()[-1]) == (0, "Time is up.")
    assert err.count("no such port") == len(err.splitlines()) == 1
