"""Runs the command in a process of its own, forked from one that has done the imports already."""

import multiprocessing
import os
import sys
from subprocess import CompletedProcess

_IMPORTS = [
    "chardet",
    "firmware_host.cli",
    "firmware_host.config.load",
    "firmware_host.games.quiz.packs",
    "firmware_host.games.sketch.packs",
    "firmware_host.tools.replay.scenario",
]
_PATIENCE_S = 120


def run_forked(words, folder, limits):
    """`limits` are by their names in `resource`. What it prints passes through `folder`."""
    context = multiprocessing.get_context("forkserver")
    context.set_forkserver_preload(_IMPORTS)
    words, outputs = list(map(str, words)), (folder / "stdout", folder / "stderr")
    child = context.Process(target=_main, args=(words, outputs, limits))
    child.start()
    child.join(_PATIENCE_S)
    child.kill()
    return CompletedProcess(words, child.exitcode, *(path.read_text("utf-8") for path in outputs))


def _main(words, outputs, limits):
    import resource

    from firmware_host.cli import main

    for number, path in enumerate(outputs, 1):
        os.dup2(os.open(path, os.O_WRONLY | os.O_CREAT), number)
    for name, most in limits.items():
        resource.setrlimit(getattr(resource, name), (most, most))
    sys.argv[1:] = words
    main()
