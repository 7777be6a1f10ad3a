"""The buttons of the emulated box, and `buzzbox run --headless` behind them."""

import json
from abc import ABC, abstractmethod

from tests.machine.emulator import until

YES, NO = 24, 25
BUZZERS = {1: 17, 2: 27, 3: 22}
POTS = dict(enumerate((4, 5, 6, 12, 13, 16, 19), 1))
CENTRE, LAMP = 20, 18
COLOURS = ("red", "orange", "yellow", "green", "blue", "indigo", "violet")
RAINBOW, QUIZ = POTS[1], POTS[3]

# No rule here turns on how fast the buttons are pressed.
CONFIG = f"""
[host]
yes = {YES}
no = {NO}

[shared]
buttons = {[*POTS.values(), CENTRE]}

[controls]
repeat_ms = 0
second_yes_ms = 0
late_hand_ms = 0
floor_ms = 600_000

[[seats]]
buzzer = {BUZZERS[1]}
lamp = {LAMP}

[[seats]]
buzzer = {BUZZERS[2]}

[[seats]]
buzzer = {BUZZERS[3]}
"""
SILENT = "[sound]\nenabled = false\n"
QUIZ_ONLY = f'[box]\nmode = "quiz"\n{CONFIG}{SILENT}'


def press(*pins):
    return f"press {' '.join(map(str, pins))}"


def score_a_point(machine):
    """For seat 1, in a box that plays only Quiz."""
    machine.sh(press(YES, BUZZERS[1]))
    until(lambda: machine.sh(f"level {LAMP}") == "1", "the claimant's lamp")
    machine.sh(press(YES))
    until(lambda: machine.sh(f"level {LAMP}") == "0", "the lamp to go out")


def mistake(opened):
    """The pot to slap, at level 1."""
    times = {"zero": 0, "duo": 2}[opened["side"]]
    (colour,) = (each for each in COLOURS if opened["card"]["bands"].count(each) == times)
    return COLOURS.index(colour) + 1


class Listener(ABC):
    """Follows the events that a box prints."""

    def __init__(self, machine):
        self.machine = machine
        self._heard = 0

    @abstractmethod
    def printed(self): ...

    @abstractmethod
    def require_running(self): ...

    def events(self):
        whole_lines = self.printed().split("\n")[:-1]
        return [json.loads(line) for line in whole_lines if line]

    def hear(self, last):
        """Waits for the event named. Returns the new events, up to that one."""

        def news():
            self.require_running()
            events = self.events()[self._heard :]
            names = [event["event"] for event in events]
            return last in names and events[: names.index(last) + 1]

        events = until(news, last)
        self._heard += len(events)
        return events


class Table(Listener):
    def __init__(self, machine, config, state):
        super().__init__(machine)
        machine.write("/run/buzzbox.toml", config)
        machine.sh(
            f"buzzbox run --config /run/buzzbox.toml --state {state} --headless"
            " --record /run/edges.csv >/dev/vport*p2 2>/run/log & box=$!"
        )
        until(self._is_waiting, "the daemon to start")

    @property
    def log(self):
        return self.machine.sh("cat /run/log")

    def printed(self):
        return self.machine.printed.read_text()

    def require_running(self):
        assert self.machine.succeeds("kill -0 $box"), self.log

    def do(self, command, until_event):
        """Runs a command in the machine. Returns the new events, up to the one named."""
        self.machine.sh(command)
        return self.hear(until_event)

    def start_game(self, pot, *joins):
        """From the idle scene, where No opens the menu."""
        self.do(press(NO, pot), "menu_chosen")
        for join in joins:
            self.do(join, "joined")
        self.do(press(YES), "game_started")

    def _is_waiting(self):
        self.require_running()
        waits = f"is_taken {YES} && grep --quiet 'poll\\|select' /proc/$box/wchan"
        return self.machine.succeeds(waits)


def stored_games(machine, state):
    return json.loads(machine.sh(f"buzzbox history --state {state} --json"))["games"]
