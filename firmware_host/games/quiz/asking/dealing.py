"""Chooses the next question."""

from dataclasses import replace

from firmware_host.engine.dealer import Pack
from firmware_host.engine.room import Room
from firmware_host.games.quiz.question import Question
from firmware_host.games.quiz.settings import QUESTION_PACK, QuizSettings


class QuestionDealer:
    """Deals one quiz's questions. If the host removes its pack, the quiz is finished from it."""

    def __init__(self, room: Room) -> None:
        self._room = room
        self._chosen = room.settings[QuizSettings].question_pack
        self._pack: Pack[Question] = room.pack(QUESTION_PACK)

    def deal(self, keys: tuple[str, ...]) -> tuple[Question, tuple[str, ...]]:
        """Returns a question that is not among `keys`, if there is one, and the keys to keep."""
        self._follow_the_tables_choice()
        # The dealer knows packs by name alone, and a word pack may have the same one.
        pack = replace(self._pack, name=f"quiz/{self._pack.name}")
        asked = set(keys)
        if all(card.key in asked for card in pack.cards):
            keys = keys[-1:] if any(card.key != keys[-1] for card in pack.cards) else ()
        # The dealer may renew a pack in mid-quiz, and then offers this quiz's questions again.
        question = self._room.dealer.deal(pack)
        while question.key in keys:
            question = self._room.dealer.deal(pack)
        return question, (*keys, question.key)

    def _follow_the_tables_choice(self) -> None:
        room = self._room
        chosen = room.settings[QuizSettings].question_pack
        if chosen != self._chosen or self._pack in room.packs["quiz"]:
            self._chosen, self._pack = chosen, room.pack(QUESTION_PACK)
