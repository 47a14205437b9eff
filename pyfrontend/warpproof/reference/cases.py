"""Runs the reference with symbolic sizes, along each of its branches."""

from collections.abc import Callable, Set
from contextlib import ExitStack
from dataclasses import dataclass
from typing import Any, TypeVar

import torch

from warpproof.errors import Unsupported
from warpproof.inputs.formula import to_cond
from warpproof.inputs.scope import Scope
from warpproof.inputs.suite import Entry
from warpproof.reference import indices
from warpproof.reference.contents import Contents
from warpproof.reference.loading import load_reference
from warpproof.reference.lowering import Lowering
from warpproof.reference.rules import shape_of
from warpproof.spec.expr import Cond, Expr
from warpproof.spec.node import Node
from warpproof.trace.branch import Branch, Stop, following
from warpproof.trace.device import Device
from warpproof.trace.explore import install, symbols_of, tree_of
from warpproof.trace.launches import Recorder
from warpproof.trace.memory import Memory
from warpproof.trace.operators import Operators
from warpproof.trace.places import give_up, raised_at, summary
from warpproof.trace.run import build_arguments, tensors_in

_MAX_CASES = 64
_T = TypeVar("_T")


@dataclass(frozen=True)
class Value:
    shape: tuple[Expr, ...]
    formula: Node
    argument: int | None = None
    """Set if the reference returns no tensor, and this is an argument that it changed."""


@dataclass(frozen=True)
class Case:
    guards: tuple[Cond, ...]
    values: tuple[Value, ...] = ()
    failure: Unsupported | None = None


class _NoKernels(Recorder):
    def __init__(self) -> None:
        pass

    def run(self, *_: Any, **__: Any) -> None:
        give_up("the reference launches a Triton kernel")


def _value(contents: Contents, tensor: torch.Tensor, argument: int | None = None) -> Value:
    shape = shape_of(tensor)
    index = indices.variables(shape)
    element = contents.at(tensor, index)
    return Value(tuple(size.expr for size in shape), element.to_node(index), argument)


def call_reference(
    function: Callable[..., Any], scope: Scope, branch: Branch, contents: Contents, lowering: Lowering
) -> tuple[Any, list[torch.Tensor]]:
    """What it returns, and its tensor arguments."""
    indices.forget_variables()
    memory = Memory(branch, None)
    arguments = build_arguments(scope, symbols_of(scope), memory)
    # The reference may reshape its own handles in place.
    tensors = [tensor.detach() for tensor in tensors_in(arguments)]
    for buffer, (tensor, declared) in enumerate(zip(tensors, scope.signature.tensors, strict=True)):
        contents.add_argument(tensor, buffer, declared)
    device = Device(memory)
    with torch._C._EnablePythonDispatcher(), Operators(memory, device), device, lowering:
        result = function(**arguments)
    if len(memory.buffers) > len(tensors):
        give_up("the reference reads a value that it computed back into Python")
    return result, tensors


def _values(function: Callable[..., Any], scope: Scope, branch: Branch, parameters: Set[str]) -> tuple[Value, ...]:
    contents = Contents()
    result, tensors = call_reference(function, scope, branch, contents, Lowering(contents, parameters))
    if outputs := tensors_in(result):
        return tuple(_value(contents, tensor) for tensor in outputs)
    return tuple(_value(contents, x, buffer) for buffer, x in enumerate(tensors) if not contents.is_initial(x))


def attempt(branch: Branch, action: Callable[[], _T]) -> _T | None:
    """Whatever goes wrong becomes the branch's `failure`."""
    try:
        with following(branch):
            outcome = action()
            branch.check_complete()
            return outcome
    except Stop:
        pass
    except (Exception, SystemExit) as error:
        branch.failure = Unsupported(f"it raises {summary(error)}", raised_at(error))
    return None


def _case(function: Callable[..., Any], scope: Scope, branch: Branch, parameters: Set[str]) -> Case:
    values = attempt(branch, lambda: _values(function, scope, branch, parameters))
    return Case(tuple(map(to_cond, branch.guards)), values or (), branch.failure)


def prepare(stack: ExitStack) -> None:
    """Installs tracing, in which a reference may launch nothing."""
    install(stack)
    Recorder.running.append(_NoKernels())
    stack.callback(Recorder.running.pop)


def trace_cases(entry: Entry, scope: Scope, parameters: Set[str], deadline: float) -> list[Case]:
    """Their guards cover the scope. Raises `InputError` and `Unsupported`."""
    tree = tree_of(scope, scope.contract + scope.limits, deadline)
    cases: list[Case] = []
    with ExitStack() as stack:
        prepare(stack)
        function = load_reference(entry, tree, stack)
        while tree.pending:
            if len(cases) == _MAX_CASES:
                raise next((case.failure for case in cases if case.failure), Unsupported("it has too many branches"))
            cases.append(_case(function, scope, Branch(tree, tree.pending.pop()), parameters))
    return cases
