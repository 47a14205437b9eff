"""Runs a launcher on tensors without contents, along every path."""

import atexit
import gc
import importlib
import os
import sys
from collections.abc import Mapping

from warpproof.errors import InputError
from warpproof.inputs.arguments import read_arguments
from warpproof.inputs.scope import read_scope
from warpproof.inputs.suite import Entry
from warpproof.spec.launcher import Launcher

_EXPLORE = "warpproof.trace.explore"


def preload() -> None:
    """Imports PyTorch and Triton, so that processes forked from here do not have to."""
    if _EXPLORE in sys.modules:
        return
    # The imports make a great many objects that live for ever, so looking for garbage among them is wasted.
    collecting = gc.isenabled()
    gc.disable()
    # With this set, Triton would define its own library for its interpreter, and could not compile it.
    hidden = {name: os.environ.pop(name) for name in ["TRITON_INTERPRET"] if name in os.environ}
    try:
        importlib.import_module("warpproof.trace.versions").require_supported()
        importlib.import_module(_EXPLORE)
        gc.freeze()
        atexit.register(gc.unfreeze)  # Triton's bindings complain of what is left at exit.
    except ModuleNotFoundError as error:
        if error.name not in ("torch", "triton"):
            raise
        raise InputError(f"checking a launcher needs {error.name}: pip install 'warpproof[triton]'") from None
    finally:
        os.environ.update(hidden)
        if collecting:
            gc.enable()


def trace_launcher(entry: Entry, deadline: float, at: Mapping[str, int] | None = None) -> Launcher:
    """What the launcher does on every input in scope, or on the sizes `at` whatever `max_elements` is.

    `deadline` is on the clock of `time.monotonic`. What is unexplored by then is listed in `gaps`.
    """
    scope = read_scope(read_arguments(entry.args), entry.assume, entry.max_elements)
    preload()
    from warpproof.trace.explore import explore

    return explore(entry, scope, deadline, at)
