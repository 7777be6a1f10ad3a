import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from firmware_host.engine.events import Accepted, Rejected
from firmware_host.engine.memory import Memory
from firmware_host.engine.messages import (
    ShuttingDown,
)
from firmware_host.engine.view import scenes
from firmware_host.games.quiz.scene import QuizScene
from firmware_host.games.rainbow.events import CardClosed
from firmware_host.games.rainbow.scene import RainbowScene
from firmware_host.games.sketch.cards import CATEGORIES
from firmware_host.games.sketch.events import Fouled, Rolled
from firmware_host.games.sketch.scene import FoulScene, SketchScene
from firmware_host.games.timer.scene import TimerScene
from firmware_host.games.timer.settings import TimerSettings
from tests.engine.rig import Rig

GAPS_MS = (0, 1, 100, 400, 800, 1600, 1600, 5000, 70_000)
rngs = st.randoms(use_true_random=True)
layouts = st.sampled_from(["console", "pads"])


def table(rng, layout, game):
    options = {"level": rng.randint(1, 4), "board": "short", "challenge_die": True}
    rig = Rig(layout=layout, seed=rng.getrandbits(32), cards=8, options=options)
    return rig.start(game, *(() if game == "timer" else (1, 2, 3)))


def mash(rig, rng, buttons, after_ms):
    button, seat = rng.choice(buttons), rng.choice(rig.equipment.wired_seats)
    if button == "buzzer":
        rig.buzz(seat, after_ms)
    else:
        on_pad = rig.equipment.layout == "pads" and button not in ("yes", "no")
        rig.press(button, seat if on_pad else None, after_ms)


def leave_menu(rig):
    rig.choose({"main": "rainbow", "pause": "resume", "values": "60"}.get(rig.scene.key, "back"))


def play_on(rig):
    """One sensible step towards a podium, from anywhere."""
    match scene := rig.scene:
        case scenes.MenuScene():
            leave_menu(rig)
        case scenes.JoinScene(page="lobby") if people := {1, 2} & set(scene.vacant):
            rig.buzz(min(people))
            rig.press("yes")
        case FoulScene():
            rig.press("no")
        case TimerScene(closable=True):
            rig.pause("close_scores")
        case SketchScene(phase="choosing" | "reading"):
            get_ready_to_draw(rig, scene)
        case QuizScene(phase="picking"):
            pot = min(set(range(1, 8)) - set(scene.asked.struck))
            rig.press(pot, _own(rig, scene.claimant))
        case SketchScene(phase="drawing") | QuizScene(phase="armed") | TimerScene(phase="running"):
            for seat in rig.equipment.wired_seats:
                rig.buzz(seat, 0)
        case _:
            rig.press("yes", after_ms=0)


def get_ready_to_draw(rig, scene):
    """Bots pick their own words, and get ready by themselves unless a person draws too."""
    people = [seat for seat in scene.drawing if not rig.view.seats[seat - 1].bot]
    if scene.phase == "choosing" and scene.turn in people:
        taken = (*scene.categories, *scene.spent)
        pot = max(n for n, each in enumerate(CATEGORIES, 1) if each not in taken)
        rig.press(pot, _own(rig, scene.turn))
    elif people and "pots" not in {prompt.button for prompt in rig.view.prompts}:
        rig.buzz(people[0])
        rig.press("yes", after_ms=8000)


def make_a_paused_move(rig):
    """Random presses seldom get this far into the pause."""
    if getattr(rig.scene, "changeable", False):
        rig.pause("another_word")
    elif getattr(rig.scene, "closable", False):
        rig.pause("close_scores")


def _own(rig, seat):
    return seat if rig.equipment.layout == "pads" else None


@pytest.mark.parametrize("game", ["rainbow", "sketch", "quiz", "timer"])
@settings(max_examples=25)
@given(rngs, layouts)
def test_no_presses_raise_or_leave_a_game_that_cannot_be_finished(game, rng, layout):
    rig = table(rng, layout, game)
    buttons = [*range(1, 8), "centre", *["buzzer", "yes"] * 5, "no", "no"]
    for _ in range(200):
        mash(rig, rng, buttons, rng.choice(GAPS_MS))
        if rng.random() < 0.3:
            rig.wait(200)
            make_a_paused_move(rig)
        assert rig.view.prompts or rig.scene.phase in ("waiting", "running")
    reach_a_podium(rig)


def reach_a_podium(rig):
    for _ in range(600):
        rig.wait(2000)
        if isinstance(rig.scene, scenes.PodiumScene):
            return
        play_on(rig)
    pytest.fail(f"stuck at {rig.scene}")


