"""Explains a value that does not fit the model, in the owner's words.

What each key accepts is read from the model's JSON schema, so a new key needs nothing here.
"""

from collections.abc import Iterable, Iterator
from difflib import get_close_matches
from functools import cache
from typing import Any

from pydantic import ValidationError

from firmware_host.config.keys import Key, Mistake, quote, spell
from firmware_host.config.lines import ways_to_write
from firmware_host.config.model import Config

Shape = dict[str, Any]

_UNKNOWN = ("extra_forbidden", "unexpected_keyword_argument")


def explain(error: ValidationError, model: type[Config]) -> Mistake:
    """Picks one mistake to tell. An unknown key comes first: it is often why another is missing."""
    first = min(error.errors(), key=lambda each: each["type"] not in _UNKNOWN)
    key, shape = _follow(first["loc"], model)
    if first["type"] in _UNKNOWN:
        return _unknown(key, shape, str(first["loc"][-1]), model)
    if first["type"] == "value_error":
        return Mistake.raised(key, first["ctx"]["error"])
    if first["type"] == "missing":
        return Mistake(key, "is missing", f"Add it, as {_wanted(shape)}")
    return _misfit(key, shape, first["input"])


def loose_matches(tables: dict[str, Any], model: type[Config]) -> Iterator[Mistake]:
    """Finds true or false in a choice of numbers, which pydantic allows even in strict mode."""
    for section, table in tables.items():
        for name, value in table.items() if isinstance(table, dict) else ():
            key, shape = _follow((section, name), model)
            if isinstance(value, bool) and "enum" in shape:
                yield _misfit(key, shape, value)


def nearest(word: str, known: Iterable[str]) -> str | None:
    spellings = {each.lower(): each for each in known}
    word = word.lower().strip()[:40]
    close = get_close_matches(word, spellings, n=1)
    close += [each for each in spellings if len(word) > 2 and each.startswith(word)]
    return spellings[close[0]] if close else None


def either(words: Iterable[str]) -> str:
    *others, last = words
    return f"{', '.join(others)} or {last}" if others else last


def sections(model: type[Config]) -> Iterator[tuple[str, dict[str, Shape]]]:
    """Each section's header, such as `[[seats]]`, and its keys."""
    for name, shape in _schema(model)["properties"].items():
        if "items" in shape:
            yield f"[[{name}]]", shape["items"]["properties"]
        else:
            yield f"[{name}]", shape["properties"]


@cache
def _schema(model: type[Config]) -> Shape:
    schema = model.model_json_schema()

    def plain(shape: Any) -> Any:  # noqa: ANN401
        """Follows each reference, and drops the None that TOML cannot spell."""
        if isinstance(shape, list):
            return list(map(plain, shape))
        if not isinstance(shape, dict):
            return shape
        own = {key: plain(inner) for key, inner in shape.items()}
        if "$ref" in shape:
            return plain(schema["$defs"][shape["$ref"].rpartition("/")[2]]) | own
        choices = [each for each in own.get("anyOf", ()) if each.get("type") != "null"]
        return choices[0] | own if len(choices) == 1 else own

    return {"properties": plain(schema["properties"])}


def _follow(location: Key, model: type[Config]) -> tuple[Key, Shape]:
    """The key and schema at an error's location, leaving out the union arms that pydantic adds."""
    key: Key = ()
    shape = _schema(model)
    for part in location:
        if isinstance(part, int):
            inner = shape.get("items")
        else:
            inner = shape.get("properties", {}).get(part, shape.get("additionalProperties"))
        if not isinstance(inner, dict):
            break
        key, shape = (*key, part), inner
    return key, shape


def _unknown(section: Key, shape: Shape, name: str, model: type[Config]) -> Mistake:
    key = (*section, name)
    headers = {header.strip("[]"): header for header, _ in sections(model)}
    homes = [header for header, keys in sections(model) if name in keys]
    if not section and (not homes or f"{name}s" in headers):
        close = nearest(name, headers)
        cure = f"Change it to {headers[close]}" if close else f"Use {either(headers.values())}"
        return Mistake(key, "is not a known section", cure)
    if homes:
        return Mistake(key, "is in the wrong section", f"Move it under {either(homes)}")
    known = shape["properties"]
    elsewhere = {each: header for header, keys in sections(model) for each in keys}
    if close := nearest(name, known):
        cure = f"Change it to {close}"
    elif close := nearest(name, elsewhere):
        cure = f"The nearest is {close}, under {elsewhere[close]}; this section has {either(known)}"
    else:
        cure = f"Delete it, or use {either(known)}"
    return Mistake(key, "is not a known key", cure)


def _misfit(key: Key, shape: Shape, value: object) -> Mistake:
    if shape.get("type") == "object":
        header = f"[[{key[0]}]]" if isinstance(key[-1], int) else f"[{spell(key)}]"
        return Mistake(key, "must be one section", f"Write {header} once, with its keys below it")
    if len(key) == 1 and isinstance(value, list):
        problem = f"there are {len(value)}, and the most is {shape['maxItems']}"
        return Mistake((*key, shape["maxItems"]), problem, "Delete the extra ones")
    if len(key) == 1:
        return Mistake(key, "needs double brackets", f"Write [[{key[0]}]] above each one")
    if isinstance(value, list) and "items" in shape:
        return Mistake(key, f"has {len(value)} in its list", f"Write {_wanted(shape)}")
    cure = f"Write {_wanted(shape)}"
    if isinstance(value, str) and shape.get("type") != "string":
        cure += ", with no quotes" if "items" not in shape else ", between [ and ]"
    elif isinstance(value, str) and (close := nearest(value, shape.get("enum", ()))):
        cure = f"Change it to {quote(close)}"
    return Mistake(key, f"cannot be {quote(value)}", cure)


def _wanted(shape: Shape) -> str:
    if "enum" in shape:
        return either(map(quote, shape["enum"]))
    if "type" not in shape:
        return ways_to_write("button")
    span = f" from {shape['minimum']} to {shape['maximum']}" if "maximum" in shape else ""
    match shape["type"]:
        case "array":
            fewest, most = shape["minItems"], shape["maxItems"]
            count = most if fewest == most else f"{fewest} to {most}"
            return f"a list of {count}, each {_wanted(shape['items'])}"
        case "integer":
            return f"a whole number{span}"
        case "number":
            return f"a number{span}"
        case "boolean":
            return "true or false"
        case _:
            limit = f" of at most {shape['maxLength']} characters" if "maxLength" in shape else ""
            return f"text{limit}, in quotes"
