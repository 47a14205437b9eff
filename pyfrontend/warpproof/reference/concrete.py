"""Runs the reference in PyTorch on the CPU. No lowering takes part, so none of its faults can raise a false alarm."""

import sys
import warnings
from collections.abc import Sequence
from contextlib import ExitStack, redirect_stdout
from dataclasses import dataclass
from typing import Any

import torch
from torch.overrides import TorchFunctionMode
from torch.utils._pytree import tree_map, tree_map_only

from warpproof.inputs.arguments import DTYPES, DtypeValue, IntegerValue, TensorValue, read_arguments
from warpproof.inputs.scope import read_scope
from warpproof.inputs.suite import Entry
from warpproof.reference.loading import load_reference
from warpproof.reference.samples import Sample
from warpproof.spec import expr
from warpproof.spec.dtypes import integer_width
from warpproof.spec.launcher import TensorInput
from warpproof.trace.explore import install, tree_of
from warpproof.trace.run import tensors_in

_TO_FLOAT = ("float", "half", "bfloat16")


@dataclass(frozen=True)
class Expected:
    shape: tuple[int, ...]
    values: list[Any]
    """In row-major order."""
    argument: int | None = None
    """Set if the reference returns no tensor, and this is an argument that it changed."""


class _OnHost(TorchFunctionMode):
    def __init__(self, in_doubles: bool) -> None:
        self._in_doubles = in_doubles

    def _moved(self, value: Any) -> Any:
        if isinstance(value, str | torch.device) and str(value).startswith("cuda"):
            return "cpu"
        is_float = isinstance(value, torch.dtype) and value.is_floating_point
        return torch.float64 if is_float and self._in_doubles else value

    def __torch_function__(self, func: Any, types: Any, args: Any = (), kwargs: Any = None) -> Any:
        name = getattr(func, "__name__", "")
        if name == "cuda":
            return args[0]
        if name in _TO_FLOAT and self._in_doubles:
            return args[0].double()
        return func(*map(self._moved, args), **tree_map(self._moved, kwargs or {}))


def tensor_of(declared: TensorInput, storage: Sequence[Any], dims: Sequence[int], in_doubles: bool) -> torch.Tensor:
    is_float = integer_width(declared.dtype) is None
    flat = torch.tensor(storage, dtype=torch.float64 if is_float else torch.int64)
    flat = flat if is_float and in_doubles else flat.to(getattr(torch, DTYPES[declared.dtype]))
    shape, strides = ([expr.evaluate(e, dims) for e in part] for part in (declared.shape, declared.strides))
    return flat.as_strided(shape, strides)


class Concrete:
    def __init__(self, entry: Entry, deadline: float) -> None:
        """Raises `InputError`."""
        self._signature = read_arguments(entry.args)
        scope = read_scope(self._signature, entry.assume, entry.max_elements)
        with ExitStack() as stack:
            install(stack)
            self._function = load_reference(entry, tree_of(scope, scope.contract, deadline), stack)
        # A pool of threads does not survive the fork that made this process.
        torch.set_num_threads(1)

    def run(self, sample: Sample, in_doubles: bool = True) -> list[Expected] | None:
        """None if the reference raises an error, or draws random numbers."""
        declared = zip(self._signature.tensors, sample.storages, strict=True)
        tensors = [tensor_of(tensor, storage, sample.dims, in_doubles) for tensor, storage in declared]
        versions = [tensor._version for tensor in tensors]

        def value(given: Any) -> Any:
            if isinstance(given, DtypeValue):
                return getattr(torch, given.name)
            return tensors[given.index].detach() if isinstance(given, TensorValue) else sample.dims[given.index]

        arguments = tree_map_only((TensorValue, IntegerValue, DtypeValue), value, self._signature.values)
        default, generator = torch.get_default_dtype(), torch.get_rng_state()
        try:
            torch.set_default_dtype(torch.float64 if in_doubles else default)
            with redirect_stdout(sys.stderr), warnings.catch_warnings(action="ignore"), _OnHost(in_doubles):
                returned = tensors_in(self._function(**arguments))
            changed = [(x, number) for number, x in enumerate(tensors) if x._version != versions[number]]
            outputs = [(x, None) for x in returned] or changed
            expected = [Expected(tuple(x.shape), x.flatten().tolist(), argument) for x, argument in outputs]
        except (Exception, SystemExit):
            return None
        finally:
            torch.set_default_dtype(default)
        return expected if torch.equal(generator, torch.get_rng_state()) else None
