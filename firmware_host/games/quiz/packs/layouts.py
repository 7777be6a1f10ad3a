"""Quiz's schema: how to tell a table of questions, and where JSON keeps them."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence

from firmware_host.games.quiz.packs.answers import readings_of
from firmware_host.games.quiz.packs.choices import asks
from firmware_host.games.quiz.packs.drafts import ANSWER_FIRST, ANSWER_LAST, split_row, text_of
from firmware_host.games.quiz.packs.names import NAMES
from firmware_host.games.quiz.packs.typed import is_labelled, read_typed
from firmware_host.packs.account import Account
from firmware_host.packs.schema import JsonFields, PackTable, Schema
from firmware_host.packs.sheets import Row, Sheet
from firmware_host.packs.spelling import most

# The whole of Open Trivia DB takes 1.3 MB.
MAX_PACK_BYTES = 2 * 1024 * 1024
HOW_TO_WRITE = 'Head the columns "Question", "A", "B"... and "Answer", or type "Q:" and "A:" lines'

_ANSWERING = ("choice", "wrong", "answer", "right")
# So many rows are enough to tell what a column holds.
_SAMPLE = 200


def _rate_header(sheet: Sheet, at: int) -> int:
    """Counts the headings that are understood, if one of them is the question's."""
    cells = sheet.rows[at].cells.values()
    fields = list(map(NAMES.field, cells))
    if (answers := sum(map(fields.count, _ANSWERING))) and {"question", "text"} & set(fields):
        return 1 + answers
    return len(cells) > 1 and any(cell.lower() in ("question", "questions") for cell in cells)


def _guess_table(splits: Sequence[Sheet]) -> PackTable | None:
    if splits[0].separator and is_labelled(splits[0]):
        return None
    for sheet in splits:
        full = _sample(sheet.rows)
        # Questions with commas in them, one on each line, are no table.
        lines = (sheet.lines[row.number].strip(", ") for row in full if sheet.separator == ",")
        if (
            most(len(row.cells) > 1 for row in sheet.rows)
            and (asking := _question_column(full)) is not None
            and not most(line.endswith("?") and ", " in line for line in lines)
        ):
            first, *_ = texts = [row.cells.get(asking, "") for row in full]
            # One word above questions is a header that we do not know.
            is_headed = most(map(asks, texts)) and not asks(first) and " " not in first
            return PackTable(
                sheet, None, sheet.rows[sheet.rows.index(full[0]) + 1 if is_headed else 0 :]
            )
    return None


def _sample(rows: Sequence[Row]) -> list[Row]:
    full = [row for row in rows if len(row.cells) > 1]
    return full[:: len(full) // _SAMPLE + 1]


def _question_column(rows: Sequence[Row]) -> int | None:
    """Finds the column with the most question marks, or else the first with sentences or sums."""
    marks = Counter(column for row in rows for column, cell in row.cells.items() if asks(cell))
    if marks and 4 * max(marks.values()) >= len(rows):
        return marks.most_common(1)[0][0]
    for column in sorted({column for row in rows for column in row.cells}):
        cells = (row.cells.get(column, "") for row in rows)
        if most(c.count(" ") > 1 or (c[:1].isdigit() and set(c) & set("+-*/×÷x")) for c in cells):
            return column
    return None


def _name_columns(table: PackTable, account: Account) -> Mapping[int, str | None]:
    if table.header:
        fields = {at: NAMES.field(cell) for at, cell in table.header.cells.items()}
        # A JSON list of bare texts has no key.
        bare = [at for at, cell in table.header.cells.items() if not cell]
        return fields | {at: "question" for at in bare if most("?" in c for c in table.column(at))}
    rows = _sample(table.body)
    asking = _question_column(rows) or 0
    after = range(asking + 1, max(max(row.cells) for row in table.body) + 1)
    if field := _answer_end(rows, after):
        return {asking: "question", **dict.fromkeys(after, field)}
    filled = Counter(column for row in rows for column in row.cells if column != asking)
    columns = [column for column, uses in filled.items() if 2 * uses > len(rows)]
    columns = [column for column in columns if column > asking] or columns
    if len(columns) > 1:
        columns = [column for column in columns if not _holds_labels(rows, column)]
    if len(columns) != 1:
        problem = "has no header, and it is not clear which column holds the answers"
        raise account.refusal(problem, HOW_TO_WRITE)
    if len(after) > 1:
        account.note("", f"with no header, column {columns[0] + 1} is taken to hold the answers")
    return {asking: "question", columns[0]: "answer"}


def _answer_end(rows: Sequence[Row], after: range) -> str | None:
    """Says which end of each row names one of its other cells. None if neither does."""
    for field, first_choice in zip((ANSWER_LAST, ANSWER_FIRST), after, strict=False):
        drafts = [split_row([row.cells.get(at, "") for at in after], field) for row in rows]
        long = [draft for draft in drafts if len(draft.choices) > 1]
        fits = 2 * len(long) >= len(rows) and most(map(readings_of, long))
        if fits and not _holds_labels(rows, first_choice):
            return field
    return None


def _holds_labels(rows: Sequence[Row], column: int) -> bool:
    """Whether a column repeats a few values, as one of categories or levels does."""
    cells = {row.cells.get(column, "").lower() for row in rows}
    return 4 * len(cells) <= len(rows) and cells.isdisjoint(("true", "vrai", "yes", "oui"))


def _is_record(item: JsonFields) -> bool:
    """Whether a JSON object is one question, and not a quiz or a round that lists several."""
    fields = {key: NAMES.field(key) for key in item}
    if any(_holds_questions(item[key]) for key in item if fields[key] == "question"):
        return False
    texts = [text_of(item[key]) for key in item if fields[key] in ("question", "text")]
    if {"question", *_ANSWERING} & set(fields.values()):
        return any(texts) or all(map(text_of, item.values()))
    return any(map(asks, texts)) and not any(isinstance(v, dict | list) for v in item.values())


def _holds_questions(value: object) -> bool:
    if isinstance(value, list):
        return any(isinstance(each, dict | list) or str(each).endswith("?") for each in value)
    return isinstance(value, dict) and not text_of(value)


def _parts_of(holder: JsonFields, _: Account) -> Iterable[tuple[str, object]]:
    if _is_record(holder):
        return [("", [holder])]
    if most("?" in key for key in holder):
        answered = (
            {"question": question, **(answer if isinstance(answer, dict) else {"answer": answer})}
            for question, answer in holder.items()
        )
        return [("", list(answered))]
    return holder.items()


SCHEMA = Schema(
    names=NAMES,
    max_bytes=MAX_PACK_BYTES,
    rate_header=_rate_header,
    guess_table=_guess_table,
    name_columns=_name_columns,
    read_lines=read_typed,
    choose_sheets=lambda sheets, headed: headed or sheets,
    is_record=_is_record,
    parts_of=_parts_of,
)
