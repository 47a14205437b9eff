"""Pairs the tensors that a launcher returns on each path with the reference's."""

from collections.abc import Iterator, Sequence

from warpproof.errors import Unsupported, WarpproofError
from warpproof.goals.generate import launches_of
from warpproof.inputs.arguments import read_arguments
from warpproof.inputs.scope import read_scope
from warpproof.inputs.solver import Solver
from warpproof.inputs.suite import Entry
from warpproof.reference.cases import Case, Value, trace_cases
from warpproof.reference.loading import until
from warpproof.spec import expr
from warpproof.spec.dtypes import integer_width
from warpproof.spec.expr import Expr
from warpproof.spec.launcher import FloatArgument, Launcher, Path
from warpproof.spec.node import node
from warpproof.spec.reference import Output, Reference, Returned

_GRACE_SECONDS = 1.0
"""Tracing looks at the clock itself, except while the reference's own Python runs."""


class _Mismatch(Exception):
    pass


def returned_argument(launcher: Launcher, buffer: int) -> Returned:
    tensor = launcher.tensors[buffer]
    return Returned(buffer, expr.lit(0), tensor.shape, tensor.strides)


def _tensors(count: int) -> str:
    return f"{count or 'no'} tensor{'s' * (count > 1)}"


class _Matcher:
    def __init__(self, launcher: Launcher, cases: Sequence[Case]) -> None:
        self._launcher, self._cases = launcher, cases
        self._solver = Solver(launcher.contract + launcher.limits)

    def _shown(self, shape: Sequence[Expr]) -> str:
        return f"[{', '.join(map(self._text, shape))}]"

    def _text(self, e: Expr) -> str:
        names = [buffer.name for buffer in max((path.buffers for path in self._launcher.paths), key=len)]
        return expr.show(e, self._launcher.inputs, names)

    def _pairs(self, path: Path, case: Case) -> list[tuple[Returned, Value]]:
        where = f", on inputs with {self._text(expr.all_(case.guards))}" if case.guards else ""
        if case.failure:
            raise Unsupported(case.failure.message + where, case.failure.location)
        returns = path.returns or ()
        changed = [value.argument for value in case.values if value.argument is not None]
        if len(returns) != len(case.values) - len(changed):
            theirs = _tensors(len(case.values) - len(changed))
            raise _Mismatch(f"the launcher returns {_tensors(len(returns))}, but the reference {theirs}{where}")
        if not case.values:
            raise _Mismatch(f"the reference returns no tensor and changes no argument{where}")
        pairs = list(zip(returns or [returned_argument(self._launcher, b) for b in changed], case.values, strict=True))
        for number, (returned, value) in enumerate(pairs):
            differences = [
                expr.not_(expr.eq(a, b)) for a, b in zip(returned.shape, value.shape, strict=False) if a != b
            ]
            given = [*path.guards, *path.limits, *case.guards]
            if len(returned.shape) != len(value.shape) or any(self._solver.possible([*given, d]) for d in differences):
                shapes = f"{self._shown(returned.shape)}, but the reference's has {self._shown(value.shape)}"
                raise _Mismatch(f"output {number} has the shape {shapes}{where}")
        return pairs

    def outputs(self, path: Path) -> Iterator[Output]:
        cases = [case for case in self._cases if self._solver.possible([*path.guards, *path.limits, *case.guards])]
        cases = cases or list(self._cases[:1])
        paired = [self._pairs(path, case) for case in cases]
        if len({tuple(returned for returned, _ in pairs) for pairs in paired}) > 1:
            raise _Mismatch("which arguments the reference changes depends on the input")
        for number, (returned, last) in enumerate(paired[-1]):
            if returned.buffer is None:
                raise _Mismatch(f"output {number} is computed by PyTorch in the launcher, which is not followed")
            if integer_width(path.buffers[returned.buffer].dtype):
                raise _Mismatch(f"output {number} holds integers, and only floats are proved equal")
            if all(case.values[number].formula.head == "Formula.undefined" for case in cases):
                raise _Mismatch(f"the reference leaves output {number} uninitialised")
            formula = last.formula
            for case in reversed(cases[:-1]):
                if (own := case.values[number].formula) != formula:
                    formula = node("Formula.choose", node("Index.test", expr.all_(case.guards)), own, formula)
            yield Output(returned.buffer, returned.offset, returned.shape, returned.strides, formula)


def match_reference(entry: Entry, launcher: Launcher, deadline: float) -> Reference:
    arguments = (argument for path in launcher.paths for launch in launches_of(path) for argument in launch.arguments)
    parameters = {argument.name for argument in arguments if isinstance(argument, FloatArgument) and argument.name}
    try:
        scope = read_scope(read_arguments(entry.args), entry.assume, entry.max_elements)
        with until(deadline + _GRACE_SECONDS):
            cases = trace_cases(entry, scope, parameters, deadline)
        matcher = _Matcher(launcher, cases)
        return Reference(tuple(tuple(matcher.outputs(path)) for path in launcher.paths))
    except _Mismatch as mismatch:
        return Reference(problem=str(mismatch))
    except TimeoutError:
        return Reference(problem="time ran out while tracing the reference")
    except WarpproofError as error:
        place = f"{error.location}: " if error.location else ""
        return Reference(problem=f"{place}the reference cannot be traced: {error.message}")
