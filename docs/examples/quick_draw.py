import random

from firmware_host import GameMode


class QuickDraw(GameMode):
    title = "Quick draw"

    def start(self, table):
        self.go = False
        table.say("Wait for it...")
        table.turn_sand(random.uniform(2, 5), hidden=True)

    def time_up(self, table):
        self.go = True
        table.say("Go!")
        table.play_cue("go")

    def press(self, table, press):
        if press.seat:
            table.award(press.seat, 1 if self.go else -1)
            table.finish()
