"""Kernel launches, recorded and not run: through heuristics, and through every configuration of an autotuner."""

from collections.abc import Iterator
from contextlib import ExitStack
from dataclasses import dataclass, field
from typing import Any

import torch
import triton
from triton.runtime.autotuner import Autotuner, Heuristics
from triton.runtime.jit import ConstexprFunction, JITFunction, KernelInterface

from warpproof.errors import Unsupported
from warpproof.inputs.formula import at_most
from warpproof.inputs.polynomial import Polynomial, polynomial
from warpproof.spec.kernel import Parameter
from warpproof.spec.launcher import GRID_LIMITS, Argument, FloatArgument, IntArgument, Launch, Launches
from warpproof.trace import arithmetic
from warpproof.trace.branch import current
from warpproof.trace.compiler import Refused, option_names
from warpproof.trace.memory import Memory
from warpproof.trace.numbers import float_name, term_of, unknown_bool, wrap
from warpproof.trace.patches import patch
from warpproof.trace.places import give_up, here
from warpproof.trace.specialise import Specialiser


class _CompiledKernel:
    def __getattr__(self, name: str) -> Any:
        give_up(f"the launcher asks a compiled kernel for `{name}`, which only a GPU's compiler knows")

    def __getitem__(self, _grid: object) -> Any:
        give_up("the launcher starts a compiled kernel directly")


@dataclass
class Call:
    grid: Any
    args: tuple[Any, ...]
    configs: dict[Any, Launch] = field(default_factory=dict)
    tensors: list[torch.Tensor] = field(default_factory=list)
    written_widths: frozenset[int] = frozenset()
    tuned: dict[Any, list[tuple[Any, list[Launch]]]] = field(default_factory=dict)
    """For each autotuner, its configurations with the launches that each leads to."""
    recorded: list[Launch] = field(default_factory=list)

    def sizes(self, bound: dict[str, Any]) -> list[Polynomial]:
        """The three of the grid."""
        grid = self.grid(bound) if callable(self.grid) else self.grid
        grid = grid if isinstance(grid, tuple | list) else ()
        given = [size.item() if isinstance(size, torch.Tensor) else size for size in grid]
        if not given or not all(isinstance(size, int | torch.SymInt) for size in given):
            raise TypeError("a grid is a tuple of one to three integers")
        sizes = [arithmetic.settle(term_of(size)) for size in given[:3]]
        return sizes + [polynomial(1)] * (3 - len(sizes))


def plain(value: Any) -> int | float | bool | str:
    value = value.value if isinstance(value, triton.language.constexpr) else value
    return value if isinstance(value, int | float | str) else getattr(value, "__name__", str(value))


def named_arguments(kernel: Any, call: Call, kwargs: dict[str, Any]) -> dict[str, Any]:
    return {**dict(zip(kernel.arg_names, call.args, strict=False)), **kwargs}


def _configs(tuner: Any, call: Call, kwargs: dict[str, Any], reads_options: bool) -> Iterator[Any]:
    configs = tuner.configs
    if len(configs) > 1 and tuner.early_config_prune:
        configs = tuner.early_config_prune(configs, named_arguments(tuner, call, {}), **kwargs)
        if not configs:
            raise triton.runtime.errors.AutotunerError("No valid autotuner configs after pruning")
    # Options such as `num_warps` do not change the TTIR, unless something inside can read them.
    blind = not reads_options and isinstance(tuner.fn, JITFunction) and not option_names() & set(tuner.arg_names)
    seen = set()
    for config in configs:
        key = repr(config.kwargs if blind and not config.pre_hook else config.all_kwargs()), config.pre_hook
        if key not in seen:
            seen.add(key)
            yield config


