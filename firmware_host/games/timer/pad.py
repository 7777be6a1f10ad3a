"""Timer on a phone: the buzzer, while the sand runs."""

from firmware_host.engine.view.text import phrase
from firmware_host.engine.view.view import Seat, View
from firmware_host.games.timer.scene import TimerScene
from firmware_host.phone.pad.panel import Panel, Panels, claiming_panel


def _timer(view: View, scene: TimerScene, seat: Seat) -> Panel:
    if scene.phase in ("running", "claim"):
        return claiming_panel(view, seat, phrase("Timer"), phrase("Found it!"))
    return Panel(call=phrase("Time’s up!") if scene.phase == "time_up" else phrase("Timer"))


PAD: Panels = {TimerScene: _timer}