@pytest.mark.parametrize("game", ["rainbow", "sketch", "quiz"])
@settings(max_examples=12)
@given(rngs, layouts, st.sampled_from([2, 4, 8]))
def test_no_presses_in_the_lobby_or_on_the_podium_lead_to_a_dead_end(game, rng, layout, wired):
    rig = Rig(
        layout=layout, seed=rng.getrandbits(32), cards=4, seat_names=tuple("ABCDEFGH"[:wired])
    )
    rig.choose(game)
    for _ in range(150):
        # Yes and No are kept for the inner pages, so that the walk stays in the lobby.
        inner = getattr(rig.scene, "page", None) != "lobby"
        mash(rig, rng, [*range(1, 8), 4, 5, "buzzer", "buzzer", *["yes", "no"] * inner], 800)
        assert rig.view.prompts
        if isinstance(scene := rig.scene, scenes.JoinScene):
            assert len(set(scene.joined)) == len(scene.joined) <= scene.most
            faces = [seat.face for seat in rig.view.seats if seat.face and not seat.bot]
            assert len(set(faces)) == len(faces)
            assert all(seat.name for seat in rig.view.seats)
    reach_a_podium(rig)
    for _ in range(4):
        mash(rig, rng, [*range(1, 8), "buzzer", "yes", "no"], 2000)
    reach_a_podium(rig)


def facts(rig):
    scene, state = rig.scene, dict(rig.state)
    if isinstance(scene, RainbowScene):
        # An open card goes back on the deck.
        state["deck"] += scene.phase == "open"
    sand_ms = rig.sand_ms if rig.view.glass else None
    return state, sand_ms, getattr(scene, "claims", None), getattr(scene, "claimant", None)


@pytest.mark.parametrize("game", ["rainbow", "sketch", "quiz", "timer"])
@settings(max_examples=20)
@given(rngs, layouts)
def test_undo_restores_scores_piles_pawns_sand_and_claims(game, rng, layout):
    rig, undone = table(rng, layout, game), 0
    buttons = [*range(1, 8), "centre", *["buzzer"] * 6, *["yes"] * 4]
    while undone < 6 and not rig.saved.finished:
        before, seen = facts(rig), len(rig.events)
        rig.wait(rng.choice(GAPS_MS[:-1]))
        if not any(isinstance(event, CardClosed) for event in rig.events[seen:]):
            before, seen = facts(rig), len(rig.events)
            judging = getattr(rig.scene, "phase", None) == "claim"
            mash(rig, rng, [*buttons, "no", "no"] if judging else buttons, 0)
        moves = (CardClosed, Accepted, Rejected, Fouled, Rolled)
        moved = any(isinstance(event, moves) for event in rig.events[seen:])
        if moved and getattr(rig.scene, "phase", None) != "claim" and rng.random() < 0.6:
            if rig.said(Rejected):
                # Any sooner, the No that pauses could be a repeat of one that rejected.
                rig.wait(200)
            rig.pause("undo", "resume")
            assert facts(rig) == before
            undone += 1


@pytest.mark.parametrize("game", ["rainbow", "sketch", "quiz", "timer"])
@settings(max_examples=10)
@given(rngs, layouts)
def test_the_last_save_resumes_to_the_same_game(game, rng, layout):
    rig = table(rng, layout, game)
    for _ in range(rng.randint(1, 60)):
        rig.wait(rng.choice(GAPS_MS))
        if not rig.saved.finished:
            mash(rig, rng, [*range(1, 8), *["buzzer", "yes"] * 5], 0)
    rig.box.hear(ShuttingDown())
    rig.look()
    assert Rig(Memory(game=rig.saved), layout=layout).state == rig.state


@settings(max_examples=25)
@given(rngs)
def test_a_clubs_timer_is_never_more_than_two_yeses_from_a_new_word(rng):
    """The first may have to resume, or to accept a claim."""
    rig = Rig(only_game="timer", sections=[TimerSettings(club=True)])
    for _ in range(rng.randint(0, 40)):
        mash(rig, rng, [1, 7, "buzzer", "yes", "no", "no"], rng.choice(GAPS_MS))
    rig = Rig(Memory(game=rig.saved), only_game="timer", sections=[TimerSettings(club=True)])
    rig.press("yes")
    rig.press("yes")
    sand = rig.view.glass.sand
    assert sand.running
    assert sand.left_us(rig.now_us) == sand.length_us
