from firmware_host.engine.view.scenes import PodiumScene
from firmware_host.games.quiz.settings import QuizSettings
from tests.engine.rig import Rig


def test_the_podium_keeps_the_evenings_records_until_the_evening_is_over():
    rig = Rig(sections=[QuizSettings(points_to_win=1)])

    def play(reaction_ms):
        rig.start("quiz", 1, 2).press("yes")
        rig.buzz(2, reaction_ms)
        rig.buzz(1, reaction_ms / 10)
        rig.press("yes")
        records = [(record.kind, record.value) for record in rig.scene.records]
        rig.press(rig.pot_for("menu"))
        return records

    play(400)
    assert play(500) == [("fastest", 400_000), ("closest", 40_000), ("wins", 2)]
    rig.wait(7 * 3_600_000)
    assert play(500) == [("fastest", 500_000), ("closest", 50_000), ("wins", 1)]


def test_a_stored_game_whose_records_name_a_lost_seat_resumes_and_reaches_its_podium():
    rig = Rig(sections=[QuizSettings(points_to_win=1)])
    rig.start("quiz", 1, 4).press("yes")
    rig.buzz(4, 300)
    rig.press("yes")
    rig.press(rig.pot_for("menu"))
    memory = rig.start("quiz", 1, 2).remembered()
    assert memory.evening.standings.records.seats == {4}

    rig = Rig(memory, seat_names=("A", "B", "C"))
    rig.choose("resume")
    rig.press("yes")
    rig.buzz(2, 900)
    rig.press("yes")

    assert isinstance(rig.scene, PodiumScene)
    assert [(r.kind, r.seats) for r in rig.scene.records] == [("fastest", (2,)), ("wins", (2,))]
