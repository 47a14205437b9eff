"""One run of the launcher, along one path."""

import dis
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

import torch
from torch.utils._pytree import tree_leaves

from warpproof.errors import Location
from warpproof.inputs.arguments import DTYPES, DtypeValue, IntegerValue, TensorValue
from warpproof.inputs.polynomial import Atom, Polynomial, from_expr, polynomial
from warpproof.inputs.scope import Scope
from warpproof.spec.expr import Expr
from warpproof.spec.reference import Returned
from warpproof.trace import arithmetic
from warpproof.trace.branch import Branch, Stop, following
from warpproof.trace.compiler import Refused
from warpproof.trace.device import Device
from warpproof.trace.launches import Recorder
from warpproof.trace.memory import Memory
from warpproof.trace.numbers import wrap
from warpproof.trace.operators import META, Operators
from warpproof.trace.places import is_user_file, raised_at, steps, summary
from warpproof.trace.specialise import Specialiser

_ARITHMETIC: dict[str, Callable[[Polynomial, Polynomial], Polynomial]] = {
    "div": lambda a, b: arithmetic.divide(a, b)[0],
    "mod": lambda a, b: arithmetic.divide(a, b)[1],
    "min": arithmetic.minimum,
    "max": arithmetic.maximum,
}


@dataclass(frozen=True)
class Raised:
    kind: type[BaseException]
    what: str
    location: Location | None
    deliberate: bool
    """From `raise` or `assert` in the user's code, or from Triton's compiler."""
    needs_gpu: bool
    """It shows a limit of tracing, not a fault of the input."""


@dataclass(frozen=True)
class Run:
    branch: Branch
    memory: Memory
    raised: Raised | None
    returns: tuple[Returned, ...] | None = None


def _describe(error: BaseException) -> Raised:
    if isinstance(error, Refused):
        return Raised(Refused, f"Triton refuses the kernel ({error.message})", error.location, True, False)
    last = steps(error)[-1]
    code = last.tb_frame.f_code
    by_statement = dis.opname[code.co_code[last.tb_lasti]] == "RAISE_VARARGS" and error.__context__ is None
    deliberate = by_statement and is_user_file(code.co_filename)
    ours = last.tb_frame.f_globals.get("__name__", "").startswith("warpproof.")
    words = str(error).lower()
    needs_gpu = not deliberate and (
        isinstance(error, NotImplementedError | MemoryError | RecursionError)
        or last.tb_frame.f_globals.get("__name__", "").startswith(("torch.cuda", "torch._utils", "triton.backends"))
        or (ours and not by_statement and isinstance(error, TypeError | AttributeError | KeyError | NameError))
        or any(word in words for word in ("meta ", "cuda", "_driver", "simplenamespace"))
    )
    return Raised(type(error), f"the launcher raises {summary(error)}", raised_at(error), deliberate, needs_gpu)


def tensors_in(result: Any) -> list[torch.Tensor]:
    """The outputs of a launcher or a reference."""
    return [leaf for leaf in tree_leaves(result) if isinstance(leaf, torch.Tensor)]


def build_arguments(scope: Scope, inputs: Sequence[Polynomial], memory: Memory) -> dict[str, Any]:
    def atom_value(atom: Atom) -> Polynomial:
        if atom.kind == "input":
            return inputs[atom.numbers[0]]
        return _ARITHMETIC[atom.kind](*(operand.replace(atom_value) for operand in atom.operands))

    def term(e: Expr) -> Polynomial:
        return from_expr(e).replace(atom_value)

    tensors = []
    for declared in scope.signature.tensors:
        shape, strides = ([wrap(term(e)) for e in part] for part in (declared.shape, declared.strides))
        tensors.append(torch.empty_strided(shape, strides, dtype=getattr(torch, DTYPES[declared.dtype]), device=META))
        memory.add_argument(tensors[-1], declared, term(declared.size))

    def build(value: Any) -> Any:
        match value:
            case TensorValue(index):
                return tensors[index]
            case IntegerValue(index):
                return wrap(inputs[index])
            case DtypeValue(name):
                return getattr(torch, name)
            case tuple() | list():
                return type(value)(map(build, value))
        return value

    return {name: build(value) for name, value in scope.signature.values.items()}


@dataclass(frozen=True)
class Runner:
    function: Callable[..., Any]
    scope: Scope
    specialiser: Specialiser
    has_reference: bool = False

    def _observers(self, branch: Branch, max_elements: int | None) -> tuple[Device, Operators, Recorder]:
        device = Device(memory := Memory(branch, max_elements))
        return device, Operators(memory, device), Recorder(memory, self.specialiser, self.has_reference)

    def run(self, branch: Branch, inputs: Sequence[Polynomial | int], max_elements: int | None) -> Run:
        device, operators, recorder = self._observers(branch, max_elements)
        memory = device.memory
        raised = returns = None
        Device.running.append(device)
        Recorder.running.append(recorder)
        try:
            with following(branch):
                try:
                    arguments = build_arguments(self.scope, [polynomial(value) for value in inputs], memory)
                    with torch._C._EnablePythonDispatcher(), operators, device:
                        result = self.function(**arguments)
                    memory.finish()
                    if self.has_reference:
                        returns = tuple(map(memory.returned, tensors_in(result)))
                except (Exception, SystemExit) as error:
                    raised = _describe(error)
                branch.check_complete()
        except Stop:
            pass
        finally:
            Device.running.pop()
            Recorder.running.pop()
        return Run(branch, memory, raised, returns)
