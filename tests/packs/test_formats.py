from io import BytesIO
from pathlib import Path

import openpyxl
import pytest

from firmware_host.packs.account import Account
from firmware_host.packs.formats import read_document
from firmware_host.support.errors import BadInputError


@pytest.fixture
def account():
    return Account(Path("file.csv"))


@pytest.fixture
def read(account):
    return lambda data: read_document(data if isinstance(data, bytes) else data.encode(), account)


def cells(sheet):
    return {row.number: list(row.cells.values()) for row in sheet.rows}


def lines(document):
    return list(document.splits[0].lines.values())


@pytest.mark.parametrize(
    ("words", "encoding", "guess"),
    [
        ("clé œuf 猫", "utf-8", None),
        ("clé œuf 猫", "utf-8-sig", None),
        ("clé œuf 猫", "utf-16", None),
        ("clé œuf 猫", "utf-16-le", None),
        ("clé œuf 猫", "utf-16-be", None),
        ("clé œuf 猫", "utf-32", None),
        ("bébé château fenêtre œuf garçon Noël crêpe à île hôtel", "cp1252", "cp1252"),
        ("żółw łódź księżyc", "cp1250", "cp1250"),
        ("чайник выдра лестница", "cp1251", "cp1251"),
        ("γάτα σκύλος σπίτι δέντρο", "cp1253", "cp1253"),
        ("ねこ 家 太陽 自転車 カメラ 本", "cp932", "cp932"),
        ("猫 房子 苹果 太阳 自行车", "gbk", "gb18030"),
        ("고양이 자전거 무지개", "cp949", "cp949"),
        ("éléphant château fenêtre café bébé garçon", "mac-roman", "mac-roman"),
    ],
)
def test_the_encoding_is_told_from_the_content(read, account, words, encoding, guess):
    document = read("\r\n".join(words.split()).encode(encoding))
    assert lines(document) == words.split()
    assert [guess in warning for warning in account.warnings] == ([True] if guess else [])


def test_a_short_western_list_stays_western(read):
    words = ["caffè", "città", "papà", "però", "virtù", "così"]
    assert lines(read("\n".join(words).encode("cp1252"))) == words


def test_text_is_split_by_each_separator_and_the_likeliest_comes_first(read):
    by_semicolon, by_comma = read('a;b, c\n;\n"d\ne";f\ng;h').splits
    assert cells(by_semicolon) == {1: ["a", "b, c"], 3: ["d e", "f"], 5: ["g", "h"]}
    assert cells(by_comma)[1] == ["a;b", "c"]


def test_a_markdown_table_has_no_rule(read):
    (sheet,) = read("| a | b |\n|:--|---|\n| c \\| d | e |").splits
    assert cells(sheet) == {1: ["a", "b"], 3: ["c | d", "e"]}


@pytest.mark.parametrize(
    "text",
    [
        '{"a": ["it\'s", "#1 // \\"x\\""]}',
        '```json\n{"a": ["it\'s", "#1 // \\"x\\"",],}\n```',
        "// ours\nconst pack = {a: ['it\\'s', /* two */ '#1 // \"x\"']};",
    ],
)
def test_json_may_be_typed_loosely(read, text):
    assert read(text).json == {"a": ["it's", '#1 // "x"']}


def test_json_lines_make_a_list(read):
    assert read('{"a": 1}\n{"a": 2}\n').json == [{"a": 1}, {"a": 2}]


@pytest.mark.parametrize("text", ["[Easy]\nsun", "[1] sun", "{sun}", "a = b"])
def test_a_bracket_alone_does_not_make_json(read, text):
    assert lines(read(text)) == text.split("\n")


def test_a_workbook_gives_every_sheet_whatever_its_name(read):
    book = openpyxl.Workbook()
    book.create_sheet("One").append(["a", 1984])
    book.create_sheet("Two")["AB3"] = "b"
    book.save(saved := BytesIO())
    found = {sheet.name: cells(sheet) for sheet in read(saved.getvalue()).sheets}
    assert found == {"One": {1: ["a", "1984"]}, "Two": {3: ["b"]}}


REFUSED = {
    "line 3: is broken JSON": '[\n"a"\n"b"]',
    "deeper than the limit of 20": "[" * 21 + "]" * 21,
    "is nested deeper": "[" * 100_000,
    "line 1: is broken JSON": '{"a": ' + "1" * 5000 + "}",
    "neither plain text": "\n<!doctype html>",
    "not a text file": b"\x89PNG\r\n\x1a\n\0\0",
    "limit of 10,000 rows": "a\n" * 500_000,
}


@pytest.mark.parametrize(("message", "content"), REFUSED.items(), ids=REFUSED)
def test_a_refusal_names_its_cause(read, message, content):
    with pytest.raises(BadInputError, match=message):
        read(content)
