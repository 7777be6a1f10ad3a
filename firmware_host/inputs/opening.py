"""Opens the real sources that a config, or a list of lines, calls for."""

from collections.abc import Collection
from contextlib import ExitStack
from pathlib import Path

from firmware_host.config.inputs import InputsConfig
from firmware_host.config.lines import kinds
from firmware_host.config.model import Config
from firmware_host.engine.presses import Line
from firmware_host.inputs.alerts import Alerts
from firmware_host.inputs.ranker import Ranker
from firmware_host.inputs.recorder import Recorder
from firmware_host.inputs.stream import Inputs
from firmware_host.support.clock import Clock
from firmware_host.support.faults import Faults
from firmware_host.support.source import OnLost, Source


def open_inputs(config: Config, clock: Clock, faults: Faults, record: Path | None = None) -> Inputs:
    """The config's buttons. With `record`, their raw edges also go to that new file."""
    alerts = Alerts(config, clock, faults)
    lines = config.button_lines
    with ExitStack() as on_failure:
        sources = open_sources(on_failure, lines, config.inputs, clock, faults, alerts.lost)
        recorder = Recorder(record, faults) if record else None
        on_failure.pop_all()
    return Inputs(sources, Ranker(config), alerts, clock, recorder)


def open_sources(
    stack: ExitStack,
    lines: Collection[Line],
    settings: InputsConfig,
    clock: Clock,
    faults: Faults,
    on_lost: OnLost = lambda _: None,
) -> list[Source]:
    """Opens a source of raw edges for each kind of line among `lines`. `stack` closes them."""
    sources: list[Source] = []
    for kind in kinds():
        if own := [line for line in lines if kind.owns(line)]:
            sources.append(kind.open(own, settings, on_lost, faults, clock.now_ns()))
            stack.callback(sources[-1].close)
    return sources