class Recorder:
    running: list["Recorder"] = []
    _reads_options = False
    """Whether configurations that differ only in options such as `num_warps` are told apart."""

    def __init__(self, memory: Memory, specialiser: Specialiser, has_reference: bool = False) -> None:
        self._has_reference = has_reference
        self._anonymous_floats = 0
        self._memory = memory
        self._specialiser = specialiser
        self._last_tuned: dict[Any, tuple[int, list[tuple[Any, list[Launch]]]]] = {}

    def best_config(self, tuner: Any) -> Any:
        """Any may have won. Each gets a path, on which the tuner's last launch is that configuration alone."""
        if tuner not in self._last_tuned:
            raise AttributeError("best_config")
        position, options = self._last_tuned[tuner]
        config, launches = next((option for option in options[:-1] if unknown_bool().guard_bool()), options[-1])
        self._memory.commands[position] = Launches(tuple(launches))
        self._last_tuned[tuner] = position, [(config, launches)]
        return config

    def run(self, kernel: Any, grid: Any, args: tuple[Any, ...], kwargs: dict[str, Any]) -> None:
        call = Call(grid, args)
        try:
            self._unwrap(kernel, call, kwargs)
        except Unsupported as error:
            current().give_up(error.message, error.location or here())
        self._memory.launch(Launches(tuple(call.configs.values())), call.tensors, call.written_widths)
        self._last_tuned |= {tuner: (len(self._memory.commands) - 1, found) for tuner, found in call.tuned.items()}

    def _unwrap(self, kernel: Any, call: Call, kwargs: dict[str, Any]) -> None:
        if type(kernel).run is not JITFunction.run:
            current().note(f"`{type(kernel).__name__}.run` is taken to launch what Triton's own class would.")
        if isinstance(kernel, Heuristics):
            kwargs = dict(kwargs)
            for name, heuristic in kernel.values.items():
                kwargs[name] = heuristic(named_arguments(kernel, call, kwargs))
            self._unwrap(kernel.fn, call, kwargs)
        elif isinstance(kernel, Autotuner):
            self._tune(kernel, call, kwargs)
        elif isinstance(kernel, JITFunction):
            self._record(kernel, call, kwargs)
        else:
            give_up(f"a kernel is wrapped in a {type(kernel).__name__}")

    def _tune(self, tuner: Any, call: Call, kwargs: dict[str, Any]) -> None:
        named = named_arguments(tuner, call, kwargs)
        refusals = []
        configs = list(_configs(tuner, call, kwargs, self._reads_options))
        with self._memory.perhaps(len(tuner.configs) > 1):
            for name in tuner.reset_to_zero if len(tuner.configs) > 1 else ():
                if named.get(name) is not None:
                    named[name].zero_()
            for config in configs:
                if config.pre_hook:
                    config.pre_hook(named | config.all_kwargs())
                if tuner.user_defined_pre_hook and len(tuner.configs) > 1:
                    tuner.pre_hook(named | config.all_kwargs())
                try:
                    before = len(call.recorded)
                    self._unwrap(tuner.fn, call, dict(**kwargs, **config.all_kwargs()))
                    call.tuned.setdefault(tuner, []).append((config, call.recorded[before:]))
                except Refused as refusal:
                    # The autotuner drops a configuration that fails a static assertion, and no other.
                    if not refusal.is_assertion:
                        raise
                    refusals.append(refusal)
        if len(refusals) == len(configs):
            raise refusals[0]

    def _record(self, function: Any, call: Call, kwargs: dict[str, Any]) -> None:
        for hook in function.pre_run_hooks:
            hook(*call.args, **kwargs)
        options = option_names().difference(function.arg_names)
        binding = function.signature.bind(*call.args, **{k: v for k, v in kwargs.items() if k not in options})
        binding.apply_defaults()
        bound = dict(binding.arguments)
        specialisation, compiled = self._specialiser.compile(function, bound)
        kernel = compiled.kernel
        if len(kernel.parameters) != len(specialisation.values):
            give_up(f"cannot match the arguments of {kernel.name} with the parameters of its TTIR")
        pairs = zip(kernel.parameters, specialisation.values, strict=True)
        arguments = tuple(self._argument(call, parameter, name, value) for parameter, (name, value) in pairs)
        x, y, z = (size.expr for size in self._grid(call.sizes(bound)))
        constants = tuple(
            (function.arg_names[position[0]], plain(value))
            for position, value in specialisation.constants.items()
            if function.params[position[0]].is_constexpr
        )
        lifted = tuple(specialisation.lifted)
        launch = Launch(kernel, (x, y, z), arguments, constants, function.__module__, here(), lifted)
        call.recorded.append(call.configs.setdefault((compiled.text, launch.grid, arguments), launch))
        call.written_widths |= compiled.written_widths

    def _argument(self, call: Call, parameter: Parameter, name: str, value: Any) -> Argument:
        if (parameter.kind == "pointer") != isinstance(value, torch.Tensor):
            give_up(f"the parameter `{name}` is a {parameter.kind}, but is given a {type(value).__name__}")
        if parameter.kind == "pointer":
            with torch._C.DisableTorchFunction():
                if not value.is_meta:
                    raise ValueError(f"the pointer argument `{name}` is a CPU tensor")
                if _bytes(parameter.dtype) != value.element_size():
                    give_up(f"the parameter `{name}` points to {parameter.dtype}, but is given {value.dtype}")
                call.tensors.append(value)
                return self._memory.pointer(value, name)
        if parameter.kind == "float":
            if isinstance(value, int | float):
                return FloatArgument(parameter.dtype, float(value))
            return FloatArgument(parameter.dtype, None, self._float_name(value) if self._has_reference else None)
        return IntArgument(int(parameter.dtype[1:]), arithmetic.settle(term_of(value)).expr)

    def _float_name(self, value: Any) -> str:
        if (origin := getattr(value.node, "origin", None)) is not None:
            return float_name(origin)
        self._anonymous_floats += 1
        return f"unknown{self._anonymous_floats}"

    def _grid(self, sizes: list[Polynomial]) -> list[Polynomial]:
        branch = current()
        for axis, size, limit in zip("xyz", sizes, GRID_LIMITS, strict=True):
            if branch.facts.knows(fits := at_most(size, limit)):
                continue
            # No program of such a grid runs, which is safe, but leaves the outputs unwritten.
            if self._has_reference and not branch.decide(fits):
                problem = f"CUDA allows no grid with {axis} = {branch.tree.show(size)} above {limit}"
                raise Refused(problem, here(), is_assertion=False, is_unconditional=False)
            sentence = f"CUDA refuses a launch whose grid has {axis} = {branch.tree.show(size)} above {limit}."
            if sentence not in branch.tree.notes and not branch.implied(fits):
                branch.note(sentence)
        return sizes


