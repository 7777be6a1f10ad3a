"""Quiz's question packs: ours, and how to read an owner's."""

from collections.abc import Sequence
from pathlib import Path

from firmware_host.engine.view.text import counted, phrase
from firmware_host.games.quiz.packs.questions import read_questions
from firmware_host.games.quiz.question import Question
from firmware_host.games.quiz.settings import QUESTION_PACK
from firmware_host.packs.shelf import PackSummary, Shelf


def _summarise(questions: Sequence[Question]) -> PackSummary:
    total, with_choices = len(questions), sum(bool(each.choices) for each in questions)
    notes = [phrase("With choices: {n}. Open: {open}.", n=with_choices, open=total - with_choices)]
    if unanswered := sum(not each.answers for each in questions):
        notes.append(phrase("With no answer, for you to judge: {n}.", n=unanswered))
    lines = [(each.text, _answer(each)) for each in questions]
    return PackSummary(counted("{n} question", "{n} questions", total), notes, lines)


def _answer(question: Question) -> str:
    listed = question.choices or question.answers
    return " · ".join(f"✓\u00a0{each}" if each in question.answers else each for each in listed)


PACKS = Shelf(
    read_entries=read_questions,
    summarise=_summarise,
    ours=Path(__file__).parent / "ours",
    option=QUESTION_PACK,
    section="quiz",
    fault="questions",
    command="questions",
    upload_label=phrase("Add questions for Quiz"),
)
