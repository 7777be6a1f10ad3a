"""Imports and checks a maker's code, and says where it failed."""

import logging
import sys
import traceback
from collections.abc import Callable
from contextlib import suppress
from importlib.util import decode_source
from inspect import isabstract, iscoroutinefunction, signature
from itertools import count
from pathlib import Path
from types import ModuleType
from typing import Any

from firmware_host.engine.arguments import wrong_type
from firmware_host.engine.game_mode import GameMode, checked_mode
from firmware_host.support.textfile import decode, read_bytes

_log = logging.getLogger(__name__)

OnEvent = Callable[[dict[str, Any]], object]

MAX_PLUGIN_BYTES = 1024 * 1024
_PACKAGE = Path(__file__).parents[1]
_module_numbers = count(1)


def checked_on_event(what: str, on_event: object) -> OnEvent:
    if not callable(on_event):
        raise wrong_type(what, "a function", on_event)
    if iscoroutinefunction(on_event):
        raise TypeError(f"{what} must not be async")
    try:
        # Some built-in functions have no signature to check.
        with suppress(ValueError):
            signature(on_event).bind({})
    except TypeError:
        raise TypeError(f"{what} must take one argument, the event") from None
    return on_event


def explain_mode(mode: type[GameMode], error: BaseException) -> str:
    _log.error("%s failed, so its game has ended.", mode.__name__, exc_info=error)
    return error_line(error, getattr(sys.modules.get(mode.__module__), "__file__", None))


def error_line(error: BaseException, file: str | Path | None) -> str:
    """The error, after the last line that it passed in `file`, or else outside this package."""
    frames = traceback.extract_tb(error.__traceback__)
    places = [(Path(frame.filename), frame.lineno) for frame in frames]
    if isinstance(error, SyntaxError) and error.filename:
        places.append((Path(error.filename), error.lineno))
    own = [place for place in places if file and place[0] == Path(file)]
    own = own or [place for place in places if not place[0].is_relative_to(_PACKAGE)]
    words = error.msg if isinstance(error, SyntaxError) else ""
    # A maker's own exception can fail even in __str__.
    with suppress(Exception):
        words = words or str(error)
    what = " ".join(f"{type(error).__name__}: {words}".split()).rstrip(":.")
    return f"{own[-1][0].name}, line {own[-1][1]}: {what}" if own else what


def import_file(path: Path) -> ModuleType:
    """Imports a plugin under a name of its own, so it hides no library. It writes no bytecode."""
    data = read_bytes(path, MAX_PLUGIN_BYTES)
    try:
        source = decode_source(data)
    except (SyntaxError, UnicodeDecodeError):
        # Notepad can save in UTF-16 or Windows-1252, which Python itself refuses.
        source = decode(data, path)
    module = ModuleType(f"buzzbox_plugin_{next(_module_numbers)}")
    module.__file__ = str(path)
    # Dataclasses look their module up here.
    sys.modules[module.__name__] = module
    exec(compile(source, path, "exec"), vars(module))
    return module


def modes_in(module: ModuleType) -> list[type[GameMode]]:
    """The game modes in a module, except those that are there only as another's base."""
    classes = dict.fromkeys(each for each in vars(module).values() if isinstance(each, type))
    modes = [each for each in classes if issubclass(each, GameMode) and each is not GameMode]
    bases = {base for mode in modes for base in mode.__mro__[1:]}

    def stands_alone(mode: type[GameMode]) -> bool:
        return mode.__module__ == module.__name__ and "title" in vars(mode) and not isabstract(mode)

    return [checked_mode("mode", mode) for mode in modes if mode not in bases or stands_alone(mode)]
