"""Chooses the next question."""

from dataclasses import replace

from firmware_host.engine.controls.dealer import Pack
from firmware_host.engine.controls.evening import Evening
from firmware_host.games.quiz.question import Question
from firmware_host.games.quiz.settings import QUESTION_PACK


class QuestionDealer:
    """Deals one quiz's questions. If the host removes its pack, the quiz is finished from it."""

    def __init__(self, evening: Evening) -> None:
        self._evening = evening
        self._chosen = evening.value_of(QUESTION_PACK)
        self._pack: Pack[Question] = evening.pack(QUESTION_PACK)

    def deal(self, keys: tuple[str, ...]) -> tuple[Question, tuple[str, ...]]:
        """A question that is none of `keys`, unless those are the whole pack, and the new keys."""
        self._follow_the_tables_choice()
        # The dealer knows packs by name alone, and a word pack may have the same one.
        pack = replace(self._pack, name=f"quiz/{self._pack.name}")
        asked = set(keys)
        if all(card.key in asked for card in pack.cards):
            keys = keys[-1:] if any(card.key != keys[-1] for card in pack.cards) else ()
        # The dealer may renew a pack in mid-quiz, and then offers this quiz's questions again.
        question = self._evening.dealer.deal(pack)
        while question.key in keys:
            question = self._evening.dealer.deal(pack)
        return question, (*keys, question.key)

    def _follow_the_tables_choice(self) -> None:
        evening = self._evening
        chosen = evening.value_of(QUESTION_PACK)
        if chosen != self._chosen or self._pack in evening.equipment.packs["quiz"]:
            self._chosen, self._pack = chosen, evening.pack(QUESTION_PACK)
