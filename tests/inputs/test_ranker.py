from firmware_host.engine.presses import Edge
from firmware_host.inputs.contact import CONFIRM_NS
from firmware_host.inputs.ranker import Ranker
from tests.catalogue import Config

US = 1000


def test_a_press_that_must_wait_for_an_earlier_one_asks_for_no_wake_up_of_its_own():
    seats = [{"buzzer": 4}, {"buzzer": 5}]
    ranker = Ranker(Config(box={"mode": "quiz"}, seats=seats, host={"yes": 24, "no": 25}))
    bouncy = [Edge(100 * US, 4, True), Edge(120 * US, 4, False), Edge(900 * US, 4, True)]
    assert ranker.feed([*bouncy, Edge(400 * US, 5, True)], 1000 * US) == []
    assert ranker.due_ns == 900 * US + CONFIRM_NS
    presses = ranker.feed([], ranker.due_ns)
    assert [(press.seat, press.at_us) for press in presses] == [(1, 100), (2, 400)]
