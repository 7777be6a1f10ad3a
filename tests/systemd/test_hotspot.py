import configparser
import json
import re
import shutil
import subprocess
from pathlib import Path

import pytest
from installer import hotspot, places
from installer.places import HOTSPOT_NOTE, HOTSPOT_PROFILE
from installer.steps import install, uninstall
from installer.system import InstallError, RefusedError

from firmware_host.daemon import hotspot as reader
from tests.catalogue import Config

RADIO = Path("/sys/class/net/wlan0/wireless")


@pytest.fixture
def pi(pi):
    for path in (*hotspot.TOOLS, RADIO):
        pi.write(path, b"")
    return pi


def settings(text):
    parser = configparser.ConfigParser()
    parser.read_string(text)
    return {(name, key): value for name in parser for key, value in parser[name].items()}


def test_there_is_no_hotspot_unless_it_is_asked_for(pi):
    install(pi, "usb")
    assert not hotspot.has_hotspot(pi)
    assert not any(map(pi.ran, ("dnsmasq", "raspi-config")))


def test_the_owner_and_the_daemon_are_told_the_profiles_own_password(pi):
    closing = install(pi, "usb", "FR")
    profile, note = settings(pi.read(HOTSPOT_PROFILE).decode()), json.loads(pi.read(HOTSPOT_NOTE))
    assert note["name"] == profile["wifi", "ssid"]
    assert note["password"] == profile["wifi-security", "psk"]
    assert all(words in closing for words in (*note.values(), "--no-wifi"))
    assert pi.at(HOTSPOT_PROFILE).stat().st_mode & 0o777 == 0o600
    assert pi.ran("dnsmasq-base")
    assert pi.ran("raspi-config nonint do_wifi_country FR")
    # Bringing it up now would cut the owner's SSH.
    assert not pi.ran("nmcli")


@pytest.mark.parametrize("again", [None, "GB"])
def test_an_upgrade_keeps_the_network(pi, checkout, again):
    install(pi, "usb", "FR")
    before = pi.read(HOTSPOT_PROFILE), pi.read(HOTSPOT_NOTE)
    (checkout / "firmware_host").write_text("2")
    install(pi, None, again)
    assert (pi.read(HOTSPOT_PROFILE), pi.read(HOTSPOT_NOTE)) == before


@pytest.mark.parametrize("note", [b"", b"[]", b"\xff", b'{"name": "a\\nb", "password": 3}'])
def test_a_spoilt_note_gives_a_new_password_and_says_so(pi, note):
    first = install(pi, "usb", "FR")
    pi.write(HOTSPOT_NOTE, note)
    closing = install(pi, None)
    password = json.loads(pi.read(HOTSPOT_NOTE))["password"]
    assert password in closing
    assert password not in first
    assert password.encode() in pi.read(HOTSPOT_PROFILE)


@pytest.mark.parametrize("remove", [uninstall, lambda pi: install(pi, None, False)])
def test_the_way_back_home(pi, remove):
    install(pi, "usb", "FR")
    assert "home Wi-Fi" in remove(pi)
    assert not [name for name in pi.files() if re.search("hotspot|wifi|guests|NetworkM", name)]


def test_a_failed_install_leaves_the_pi_on_its_home_network(pi):
    pi.failing = "restart buzzbox.service"
    with pytest.raises(InstallError):
        install(pi, "usb", "FR")
    assert (pi.read(HOTSPOT_PROFILE), pi.read(HOTSPOT_NOTE)) == (None, None)


def test_a_dry_run_shows_it_and_changes_nothing(pi, capsys):
    before, pi.dry_run = pi.files(), True
    install(pi, "usb", "FR")
    assert (pi.files(), pi.commands) == (before, [])
    shown = capsys.readouterr().out
    assert f"would write {HOTSPOT_PROFILE}" in shown
    assert "would run raspi-config nonint do_wifi_country FR" in shown


def test_an_upgrade_gives_an_earlier_versions_network_a_channel_and_a_firewall(pi):
    pi.write(HOTSPOT_PROFILE, b"[wifi]\nmode=ap\n")
    pi.write(HOTSPOT_NOTE, b'{"name": "buzzbox-abcd", "password": "abcdefghjkmn"}')
    assert "room for about 19 phones" in install(pi, "usb")
    profile = settings(pi.read(HOTSPOT_PROFILE).decode())
    assert profile["wifi-security", "psk"] == "abcdefghjkmn"
    assert profile["wifi", "channel"] in ("1", "6", "11")
    assert all(map(pi.read, places.GUESTS_FILES.values()))
    assert all(map(pi.ran, ("nftables", "systemctl restart buzzbox-guests", "--own-wifi")))
    assert pi.read(places.HOTSPOT_NAME) == b"buzzbox-abcd\n"


def test_there_is_no_network_without_its_firewall(pi):
    pi.failing = "restart buzzbox-guests"
    with pytest.raises(InstallError):
        install(pi, "usb", "FR")
    assert not hotspot.has_hotspot(pi)


@pytest.mark.parametrize(("status", "is_chosen"), [("auto", True), ("manual", False)])
def test_the_roomier_firmware_is_chosen_unless_the_owner_has_chosen(pi, status, is_chosen):
    minimal = "/lib/firmware/cypress/cyfmac43455-sdio-minimal.bin"
    pi.answers["update-alternatives"] = f"Status: {status}\n{minimal}"
    install(pi, "usb", "FR")
    assert pi.ran(f"--set cyfmac43455-sdio.bin {minimal}") == is_chosen


@pytest.mark.parametrize(
    ("missing", "words"), [(RADIO, "no Wi-Fi radio"), (hotspot.TOOLS[0], "nmcli")]
)
def test_it_is_refused_before_any_change(pi, missing, words):
    pi.remove(missing)
    before = pi.files()
    with pytest.raises(RefusedError, match=words):
        install(pi, "usb", "FR")
    assert (pi.files(), pi.commands) == (before, [])


@pytest.mark.skipif(not shutil.which("nmcli"), reason="needs NetworkManager's nmcli")
def test_networkmanager_understands_every_line(pi):
    install(pi, "usb", "FR")
    ours = pi.read(HOTSPOT_PROFILE).decode()
    # Offline, it only checks its input and writes it out again.
    command = ["nmcli", "--offline", "connection", "modify", "connection.autoconnect", "yes"]
    theirs = subprocess.run(command, input=ours, capture_output=True, text=True, check=True)
    assert settings(ours).items() <= settings(theirs.stdout).items()


def test_the_daemon_reads_the_note_and_turns_phones_on(pi, monkeypatch, caplog):
    assert reader.HOTSPOT_NOTE == HOTSPOT_NOTE
    monkeypatch.setattr(reader, "HOTSPOT_NOTE", pi.at(HOTSPOT_NOTE))
    assert reader.with_hotspot(Config()) == (Config(), None)
    install(pi, "usb", "FR")
    config, wifi = reader.with_hotspot(Config())
    assert config.phone.enabled
    assert f"psk={wifi.password}\n".encode() in pi.read(HOTSPOT_PROFILE)
    assert not reader.with_hotspot(Config(phone={"enabled": False}))[0].phone.enabled
    pi.write(HOTSPOT_NOTE, b"{")
    assert reader.with_hotspot(Config()) == (Config(), None)
    assert "Run the installer again" in caplog.text
