"""Answers the program's calls to CUDA. Each module is one family of functions."""

import re

from warpproof.capture.calls import code, device, launches, memory, streams
from warpproof.capture.calls.table import HANDLERS
from warpproof.capture.process import Process
from warpproof.capture.wire import NOT_SUPPORTED, Call, Refusal

__all__ = ["answer", "code", "device", "exported_names", "launches", "memory", "streams"]

_SUFFIXES = re.compile(r"(_v[23])?(_ptsz|_ptds)?$")


def exported_names() -> list[str]:
    """A program's own imports are added to these, so only a lookup at run time needs more than the common forms."""
    forms = {"cud": ("", "_v2", "_ptsz", "_ptds"), "__c": ("", "_ptsz")}
    return [name + suffix for name in HANDLERS for suffix in forms.get(name[:3], ("", "_v2"))]


def answer(process: Process, call: Call) -> int:
    try:
        if handler := HANDLERS.get(_SUFFIXES.sub("", call.function, count=1)):
            return handler(process, call) or 0
        text = f"the program called {call.function}, which capture lacks; the call failed, so launches may be missing"
        process.recording.losses[text] = None
        raise Refusal(NOT_SUPPORTED)
    except Refusal as refusal:
        if not re.match("cu[A-Z]", call.function):
            process.errors[call.thread] = refusal.code
        return refusal.code
