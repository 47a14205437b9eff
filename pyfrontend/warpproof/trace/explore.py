"""Every path of a launcher."""

import sys
import time
import warnings
from collections.abc import Callable, Mapping, Sequence
from contextlib import ExitStack, redirect_stdout
from typing import Any

import torch

from warpproof.errors import InputError, Unsupported
from warpproof.inputs.facts import Facts
from warpproof.inputs.formula import Equal, from_cond
from warpproof.inputs.polynomial import Atom, Polynomial, from_expr, polynomial
from warpproof.inputs.scope import Scope
from warpproof.inputs.solver import Solver, is_quantified
from warpproof.inputs.suite import Entry
from warpproof.spec import expr
from warpproof.spec.expr import Cond
from warpproof.spec.launcher import Launcher
from warpproof.trace import device, launches, shadows, shape_helpers
from warpproof.trace.branch import Branch, Tree, following
from warpproof.trace.compiler import Refused
from warpproof.trace.gpus import A100, Gpu, gpu_for
from warpproof.trace.leaves import Leaves
from warpproof.trace.memory import Memory
from warpproof.trace.run import Raised, Run, Runner
from warpproof.trace.specialise import Specialiser
from warpproof.trace.target import load_target

MAX_RUNS = 512
_MAX_CONFIRMING_RUNS = 16


def tree_of(scope: Scope, conds: Sequence[Cond], deadline: float) -> Tree:
    facts = Facts(from_cond(cond) for cond in conds if not is_quantified(cond))
    tensors = [tensor.name for tensor in scope.signature.tensors]
    return Tree(Solver(conds), facts, deadline, scope.signature.inputs, tensors)


def tree_at(scope: Scope, values: Sequence[int], deadline: float) -> Tree:
    pins = [expr.eq(expr.input_(index), expr.lit(value)) for index, value in enumerate(values)]
    return tree_of(scope, [*scope.contract, *pins], deadline)


def symbols_of(scope: Scope) -> list[Polynomial]:
    """The inputs, with one name for those that are assumed equal, so that `G * C // groups` can be `C`."""
    symbols = [from_expr(expr.input_(index)) for index in range(len(scope.signature.inputs))]

    def symbol_for(atom: Atom) -> Polynomial:
        return symbols[atom.numbers[0]]

    for formula in map(from_cond, scope.contract):
        if isinstance(formula, Equal) and all(atom.kind == "input" for atom in formula.term.atoms()):
            zero = (formula.term - formula.value).replace(symbol_for)
            names = list(zero.atoms())
            lone = [a for a in names if names.count(a) == 1 and abs(zero.terms.get((a,), 0)) == 1]
            if lone:
                name = max(lone)
                value = polynomial(name) - zero * zero.terms[name,]
                if all(factor > 0 for factor in value.terms.values()):
                    symbols = [_substitute(symbol, name, value) for symbol in symbols]
    return symbols


def _substitute(term: Polynomial, name: str, value: Polynomial) -> Polynomial:
    return term.replace(lambda atom: value if atom == name else polynomial(atom))


def _values(scope: Scope, at: Mapping[str, int]) -> list[int]:
    if missing := [name for name in scope.signature.inputs if name not in at]:
        raise InputError(f"no value is given for {', '.join(missing)}")
    return [at[name] for name in scope.signature.inputs]


def _is_real(runner: Runner, branch: Branch, raised: Raised) -> bool:
    """Whether plain integers raise the error too. If symbolic sizes caused it, it excuses no input."""
    if raised.needs_gpu or raised.kind is Refused:
        return not raised.needs_gpu
    inputs = [expr.input_(index) for index in range(len(runner.scope.signature.inputs))]
    values = branch.tree.solver.example(branch.conds, inputs)
    if values is None:
        return raised.deliberate
    with shadows.lifted():
        answer = _raises_at(runner, values, raised, branch.tree.deadline)
    if answer is None:
        # Values read from the GPU are symbolic at any size, and may need the shadows.
        answer = _raises_at(runner, values, raised, branch.tree.deadline)
    return raised.deliberate if answer is None else answer


def _raises_at(runner: Runner, values: list[int], raised: Raised, deadline: float) -> bool | None:
    """None if not every run could be completed."""
    tree, is_complete = tree_at(runner.scope, values, deadline), True
    for _ in range(_MAX_CONFIRMING_RUNS):
        run = runner.run(Branch(tree, tree.pending.pop()), values, None)
        if run.raised is not None and run.raised.location == raised.location and not run.raised.needs_gpu:
            return True
        is_complete &= run.branch.failure is None
        if not tree.pending:
            return False if is_complete else None
    return None


def install(stack: ExitStack, gpu: Gpu = A100) -> None:
    stack.enter_context(redirect_stdout(sys.stderr))
    stack.enter_context(warnings.catch_warnings())
    warnings.simplefilter("ignore")
    stack.enter_context(torch.set_grad_enabled(True))
    shape_helpers.install(stack)
    device.install(stack, gpu)
    launches.install(stack)
    shadows.install(stack)


def run_paths(
    entry: Entry,
    tree: Tree,
    inputs: Sequence[Polynomial | int],
    max_elements: int | None,
    runner_of: Callable[[Callable[..., Any]], Runner],
    on_run: Callable[[Run], None],
) -> Unsupported | None:
    """Returns why some paths were not run, if any were not."""
    with ExitStack() as stack:
        install(stack, gpu_for(entry.ptx))
        with following(branch := Branch(tree, ())), device.Device(Memory(branch, None)):
            runner = runner_of(load_target(entry, stack))
        for _ in range(MAX_RUNS):
            if not tree.pending or time.monotonic() > tree.deadline:
                break
            run = runner.run(Branch(tree, tree.pending.pop()), inputs, max_elements)
            raised = run.raised
            stopped = run.branch.failure or run.branch.oversized
            if raised and not stopped and not _is_real(runner, run.branch, raised):
                run.branch.failure = Unsupported(f"when it is traced, {raised.what}", raised.location)
            on_run(run)
    if not tree.pending:
        return None
    late = time.monotonic() > tree.deadline
    return Unsupported("time ran out while tracing the launcher" if late else f"the launcher has over {MAX_RUNS} paths")


def explore(entry: Entry, scope: Scope, deadline: float, at: Mapping[str, int] | None) -> Launcher:
    inputs: Sequence[Polynomial | int]
    if at is None:
        tree, inputs = tree_of(scope, scope.contract + scope.limits, deadline), symbols_of(scope)
    else:
        inputs = values = _values(scope, at)
        tree = tree_at(scope, values, deadline)
        if not tree.solver.possible([]):
            raise InputError(f"{', '.join(f'{name} = {value}' for name, value in at.items())} breaks the assumptions")
    leaves = Leaves(scope, tree)

    def runner_of(function: Callable[..., Any]) -> Runner:
        return Runner(function, scope, Specialiser(), entry.reference is not None)

    if gap := run_paths(entry, tree, inputs, scope.max_elements if at is None else None, runner_of, leaves.add):
        leaves.give_up(gap)
    return leaves.launcher(gpu_for(entry.ptx), whole_scope=at is None)
