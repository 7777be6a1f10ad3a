from hypothesis import given, settings
from hypothesis import strategies as st

from firmware_host.engine.events import Accepted, Rejected
from firmware_host.engine.messages import (
    ShortcutPressed,
)
from firmware_host.engine.view.scenes import PodiumScene
from firmware_host.games.quiz.events import AnswerShown, QuestionAsked
from tests.games.quiz.quizzes import EVERY_KIND, QuizRig, after_a_power_cut
from tests.games.test_gameplay_properties import GAPS_MS, mash, reach_a_podium, rngs

boxes = st.sampled_from([{}, {"layout": "pads"}, {"has_pots": False}])
HANDS = [*range(1, 6), "centre", *["buzzer"] * 5, "yes", "yes"]


def table(rng, box, questions):
    rules = {"questions": questions, "wrong_points": 1, "answer_clock_ms": rng.choice([0, 5000])}
    rig = QuizRig(*EVERY_KIND, rules=rules, seed=rng.getrandbits(32), cards=4, **box)
    rig.choose("quiz")
    for seat in (1, 2, 3):
        rig.buzz(seat)
    if rig.view.has_pots and rng.random() < 0.5:
        rig.press(rig.pot_for("bots"))
        rig.press(rig.pot_for("hard"))
        rig.press("yes")
    rig.press("yes")
    return rig


def play(rig, rng):
    judging = rig.scene.phase in ("claim", "checking")
    mash(rig, rng, [*HANDS, *["no"] * 4 * judging], 0)


@settings(max_examples=12)
@given(rngs, boxes)
def test_no_presses_raise_or_keep_a_quiz_of_a_set_length_from_its_podium(rng, box):
    rig = table(rng, box, 6)
    for _ in range(120):
        if getattr(rig.scene, "key", None) == "confirm":
            rig.choose("back")
        elif not isinstance(rig.scene, PodiumScene):
            mash(rig, rng, [*HANDS, "no"] if box.get("has_pots", True) else HANDS[6:], 0)
            rig.wait(rng.choice(GAPS_MS))
            assert rig.view.prompts
    reach_a_podium(rig)


@settings(max_examples=15)
@given(rngs, boxes)
def test_scores_follow_the_verdicts_and_no_answer_shows_early(rng, box):
    rig = table(rng, box, 999)
    for _ in range(150):
        play(rig, rng)
        rig.wait(rng.choice(GAPS_MS))
    assert sum(rig.scores) == len(rig.said(Accepted)) - len(rig.said(Rejected))
    shown = False
    for update in rig.updates:
        for event in update.events:
            if isinstance(event, AnswerShown | QuestionAsked):
                shown = isinstance(event, AnswerShown)
        asked = getattr(update.view.scene, "asked", None)
        assert shown or not (asked and asked.answers)


@settings(max_examples=5)
@given(rngs, boxes)
def test_every_save_resumes_and_undo_takes_back_one_verdict(rng, box):
    rig = table(rng, box, 999)
    for _ in range(25):
        before, seen = rig.scores, len(rig.events)
        play(rig, rng)
        rig.wait(rng.choice(GAPS_MS[3:-1]))
        again = QuizRig(memory=after_a_power_cut(rig), **box)
        again.choose("resume")
        assert (again.state, again.scene.asked.text) == (rig.state, rig.scene.asked.text)
        moves = [event for event in rig.events[seen:] if event.undoable]
        verdicts = [event for event in moves if isinstance(event, Accepted | Rejected)]
        if verdicts and len({event.at_us for event in moves}) == 1:
            rig.box.hear(ShortcutPressed("escape"))
            rig.look()
            rig.choose("undo", "resume")
            assert rig.scores == before
