"""Release 1.1.0 stored its guests in a table, and its league in each game. Both become the evening.

In the frozen store, North and three guests have finished one game and begun another. The host has
dismissed the third guest. `recalled.json` is what 1.1.0 itself read back from it.
"""

import json
import shutil
from contextlib import closing
from dataclasses import asdict
from pathlib import Path

import pytest

from firmware_host.engine.messages import JoinRequested
from firmware_host.support.faults import Faults
from tests.catalogue import Store
from tests.engine.rig import Rig
from tests.releases.frozen import holds

FROZEN = Path(__file__).parent / "1.1.0" / "guests"
RECALLED = json.loads((FROZEN / "recalled.json").read_text())
GUESTS = {int(seat): guest for seat, guest in RECALLED["guests"].items()}


@pytest.fixture(params=["first start", "second start"])
def memory(request, tmp_path):
    """The first start migrates a copy in memory. The second reads what the first has written."""
    state, faults = shutil.copytree(FROZEN, tmp_path / "state"), Faults()
    if request.param == "second start":
        Store(state, faults).close()
    with closing(Store(state, faults)) as store:
        memory = store.recall()
    assert faults.standing == ()
    return memory


def as_json(value):
    return json.loads(json.dumps(asdict(value)))


def test_the_league_the_records_and_the_faces_arrive_whole(memory):
    evening = as_json(memory.evening)
    assert holds(evening["standings"], {key: RECALLED[key] for key in ("league", "records")})
    assert holds(evening["register"]["contestants"], RECALLED["players"])


def test_each_guest_arrives_with_their_seat_name_and_key(memory):
    register = memory.evening.register
    names = {seat: guest["name"] for seat, guest in GUESTS.items()}
    assert {player.seat: player.name for player in register.players.values()} == names
    assert {seat: register.contestants[seat].name for seat in GUESTS} == names
    seats = {key: register.players[each.player].seat for key, each in register.devices.items()}
    assert seats == {GUESTS[5]["key"]: 5, GUESTS[6]["key"]: 6}


def test_a_guest_comes_back_to_their_own_results_and_a_newcomer_gets_none(memory):
    rig = Rig(memory, phones=True)
    assert rig.join("Newcomer") == [8]
    rig.tell(JoinRequested(GUESTS[5]["key"], menus=True))
    assert rig.update.offers.seating.seat_by_key[GUESTS[5]["key"]] == 5
    rig.choose("resume")
    assert (rig.view.seat(5).name, rig.view.seat(5).face) == ("Zoé", "fox")
    assert as_json(rig.remembered().evening.standings.league) == RECALLED["league"]
