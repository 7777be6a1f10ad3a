"""The sound's parts with the box's own cues. They load pygame, which `tests.catalogue` must not."""

from functools import partial

from firmware_host.outputs.audio import recordings, speaker
from tests.catalogue import CUES

load_cues = partial(recordings.load_cues, cues=CUES)
Speaker = partial(speaker.Speaker, cues=CUES)
