"""What a chain of rings needs of its driver."""

from typing import Protocol

from firmware_host.engine.colours import Rgb


class Port(Protocol):
    """A line to some LEDs. `free_at_us`, `send` and `finish` raise OSError if it is not there."""

    def preamble(self, pixels: int) -> bytes:
        """How a frame for so many LEDs begins."""

    def encode(self, duty: Rgb) -> bytes:
        """One LED's part of a frame."""

    def free_at_us(self, now_us: int) -> int:
        """Opens the device if need be, and says when to send the next frame."""

    def send(self, frame: bytes) -> bool:
        """Sends a frame, after `free_at_us`. Returns False if the line stays busy."""

    def finish(self, frame: bytes) -> None:
        """Sends a last frame if the device is open, and waits a moment for it to leave."""

    def close(self) -> None: ...

    def explain(self, error: OSError) -> str:
        """The cause and the cure."""
