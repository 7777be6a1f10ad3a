import os
import signal
import socket
import sys
from contextlib import closing
from urllib.parse import urlsplit

import pytest

from firmware_host.engine.view.scenes import IdleScene
from firmware_host.engine.view.view import Seat, View
from firmware_host.phone import Phone
from firmware_host.support.faults import Faults
from tests.phone.table import (
    get,
    open_link,
    open_phone,
    phone_config,
    reveal,
    server_process,
    update_of,
    wait_for_words,
    words_at,
)
from tests.waiting import wait_for


@pytest.fixture(autouse=True)
def _quick_checks(monkeypatch):
    monkeypatch.setattr("firmware_host.phone.phone._CHECK_S", 0.05)


def test_a_word_reaches_only_its_team_and_only_while_it_may_read(capfd, caplog):
    caplog.set_level("DEBUG")
    with open_phone() as phone:
        first, pad = phone.links[1], open_link(phone, 1)
        wait_for_words(pad, [])
        reveal(phone, {1: "okapi"})
        wait_for_words(pad, ["okapi"])
        assert words_at(phone, 2) == []
        assert b"okapi" not in get(first)[1]
        reveal(phone, {})
        wait_for_words(pad, [])
        # aiohttp would log this line, token and all.
        with socket.create_connection(("127.0.0.1", urlsplit(first).port)) as client:
            client.sendall(f"GET {urlsplit(first).path} NONSENSE\r\n\r\n".encode())
            assert b" 400 " in client.recv(100)
    assert (*capfd.readouterr(), caplog.text) == ("", "", "")
    assert server_process() is None


def test_links_outlive_a_restart_and_differ_by_seat_and_by_box():
    def tokens(**settings):
        with open_phone(**settings) as phone:
            return {seat: urlsplit(link).path[1:] for seat, link in phone.links.items()}

    ours = tokens()
    assert list(ours) == [1, 2, 3, 4]
    assert ours == tokens()
    assert len({*ours.values(), *tokens(secret=b"another box").values()}) == 8
    assert {len(token) for token in ours.values()} == {24}


def test_a_team_is_called_by_the_name_that_it_picked():
    with open_phone() as phone:
        pad = open_link(phone, 1)
        phone.show(update_of(View(IdleScene(), seats=(Seat(1, "Ginger"),))))
        assert pad.next_where(lambda told: told.get("state", {}).get("name") == "Ginger")


def test_the_owner_may_name_the_address():
    with open_phone(extra='address = "buzzbox.local"') as phone:
        assert phone.links[1].startswith("http://buzzbox.local:")


def test_a_busy_port_is_a_fault_until_it_is_free():
    faults = Faults()
    with socket.create_server(("127.0.0.1", 0)) as other:
        port = other.getsockname()[1]
        with open_phone(faults, port=port) as phone:
            (fault,) = faults.standing
            assert (fault.kind, phone.links) == ("phone", {})
            assert f"port {port}" in fault.detail
            other.close()
            wait_for(lambda: phone.links)
            assert words_at(phone, 1) == []
            assert not faults.standing


def test_a_laptop_takes_another_port_if_the_usual_one_is_busy():
    with socket.create_server(("127.0.0.1", 0)) as other:
        busy, faults = other.getsockname()[1], Faults()
        with closing(Phone(phone_config(busy), faults, b"secret", any_port=True)) as phone:
            assert urlsplit(phone.url).port not in (0, busy)
            assert not faults.standing


def test_the_network_may_come_up_later(monkeypatch):
    addresses = [None]
    monkeypatch.setattr("firmware_host.phone.phone._EVERY_ADDRESS", ("127.0.0.1",))
    monkeypatch.setattr("firmware_host.phone.phone.own_address", lambda: addresses[-1])
    faults = Faults()
    with open_phone(faults) as phone:
        assert phone.links == {}
        assert "no network address" in faults.standing[0].detail
        addresses.append("127.0.0.1")
        wait_for(lambda: phone.links and not faults.standing)


def test_a_killed_server_comes_back_with_the_same_word(caplog):
    faults = Faults()
    with open_phone(faults) as phone:
        reveal(phone, {1: "okapi"})
        wait_for_words(open_link(phone, 1), ["okapi"])
        server_process().kill()
        wait_for(lambda: "server ended" in caplog.text)
        assert words_at(phone, 1) == ["okapi"]
        wait_for(lambda: not faults.standing)


@pytest.mark.skipif(sys.platform == "win32", reason="needs SIGSTOP")
def test_a_frozen_server_blocks_neither_show_nor_close():
    with open_phone() as phone:
        words_at(phone, 1)
        server = server_process()
        os.kill(server.pid, signal.SIGSTOP)
        for number in range(100):
            reveal(phone, {1: str(number) * 500_000})
    assert not server.is_alive()


@pytest.mark.skipif(sys.platform == "win32", reason="needs SIGSTOP")
def test_a_frozen_server_is_a_fault_and_is_replaced(monkeypatch, caplog):
    monkeypatch.setattr("firmware_host.support.child.HANG_BEATS", 3)
    faults = Faults()
    faults.report("phone", "server", "Cleared by the server's first sign of life.")
    with open_phone(faults) as phone:
        reveal(phone, {1: "okapi"})
        wait_for(lambda: not faults.standing)
        frozen = server_process()
        os.kill(frozen.pid, signal.SIGSTOP)
        (fault,) = wait_for(lambda: faults.standing)
        assert (fault.kind, "stopped answering" in fault.detail) == ("phone", True)
        assert words_at(phone, 1) == ["okapi"]
        wait_for(lambda: not faults.standing)
        assert not frozen.is_alive()
