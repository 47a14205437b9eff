"""The runs of a launcher, gathered into its paths, rejections and gaps."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Any

from warpproof.errors import InputError, Location, Unsupported
from warpproof.inputs.formula import Formula, all_of, atoms, to_cond
from warpproof.inputs.scope import Scope
from warpproof.spec import expr
from warpproof.spec.expr import Expr
from warpproof.spec.launcher import (
    FloatArgument,
    IntArgument,
    Launch,
    Launcher,
    Launches,
    Path,
    Rejection,
)
from warpproof.trace.branch import Tree
from warpproof.trace.gpus import Gpu
from warpproof.trace.regions import Region, merge
from warpproof.trace.run import Raised, Run


@dataclass(frozen=True)
class _Oversized:
    condition: Formula
    location: Location | None


def _launches(path: Path) -> Iterator[Launch]:
    return (launch for command in path.commands if isinstance(command, Launches) for launch in command.configs)


def _expressions(path: Path) -> Iterator[Expr]:
    yield from path.limits
    yield from (buffer.size for buffer in path.buffers)
    for launch in _launches(path):
        yield from launch.grid
        for argument in launch.arguments:
            if not isinstance(argument, FloatArgument):
                yield argument.value if isinstance(argument, IntArgument) else argument.offset


def _key(path: Path) -> Any:
    """Equal for paths that do the same. Kernels are shared, so their identity will do."""
    commands = [
        tuple((id(c.kernel), c.grid, c.arguments, c.lifted) for c in command.configs)
        if isinstance(command, Launches)
        else command
        for command in path.commands
    ]
    return path.limits, path.buffers, tuple(commands), path.returns


def _continues(longer: Path, shorter: Path) -> bool:
    """Whether, on the same inputs, one does all that the other does and then more. Its theorems then cover both."""
    if shorter.returns is not None:
        return False  # No theorem on the longer one says what the shorter one returns.
    count = len(shorter.commands)
    if len(longer.commands) <= count or (longer.guards, longer.limits) != (shorter.guards, shorter.limits):
        return False
    start = replace(longer, buffers=longer.buffers[: len(shorter.buffers)], commands=longer.commands[:count])
    return bool(_key(start) == _key(shorter))


def _at(location: Location | None) -> str:
    return f" at {location}" if location else ""


class Leaves:
    def __init__(self, scope: Scope, tree: Tree) -> None:
        self._scope = scope
        self._tree = tree
        self._paths: dict[Any, Path] = {}
        self._path_regions: list[tuple[Any, Region]] = []
        self._errors: dict[Any, Raised] = {}
        self._error_regions: list[tuple[Any, Region]] = []
        self._oversized: dict[tuple[Formula, ...], Location | None] = {}
        self._failures: dict[str, Unsupported] = {}

    def give_up(self, failure: Unsupported) -> None:
        self._failures.setdefault(str(failure), failure)

    def add(self, run: Run) -> None:
        branch = run.branch
        for allocation in run.memory.oversized:
            self._oversized.setdefault(allocation.guards, allocation.location)
        if branch.failure is not None:
            self.give_up(branch.failure)
        elif branch.oversized:
            self._oversized[(*branch.guards, True)] = self._oversized.pop(run.memory.oversized[-1].guards)
        elif run.raised is not None:
            key = run.raised.kind, run.raised.location
            self._errors.setdefault(key, run.raised)
            self._error_regions.append((key, Region.of(branch.guards)))
        else:
            limits = tuple(map(to_cond, branch.limits))
            path = Path((), limits, tuple(run.memory.buffers), tuple(run.memory.commands), run.returns)
            self._paths.setdefault(key := _key(path), path)
            self._path_regions.append((key, Region.of(self._relevant(branch.guards, path))))

    def _relevant(self, guards: Sequence[Formula], path: Path) -> list[Formula]:
        """Without the guards on computed values that no launch depends on. Fewer guards make a stronger theorem."""
        used = {part for e in _expressions(path) for part in expr.walk(e) if part.head == "Expr.element"}
        arguments = len(self._scope.signature.tensors)

        def is_relevant(guard: Formula) -> bool:
            computed = [a.to_expr() for a in atoms(guard) if a.kind == "element" and a.numbers[0] >= arguments]
            return not computed or any(value in used for value in computed)

        return [guard for guard in guards if is_relevant(guard)]

    def _rejection(self, guards: list[Formula], shown: list[Formula], why: str) -> Rejection:
        condition = all_of(shown)
        subject = "The input is" if condition is True else f"Inputs with {self._tree.show(condition)} are"
        return Rejection(tuple(map(to_cond, guards)), f"{subject} outside the scope: {why}.")

    def _rejections(self) -> Iterator[Rejection]:
        for key, region in merge(self._error_regions):
            raised = self._errors[key]
            what, _, detail = raised.what.partition(": ")
            why = f"{what}{_at(raised.location)}" + (f" ({detail})" if detail else "")
            yield self._rejection(region.guards(), region.guards(), why)
        allocations = [
            (_Oversized(guards[-1], place), Region.of(guards[:-1])) for guards, place in self._oversized.items()
        ]
        for allocation, region in merge(allocations):
            why = f"a tensor allocated{_at(allocation.location)} has more than {self._scope.max_elements} elements"
            guards = Region.of([*region.guards(), allocation.condition]).guards()
            yield self._rejection(guards, guards if allocation.condition is True else [allocation.condition], why)

    def _refuse_if_empty(self, whole_scope: bool) -> None:
        launches = any(True for path in self._paths.values() for _ in _launches(path))
        if self._failures and not launches:
            raise next(iter(self._failures.values()))
        if launches or not whole_scope:
            return
        if self._errors:
            raised = next(iter(self._errors.values()))
            raise InputError(f"no input in scope reaches a kernel: {raised.what}", raised.location)
        if self._paths:
            raise InputError("the function launches no Triton kernel")
        message = f"on every input the launcher allocates more than max_elements = {self._scope.max_elements} elements"
        raise InputError(message, next(iter(self._oversized.values())))

    def launcher(self, gpu: Gpu, whole_scope: bool) -> Launcher:
        self._refuse_if_empty(whole_scope)
        paths = [
            replace(self._paths[key], guards=tuple(map(to_cond, region.guards())))
            for key, region in merge(self._path_regions)
        ]
        paths = [path for path in paths if not any(_continues(other, path) for other in paths)]
        assumptions = [gpu.assumption, *self._tree.notes]
        if len(self._scope.signature.tensors) > 1:
            assumptions.append("No two tensor arguments overlap in memory.")
        if lifted := sorted({name for path in paths for launch in _launches(path) for name in launch.lifted}):
            assumptions.append(f"These tl.constexpr parameters are checked as run-time values: {', '.join(lifted)}.")
        assumptions += [f"Some inputs were not traced: {failure}." for failure in self._failures]
        scope, signature = self._scope, self._scope.signature
        return Launcher(
            inputs=tuple(signature.inputs),
            tensors=tuple(signature.tensors),
            contract=scope.contract,
            limits=scope.limits,
            paths=tuple(paths),
            rejections=tuple(self._rejections()),
            assumptions=tuple(assumptions),
            gaps=tuple(self._failures),
        )
