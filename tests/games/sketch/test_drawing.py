from dataclasses import replace
from typing import get_args

import pytest

from firmware_host.games.sketch.state import Ending
from tests.outputs.screen.gallery import SETTLED_US, SMALLEST, gallery, painter


def written(**changes):
    view, screen = gallery()["sketch-reading"], painter(SMALLEST)
    screen.paint(replace(view, scene=replace(view.scene, **changes)), SETTLED_US)
    return " ".join(line for each in screen.frame.written for line in each.fit.lines)


@pytest.mark.parametrize("outcome", get_args(Ending))
def test_the_next_round_is_drawn_however_the_last_one_ended(outcome):
    assert "Last round" in written(outcome=outcome)


def test_a_round_that_was_skipped_before_its_word_was_picked_quotes_none():
    shown = written(outcome="skipped", last_words=())
    assert "Skipped" in shown
    assert "“" not in shown
