"""What the table sees of Dash."""

from dataclasses import dataclass

from firmware_host.engine.view.view import Scene


@dataclass(frozen=True)
class DashScene(Scene):
    # The steps that the leader still needs.
    steps_left: int
