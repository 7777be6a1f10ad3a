"""The box's own Wi-Fi under real NetworkManager, on simulated radios, with a cable to a home.

guest/networks.sh draws the networks. All of them are inside the machine, which has no other.
"""

import json
import re

import pytest
from installer import places

from tests.machine.emulator import until
from tests.machine.pc import SYSTEMD, Pc
from tests.machine.pi import CONFIG_FILE, INSTALL, SUITES
from tests.machine.table import QUIZ_ONLY

pytestmark = pytest.mark.machine

INSTALLER = " ".join(INSTALL)
BOX, INTERNET = "10.42.0.1", "198.18.0.9"
HOME = {
    *("192.168.1.1", "192.168.1.9", "198.51.100.1", "198.51.100.9"),
    *("10.0.0.9", "172.16.0.9", "192.168.7.9", "100.64.0.9"),
}
HOME_IPV6 = "2001:db8::9"
FIRMWARE = "/usr/lib/firmware/cyfmac43455-sdio"


@pytest.fixture(scope="module", params=SUITES)
def machine(request, disk, tmp_path_factory):
    with Pc(disk(request.param), tmp_path_factory.mktemp(request.param), SYSTEMD) as machine:
        machine.sh("systemctl stop buzzbox; make_chip; . /guest/networks.sh; make_networks")
        machine.lift_time_limits()
        # These pins change the boot settings, so the installer leaves the box stopped.
        machine.write(CONFIG_FILE, f"{QUIZ_ONLY}[phone]\nenabled = true\n")
        # Stand-ins for two parts of Raspberry Pi OS.
        machine.sh("ln -s true /usr/bin/raspi-config; mkdir -p /usr/lib/firmware")
        for kind, priority in (("standard", 50), ("minimal", 10)):
            choice = f"{FIRMWARE}.bin cyfmac43455-sdio.bin {FIRMWARE}-{kind}.bin {priority}"
            machine.sh(f"touch {FIRMWARE}-{kind}.bin; update-alternatives --install {choice}")
        machine.sh(f"{INSTALLER} --wifi FR")

        # As at the next boot, when NetworkManager must bring the rules with it.
        machine.sh("systemctl stop buzzbox-guests; nft flush ruleset")
        machine.sh("systemctl start NetworkManager")
        until(lambda: BOX in machine.sh("ip address"), "the box's Wi-Fi")
        note = json.loads(machine.sh(f"cat {places.HOTSPOT_NOTE}"))
        machine.sh(f"join {note['name']} {note['password']}")
        until(lambda: machine.succeeds(f"connects {INTERNET}"), "the servers")
        yield machine


def guest_reaches(machine, address, port=80):
    return machine.succeeds(f"at phone bash -c 'connects {address} {port}'")


def home_in_reach(machine):
    return {address for address in HOME if guest_reaches(machine, address)}


def test_the_network_is_on_a_channel_that_all_can_see_with_the_roomier_firmware(machine):
    assert re.search(r"channel (1|6|11) ", machine.sh("iw dev wlan0 info"))
    assert machine.sh(f"realpath {FIRMWARE}.bin") == f"{FIRMWARE}-minimal.bin"


def test_a_guest_reaches_the_box_and_the_internet(machine):
    machine.sh("systemctl start buzzbox")
    until(lambda: guest_reaches(machine, BOX, 8080), "the phones' page", every_s=2)
    machine.sh("systemctl stop buzzbox")
    assert guest_reaches(machine, INTERNET)
    assert guest_reaches(machine, "far.example")


def test_the_box_reaches_the_home_and_a_guest_does_not(machine):
    assert all(machine.succeeds(f"connects {address}") for address in (*HOME, HOME_IPV6))
    assert home_in_reach(machine) == set()
    assert not guest_reaches(machine, HOME_IPV6)
    assert machine.sh("ip -6 address show dev wlan0") == ""


@pytest.mark.parametrize("name", ["nas", "nas.lan", "192.168.1.9"])
def test_a_guest_cannot_look_up_the_homes_devices(machine, name):
    assert "nas" in machine.sh(f"getent hosts {name}")
    assert INTERNET in machine.sh("at phone getent hosts far.example")
    assert machine.attempt(f"at phone getent hosts {name}")[1] == ""


def test_a_router_with_a_public_address_still_leads_to_the_internet(machine):
    machine.sh("ip route replace default via 198.51.100.1")
    assert guest_reaches(machine, INTERNET)
    assert home_in_reach(machine) == set()


@pytest.mark.parametrize("verb", ["restart", "reload"])
def test_the_rules_outlast_debians_own_firewall(machine, verb):
    machine.sh(f"systemctl start nftables; systemctl {verb} nftables")
    until(lambda: not machine.sh("systemctl list-jobs --no-legend"), "systemd")
    assert home_in_reach(machine) == set()
    assert guest_reaches(machine, INTERNET)


def test_installing_again_shuts_out_the_guests_of_an_earlier_version_at_once(machine):
    files = " ".join(map(str, (places.GUESTS_ENABLED, *places.GUESTS_FILES.values())))
    machine.sh(f"systemctl stop buzzbox-guests; rm {files}; nft delete table inet buzzbox")
    machine.sh("nmcli connection up buzzbox")
    # NetworkManager's own translation may be missing on a slow machine, and this does as well.
    machine.sh("at home ip route add 10.42.0.0/24 via 192.168.1.2")
    until(lambda: home_in_reach(machine) == HOME, "the earlier version's open door")
    machine.sh(INSTALLER)
    assert home_in_reach(machine) == set()
    assert guest_reaches(machine, INTERNET)


def test_going_back_home_leaves_the_door_shut_until_the_network_goes(machine):
    machine.sh(f"{INSTALLER} --no-wifi; systemctl daemon-reload")
    assert home_in_reach(machine) == set()
    assert machine.sh(f"realpath {FIRMWARE}.bin") == f"{FIRMWARE}-standard.bin"
