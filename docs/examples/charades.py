from random import Random

from firmware_host import GameMode


class Charades(GameMode):
    title = "Charades"

    def start(self, table):
        self.word = Random().choice(["otter", "kettle", "volcano"])
        actor = next(filter(table.has_phone, table.seats), table.seats[0])
        table.say(f"{table.name(actor)} mimes a word.")
        table.tell(actor, self.word)
        for seat in set(table.seats) - {actor}:
            table.ask_to_type(seat, "What is the word?")
        table.turn_sand(60)

    def press(self, table, press):
        pass

    def typed(self, table, seat, text):
        if text.strip().lower() == self.word:
            table.award(seat)