def _bytes(dtype: str) -> int:
    digits = dtype.lstrip("bfi").partition("E")[0]
    return max(1, int(digits) // 8)


def install(stack: ExitStack) -> None:
    def run(kernel: Any, /, *args: Any, grid: Any, warmup: bool = False, **kwargs: Any) -> _CompiledKernel:
        if not warmup:
            Recorder.running[-1].run(kernel, grid, args, kwargs)
        return _CompiledKernel()

    def with_grid(kernel: Any, grid: Any) -> Any:
        if not isinstance(kernel, JITFunction | Autotuner | Heuristics):
            return lambda *args, **kwargs: kernel.run(*args, grid=grid, warmup=False, **kwargs)
        return lambda *args, **kwargs: run(kernel, *args, grid=grid, **kwargs)

    for owner in (JITFunction, Autotuner, Heuristics):
        patch(stack, owner, run=run)
    patch(stack, Autotuner, best_config=property(lambda tuner: Recorder.running[-1].best_config(tuner)))
    patch(stack, KernelInterface, __getitem__=with_grid)
    call = ConstexprFunction.__call__

    def call_with_sizes(function: Any, /, *args: Any, **kwargs: Any) -> Any:
        if function is triton.next_power_of_2 and args and isinstance(args[0], torch.SymInt):
            return wrap(arithmetic.next_power_of_2(term_of(args[0])))
        return call(function, *args, **kwargs)

    patch(stack, ConstexprFunction, __call__=call_with_sizes)
