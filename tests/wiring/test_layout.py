"""Traces each board's copper, as a meter would, against the data sheets' pin numbers."""

from collections import Counter
from math import log, pi

import pytest

from firmware_host.config.pins import pin_uses
from tests.wiring.builds import SOLDERED, config_of, layout_of, shipped
from wiring.make import circuit
from wiring.make.layout import Hole


class Board:
    def __init__(self, build):
        self.config = config_of(build)
        self.layout = layout_of(build)
        self._joined = {}
        for value, one, other in self.layout.parts:
            if value == "link":
                self._joined[self.net(one)] = self.net(other)
        self.ground = self.lead("header 6 · ground")
        self.three = self.lead("header 1 · 3.3 V")

    def net(self, hole):
        column, row = hole
        strip = column if len(column) > 1 else (column in "abcde", row)
        while strip in self._joined:
            strip = self._joined[strip]
        return strip

    def lead(self, ending):
        (lead,) = (lead for lead in self.layout.leads if lead.label.endswith(ending))
        return self.net(lead.hole)

    @property
    def five(self):
        return self.lead("supply +, through the 2 A fuse")

    def levered(self):
        """The net of each wire that ends in a lever connector."""
        return {w: self.lead(lever.name) for lever in self.layout.levers for w in lever.wires}

    def legs(self, name, count):
        """Each leg's net, by the data sheet's number."""
        (row,) = (socket.row for socket in self.layout.sockets if socket.chip.name == name)
        rows = range(row, row + count // 2)
        holes = [Hole("e", row) for row in rows] + [Hole("f", row) for row in reversed(rows)]
        return dict(enumerate(map(self.net, holes), 1))

    def parts_on(self, net):
        """Each resistor or capacitor on this net, with the net at its far end."""
        return Counter(
            (value, self.net(far))
            for value, *ends in self.layout.parts
            for near, far in (ends, ends[::-1])
            if value != "link" and self.net(near) == net
        )


@pytest.fixture(params=SOLDERED)
def board(request):
    return Board(request.param)


with_a_ring = pytest.mark.parametrize("board", [b for b in SOLDERED if b != "quiz"], indirect=True)


@with_a_ring
def test_the_supplies_share_only_their_ground(board):
    assert len({board.ground, board.five, board.three}) == 3
    assert board.lead("supply −") == board.lead("header 20 · ground") == board.ground
    assert (board.lead("plug: 5V"), board.lead("plug: GND")) == (board.five, board.ground)
    assert board.parts_on(board.five) == {("1000 µF", board.ground): 1, ("100 nF", board.ground): 1}
    assert board.five not in {board.net(w.hole) for w in board.layout.leads if w.side == "pi"}


def test_each_input_has_a_pull_up_a_series_resistor_and_a_ground_of_its_own(board):
    inputs = [use for use in pin_uses(board.config).values() if use.kind in ("button", "line")]
    filters = {} if board.config.rings else {("10 nF", board.ground): 1}
    assert board.three != board.ground
    for use in inputs:
        pin, wire = board.lead(f"GPIO {use.line}"), board.lead(use.purpose)
        ground = f"{use.purpose.split()[0]} pad" if use.kind == "line" else use.purpose
        assert board.levered()[ground] == board.ground
        assert board.parts_on(pin) == {("4.7 kΩ", board.three): 1, ("330 Ω", wire): 1, **filters}
        assert board.parts_on(wire) == {("330 Ω", pin): 1}


@with_a_ring
def test_all_fourteen_pins_of_the_level_shifter(board):
    legs = board.legs("74AHCT125", 14)
    assert [pin for pin in legs if legs[pin] == board.ground] == [1, 4, 5, 7, 9, 10, 12, 13]
    assert (legs[2], legs[14]) == (board.lead("GPIO 10"), board.five)
    assert board.parts_on(legs[2]) == {("4.7 kΩ", board.ground): 1}
    assert board.parts_on(legs[3]) == {("330 Ω", board.lead("plug: DIN")): 1}
    for spare in (6, 8, 11):
        assert list(legs.values()).count(legs[spare]) == 1
        assert not board.parts_on(legs[spare])


def test_each_lamp_is_on_the_output_opposite_its_input():
    board = Board("console")
    legs = board.legs("ULN2003A", 16)
    assert legs[8] == board.ground
    assert len(board.config.seats) == 4
    for number, seat in enumerate(board.config.seats, 1):
        assert legs[number] == board.lead(f"GPIO {seat.lamp}")
        assert legs[17 - number] == board.lead(f"{seat.name}'s lamp −")
        assert board.levered()[f"{seat.name}'s lamp +"] == board.five


def test_every_button_and_lamp_comes_off_at_a_screw(board):
    screws = {hole for block in board.layout.terminals for hole in block.holes}
    leads = [lead for lead in board.layout.leads if lead.side == "panel"]
    assert {lead.label.removesuffix(" −") for lead in leads if lead.hole in screws} == {
        use.purpose for use in pin_uses(board.config).values() if use.kind != "spi"
    }


def test_no_hole_is_used_twice(board):
    holes = [hole for part in board.layout.parts for hole in (part.one, part.other)]
    pins = [hole for block in board.layout.terminals for hole in block.holes]
    holes += pins + [lead.hole for lead in board.layout.leads if lead.hole not in pins]
    assert len(holes) == len(set(holes))
    assert not [hole for hole in holes if hole.column in ("e", "f")]


@pytest.mark.parametrize(("diode", "stated"), [(0, 0.27), (0.32, 0.56)])
def test_a_press_reads_low_with_the_worst_parts(diode, stated):
    outside = float(circuit.PULL.removesuffix(" kΩ")) * 1000 * 0.95
    series = float(circuit.SERIES.removesuffix(" Ω")) * 1.05
    pull_up = 1 / (1 / outside + 1 / 33_000)
    volts = diode + (3.3 - diode) * series / (series + pull_up)
    assert round(volts, 2) == stated < 0.8
    assert f"{stated} V" in shipped("circuits.md")


def test_the_sums_for_long_cables():
    pull, series, farads = 4700, 330, 10e-9
    assert (circuit.PULL, circuit.SERIES, circuit.FILTER) == ("4.7 kΩ", "330 Ω", "10 nF")
    pressed = 3.3 * series / (pull + series)
    # Down to the highest low, 0.8 V; and back up to the lowest high, 2 V.
    fall_us = 1e6 * farads / (1 / pull + 1 / series) * log((3.3 - pressed) / (0.8 - pressed))
    rise_us = 1e6 * pull * (farads + 4e-9) * log(3.3 / (3.3 - 2))
    inputs = config_of("quiz").inputs
    assert fall_us < inputs.dead_heat_us / 5
    assert rise_us < inputs.touch_us
    for result in (
        f"{fall_us:.1f} µs",
        f"{rise_us:.0f} µs",
        f"{1e3 * 2 * pi * 50 * 10e-12 * 325 * pull:.1f} mV",
        f"{1e3 * (13.4 - 3.3) / series:.0f} mA",
        f"{1e3 * 3.3 / (pull + series):.2f} mA",
    ):
        assert f"= {result}" in shipped("circuits.md")
