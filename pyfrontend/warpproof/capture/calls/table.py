"""The functions of CUDA that are stood in for."""

from collections.abc import Callable

from warpproof.capture.process import Process
from warpproof.capture.wire import Call

Handler = Callable[[Process, Call], int | None]
"""Returns the function's result, or `None` for success."""

HANDLERS: dict[str, Handler] = {}


def stands_for(names: str) -> Callable[[Handler], Handler]:
    """The names are separated by spaces, and lack the suffixes for versions and for per-thread streams."""

    def register(handler: Handler) -> Handler:
        HANDLERS.update(dict.fromkeys(names.split(), handler))
        return handler

    return register


def gives(layout: str, value: float, names: str, argument: int = 0) -> None:
    """Functions that only store this value through one of their arguments."""
    stands_for(names)(lambda _, call: call.put(call.arguments[argument], layout, value))


def does_nothing(names: str) -> None:
    stands_for(names)(lambda process, call: None)
