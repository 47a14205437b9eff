"""Steps of a repair that run the user's or a synthesizer's code, each in a worker with a time and memory budget."""

from collections.abc import Callable
from typing import Any, TypeVar, cast

from warpproof.report.schema import Result
from warpproof.run.options import Options
from warpproof.run.workers import Link, Task, run_tasks

_Value = TypeVar("_Value")


class Failed(Exception):
    """The worker gave no value. The message says why."""


class Answer(Result, kw_only=True):
    """Workers send results, so any other value travels inside one."""

    value: Any = None


def task_for(name: str, work: Callable[[Link], object]) -> Task:
    return Task(name, lambda link: Answer(name=name, status="inconclusive", value=work(link)))


def in_worker(stage: str, work: Callable[[], _Value], options: Options) -> _Value:
    def announced(link: Link) -> _Value:
        link.enter(stage)
        return work()

    (result,) = run_tasks([task_for(stage, announced)], options)
    if not isinstance(result, Answer):
        raise Failed(result.reason)
    return cast(_Value, result.value)
