"""The launcher at one shape: each of its launches as PTX, with the memory that the launch finds."""

import math
from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass, field, replace
from itertools import zip_longest
from typing import Any

import torch
import triton

from warpproof.errors import InputError, Unsupported
from warpproof.inputs.scope import Scope
from warpproof.inputs.suite import Entry
from warpproof.spec.compiled import Allocation, Pointer, PtxLaunch, PtxTrace, TensorMap
from warpproof.spec.launcher import GRID_LIMITS
from warpproof.trace.assembly import Assembler
from warpproof.trace.branch import Branch, current
from warpproof.trace.compiler import Refused
from warpproof.trace.device import Device
from warpproof.trace.explore import run_paths, tree_at
from warpproof.trace.gpus import gpu_for
from warpproof.trace.launches import Call, Recorder, named_arguments
from warpproof.trace.memory import Storage
from warpproof.trace.numbers import unknown_bool, wrap
from warpproof.trace.operators import Operators, leaves
from warpproof.trace.passing import Passing, depends_on_data, fixed
from warpproof.trace.places import give_up, here
from warpproof.trace.run import Raised, Run, Runner
from warpproof.trace.specialise import Specialiser
from warpproof.trace.values import ValuedMemory, ValuedOperators


@dataclass(frozen=True)
class Request:
    inputs: Sequence[int]
    contents: Mapping[str, Mapping[int, int]]
    """The values of some arguments, by offset."""
    written_parameters: Callable[[str], Collection[int]]
    """Those through which a kernel with this PTX may write."""
    first_config: bool = False


@dataclass
class _Compiled:
    """One call of a kernel, in each of its configurations."""

    launches: list[PtxLaunch] = field(default_factory=list)
    tensors: dict[str, torch.Tensor] = field(default_factory=dict)
    is_repeated: bool = False
    """An autotuner runs it several times."""
    reset: set[Storage] = field(default_factory=set)
    """What the autotuner restores between those."""


def _buffer(parameter: object) -> str | None:
    pointer = parameter.base if isinstance(parameter, TensorMap) else parameter
    return pointer.buffer if isinstance(pointer, Pointer) else None


def _settled(function: Any, name: str | None, value: Any) -> Any:
    """Triton specialises a kernel on each integer, so only a float that is passed at run time may stay open."""
    if isinstance(value, torch.SymFloat) and any(p.name == name and not p.is_constexpr for p in function.params):
        return math.nan
    for leaf in leaves(value.value if isinstance(value, triton.language.constexpr) else value):
        if isinstance(leaf, torch.SymInt | torch.SymFloat):
            depends_on_data(f"the argument `{name}`")
    return bool(value) if isinstance(value, torch.SymBool) else value


