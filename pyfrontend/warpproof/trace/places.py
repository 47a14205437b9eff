"""Telling the user's code from PyTorch's, Triton's and ours."""

import os
import sys
import sysconfig
from collections.abc import Iterator
from functools import cache
from types import FrameType, TracebackType
from typing import NoReturn

import torch
import triton

from warpproof.errors import Location
from warpproof.trace.branch import current

_SYSTEM = tuple(os.path.dirname(file) + os.sep for file in (torch.__file__, triton.__file__, os.path.dirname(__file__)))
_STANDARD = sysconfig.get_path("stdlib") + os.sep


@cache
def is_user_file(file: str) -> bool:
    standard = file.startswith(_STANDARD) and "-packages" not in file
    return not (standard or file.startswith(("<", *_SYSTEM)))


def user_frames() -> Iterator[FrameType]:
    """Innermost first."""
    frame: FrameType | None = sys._getframe(1)
    while frame is not None:
        if is_user_file(frame.f_code.co_filename):
            yield frame
        frame = frame.f_back


def here() -> Location | None:
    return next((Location(frame.f_code.co_filename, frame.f_lineno) for frame in user_frames()), None)


def give_up(message: str) -> NoReturn:
    current().give_up(message, here())


def steps(error: BaseException) -> list[TracebackType]:
    """Outermost first."""
    found, step = [], error.__traceback__
    while step is not None:
        found.append(step)
        step = step.tb_next
    return found


def raised_at(error: BaseException) -> Location | None:
    places = [Location(step.tb_frame.f_code.co_filename, step.tb_lineno) for step in steps(error)]
    return next((place for place in reversed(places) if is_user_file(place.file)), None)


def summary(error: BaseException) -> str:
    lines = str(error).strip().splitlines()
    return f"{type(error).__name__}: {lines[0][:200].rstrip('. ')}" if lines else type(error).__name__
