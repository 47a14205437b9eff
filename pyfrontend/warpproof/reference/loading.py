"""Imports the reference, and keeps its code from taking more than its share of the time."""

import signal
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from typing import Any

import msgspec

from warpproof.errors import InputError
from warpproof.inputs.suite import Entry
from warpproof.trace import device
from warpproof.trace.branch import Branch, Tree, following
from warpproof.trace.memory import Memory
from warpproof.trace.target import called_with_args, find_target


class _Late(BaseException):
    """No `Exception`, so that the reference's own handlers let it through."""


@contextmanager
def until(deadline: float) -> Iterator[None]:
    """Raises `TimeoutError` at the deadline, wherever the main thread then is."""
    if threading.current_thread() is not threading.main_thread():
        yield
        return

    def interrupt(*_: object) -> None:
        raise _Late

    previous = signal.signal(signal.SIGALRM, interrupt)
    try:
        try:
            # It repeats, since an exception is dropped if it is raised in a finaliser.
            signal.setitimer(signal.ITIMER_REAL, max(deadline - time.monotonic(), 0.001), 1)
            yield
        finally:
            signal.setitimer(signal.ITIMER_REAL, 0)
    except _Late:
        raise TimeoutError from None
    finally:
        signal.signal(signal.SIGALRM, previous)


def find_reference(entry: Entry, tree: Tree, stack: ExitStack) -> Callable[..., Any]:
    """`stack` must have tracing installed."""
    if not entry.reference or not all(entry.reference.rpartition(":")[::2]):
        raise InputError("it must be given as FILE.py:FUNCTION or MODULE:FUNCTION")
    with following(branch := Branch(tree, ())), device.Device(Memory(branch, None)):
        return find_target(msgspec.structs.replace(entry, target=entry.reference), stack)


def load_reference(entry: Entry, tree: Tree, stack: ExitStack) -> Callable[..., Any]:
    """It takes the launcher's arguments."""
    return called_with_args(find_reference(entry, tree, stack), msgspec.structs.replace(entry, target=entry.reference))