class _Recorder(Recorder):
    _reads_options = True

    def __init__(self, memory: ValuedMemory, runner: "_Runner") -> None:
        super().__init__(memory, runner.specialiser)
        self._valued, self._runner = memory, runner
        self._current = _Compiled()
        self._configs: dict[Any, list[Any]] = {}

    def best_config(self, tuner: Any) -> Any:
        if tuner not in self._configs:
            raise AttributeError("best_config")
        *others, last = self._configs[tuner][: 1 if self._runner.request.first_config else None]
        self._configs[tuner] = [next((config for config in others if unknown_bool().guard_bool()), last)]
        return self._configs[tuner][0]

    def _tune(self, tuner: Any, call: Call, kwargs: dict[str, Any]) -> None:
        if len(tuner.configs) > 1:
            self._current.is_repeated = True
            if not (tuner.user_defined_pre_hook or tuner.user_defined_post_hook):
                named = named_arguments(tuner, call, kwargs)
                reset = [named.get(name) for name in (*tuner.reset_to_zero, *tuner.restore_value)]
                self._current.reset |= {self._valued.storage(each) for each in reset if isinstance(each, torch.Tensor)}
        super()._tune(tuner, call, kwargs)
        self._configs[tuner] = [config for config, _ in call.tuned[tuner]]

    def _record(self, function: Any, call: Call, kwargs: dict[str, Any]) -> None:
        if self._runner.request.first_config and self._current.launches:
            return
        for hook in function.pre_run_hooks:
            hook(*call.args, **kwargs)
        args = tuple(_settled(function, *pair) for pair in zip_longest(function.arg_names[: len(call.args)], call.args))
        kwargs = {name: _settled(function, name, value) for name, value in kwargs.items()}
        assembly, bound = self._runner.assembler.assemble(function, args, kwargs)
        metadata = assembly.metadata
        x, y, z = (fixed(wrap(size), "the grid") for size in call.sizes(bound))
        grid = x * metadata["num_ctas"], y, z
        if math.prod(grid) <= 0:
            return
        if not all(0 < size <= limit for size, limit in zip(grid, GRID_LIMITS, strict=True)):
            raise Refused(f"CUDA allows no grid of {grid}", here(), is_assertion=False, is_unconditional=False)
        passing = Passing(self._valued, assembly)
        parameters = passing.parameters(bound, math.prod(grid))
        self._current.tensors |= passing.tensors
        launch = PtxLaunch(
            kernel=metadata["name"],
            module=function.__module__,
            is_gluon=function.is_gluon(),
            location=here(),
            constants=assembly.constants,
            ptx=assembly.ptx,
            scatters=assembly.scatters,
            grid=grid,
            threads=32 * metadata["num_warps"],
            cluster=metadata["num_ctas"],
            shared_bytes=metadata["shared"],
            parameters=parameters,
            buffers={},
        )
        self._current.launches.append(launch)

    def _written(self, compiled: _Compiled) -> set[str]:
        """The analysis is spared where nothing is known that could outlast the launch."""
        memory = self._valued
        if all(memory.storage(tensor).dtype.is_floating_point for tensor in compiled.tensors.values()):
            return set(compiled.tensors)
        written = {name for name, tensor in compiled.tensors.items() if memory.storage(tensor).dtype.is_floating_point}
        for launch in compiled.launches:
            indices = self._runner.request.written_parameters(launch.ptx)
            written.update(filter(None, (_buffer(launch.parameters[index]) for index in indices)))
        return written

    def _allocation(self, name: str, tensor: torch.Tensor, is_written: bool) -> Allocation:
        memory = self._valued
        storage = memory.storage(tensor)
        size, runs, contents = (
            fixed(wrap(storage.size), f"the size of `{name}`"),
            memory.runs(storage),
            storage.contents,
        )
        if any(memory.may_be_address(value) for _, run in runs for value in run):
            give_up(f"`{name}` holds addresses of other tensors")
        source = memory.buffers[contents.copy_of[0]].name if contents.copy_of else None
        is_known = sum(len(run) for _, run in runs) == size
        computed = not (is_known or contents.uninitialised or source == name)
        dtype = str(storage.dtype).removeprefix("torch.")
        return Allocation(size * storage.dtype.itemsize, dtype, runs, source, computed, read_only=not is_written)

    def run(self, kernel: Any, grid: Any, args: tuple[Any, ...], kwargs: dict[str, Any]) -> None:
        outer, compiled = self._current, _Compiled()
        self._current = compiled
        try:
            self._unwrap(kernel, Call(grid, args), kwargs)
            written = self._written(compiled)
        except Unsupported as error:
            current().give_up(error.message, error.location or here())
        finally:
            self._current = outer
        memory = self._valued
        with torch._C.DisableTorchFunction():
            for name in written if compiled.is_repeated else ():
                tensor = compiled.tensors[name]
                if memory.storage(tensor) not in compiled.reset and not tensor.is_floating_point():
                    memory.write(tensor)
            found = {name: self._allocation(name, tensor, name in written) for name, tensor in compiled.tensors.items()}
            for name in written:
                memory.write(compiled.tensors[name])
        for launch in compiled.launches:
            buffers = {name: found[name] for name in map(_buffer, launch.parameters) if name}
            self._runner.recorded.setdefault(memory, []).append(replace(launch, buffers=buffers))


@dataclass(frozen=True, kw_only=True)
class _Runner(Runner):
    request: Request
    assembler: Assembler
    recorded: dict[object, list[PtxLaunch]]
    """By the memory of each run."""

    def _observers(self, branch: Branch, max_elements: int | None) -> tuple[Device, Operators, Recorder]:
        device = Device(memory := ValuedMemory(branch, self.request.contents))
        return device, ValuedOperators(memory, device), _Recorder(memory, self)


def trace_ptx(entry: Entry, scope: Scope, request: Request, deadline: float) -> PtxTrace:
    """Raises `InputError` if the launcher starts no kernel at this shape."""
    gpu, tree = gpu_for(entry.ptx), tree_at(scope, request.inputs, deadline)
    recorded: dict[object, list[PtxLaunch]] = {}
    launches: list[PtxLaunch] = []
    gaps: list[Unsupported] = []
    errors: list[Raised] = []

    def runner_of(function: Callable[..., Any]) -> Runner:
        return _Runner(function, scope, Specialiser(), request=request, assembler=Assembler(gpu), recorded=recorded)

    def add(run: Run) -> None:
        if run.branch.failure:
            gaps.append(run.branch.failure)
        elif run.raised:
            errors.append(run.raised)
            return
        launches.extend(launch for launch in recorded.get(run.memory, []) if launch not in launches)

    if gap := run_paths(entry, tree, request.inputs, None, runner_of, add):
        gaps.append(gap)
    if not launches and not gaps:
        what, place = (errors[0].what, errors[0].location) if errors else ("the launcher starts no kernel", None)
        raise InputError(f"at this shape, on the {gpu.model}, {what}", place)
    rejections = [f"Contents on which {each.what} are outside the scope." for each in errors]
    return PtxTrace(tuple(launches), tuple(dict.fromkeys([gpu.assumption, *tree.notes, *rejections])), tuple(gaps))
