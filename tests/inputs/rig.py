"""A box wired every way at once, and a source that gives scripted edges in virtual time."""

from firmware_host.engine.presses import Edge
from firmware_host.inputs import Inputs, open_inputs
from firmware_host.inputs.alerts import Alerts
from firmware_host.inputs.ranker import Ranker, rank_all
from firmware_host.support.clock import VirtualClock
from firmware_host.support.faults import Faults
from firmware_host.support.i18n import say
from firmware_host.support.source import NEVER, READ_ORDER_NS
from tests.catalogue import Config

ANN, BOB, CAT, YES = 2, 3, 4, 26
FIVE = A, B, C, D, E = 5, 6, 7, 8, 9
EIGHT = tuple(range(10, 18))
SHARED = tuple(range(18, 26))
GUS, HAL, IDA = "usb:1.2:288", "usb:1.2:289", "usb:1.3:288"

_GPIO_SEATS = [
    {"name": "Ann", "buzzer": ANN},
    {"name": "Bob", "buzzer": BOB},
    {"name": "Cat", "buzzer": CAT},
    {"name": "Dan", "lines": FIVE},
    {"name": "Eve", "buttons": EIGHT},
]
_USB_SEATS = [
    {"name": "Gus", "buzzer": GUS},
    {"name": "Hal", "buzzer": HAL},
    {"name": "Ida", "buzzer": IDA},
]
GPIO_BOX = Config(seats=_GPIO_SEATS, shared={"buttons": SHARED}, host={"yes": YES})
MIXED_BOX = Config(seats=_GPIO_SEATS + _USB_SEATS, shared={"buttons": SHARED}, host={"yes": YES})

T = 1_000_000


def toggles(line, at_us, *offsets_us):
    """Edges that close, open, close... at these offsets."""
    return [
        Edge(round((at_us + offset) * 1000), line, index % 2 == 0)
        for index, offset in enumerate(offsets_us)
    ]


def clean(line, at_us, hold_us=30_000):
    return toggles(line, at_us, 0, hold_us)


def snap(line, at_us):
    """A snap-action switch: a tap, half a millisecond open, chatter, and a bouncing release."""
    return toggles(line, at_us, 0, 4, 500, 620, 900, 1400, 1650, 30_000, 30_300, 34_000)


def storm(line, at_us, length_us, period_us=20):
    return toggles(line, at_us, *range(0, length_us, period_us))


def in_order(*groups):
    return sorted((edge for group in groups for edge in group), key=lambda edge: edge.time_ns)


def ranked(*groups, config=GPIO_BOX):
    return list(rank_all(config, in_order(*groups)))


def verdicts(*groups, config=GPIO_BOX):
    return [(press.seat, press.button, press.at_us) for press in ranked(*groups, config=config)]


def headlines(faults):
    return [say(fault.headline, "en") for fault in faults.standing]


class Scripted:
    """Gives each edge once its time of arrival has come."""

    lag_ns = READ_ORDER_NS

    def __init__(self, arrivals):
        self.arrivals = sorted(arrivals, key=lambda arrival: arrival[0])[::-1]

    def filenos(self):
        return ()

    def next_read_ns(self):
        return self.arrivals[-1][0] if self.arrivals else NEVER

    def read(self, now_ns):
        edges = []
        while self.next_read_ns() <= now_ns:
            edges.append(self.arrivals.pop()[1])
        return edges

    def close(self):
        pass


class Loop:
    """The daemon's loop around some inputs, in virtual time."""

    def __init__(self, inputs, clock, faults):
        self.inputs, self.clock, self.faults = inputs, clock, faults
        self.presses, self.heard_us, self.edges = [], [], []
        self.watermark_us = self.reads = 0

    def read(self):
        reading = self.inputs.read()
        assert reading.watermark_us >= self.watermark_us
        for press in reading.presses:
            assert press.ranked_us >= self.watermark_us
            assert not self.presses or press.ranked_us >= self.presses[-1].ranked_us
            self.presses.append(press)
            self.heard_us.append(self.clock.now_us())
        self.edges += reading.edges
        self.watermark_us = reading.watermark_us
        self.reads += 1

    def read_at(self, time_us):
        self.clock.wait([], time_us)
        self.read()

    def run(self, until_us=NEVER):
        """Read whenever the inputs ask, until they are idle or until a time."""
        while (due_us := self.inputs.next_read_us(None)) is not None and due_us <= until_us:
            self.read_at(due_us)
            assert self.inputs.next_read_us(None) != self.clock.now_us(), "the loop would spin"
        return self

    @property
    def verdicts(self):
        return [(press.seat, press.button, press.at_us) for press in self.presses]


def scripted(*groups, config=GPIO_BOX, arrivals=None, recorder=None):
    clock, faults = VirtualClock(), Faults()
    source = Scripted(arrivals or [(edge.time_ns, edge) for edge in in_order(*groups)])
    inputs = Inputs([source], Ranker(config), Alerts(config, clock, faults), clock, recorder)
    return Loop(inputs, clock, faults)


def opened(config=GPIO_BOX, record=None):
    """The real sources, over whichever stand-ins the test has installed."""
    clock, faults = VirtualClock(), Faults()
    return Loop(open_inputs(config, clock, faults, record), clock, faults)
