"""When a fault needs contents that the contract leaves open, finds the `assume` that rules them out."""

from collections.abc import Iterator
from itertools import combinations

from warpproof.errors import InputError
from warpproof.goals.term import from_expr, subterms
from warpproof.inputs.arguments import read_arguments
from warpproof.inputs.assume import read_assumption
from warpproof.inputs.scope import read_scope
from warpproof.inputs.suite import Entry
from warpproof.prove.induction import inductions
from warpproof.prove.search import QUICK, Memory, Search
from warpproof.refute.counterexamples import Refutation
from warpproof.spec import expr
from warpproof.spec.launcher import Launcher, TensorInput


def _guesses(launcher: Launcher, tensor: TensorInput, has_range: bool) -> Iterator[str]:
    """A range that the user gave is taken to be meant."""
    name = tensor.name
    element = f"{name}[{', '.join('ijklmn'[: len(tensor.shape)]) or '()'}]"
    extents = [extent for each in launcher.tensors for extent in each.shape]
    limits = list(dict.fromkeys(expr.show(extent, launcher.inputs) for extent in extents))
    yield f"distinct({name})"
    if len(tensor.shape) == 1:
        yield from [f"{name}[i] <= {name}[i+1]"] if has_range else [f"{name}[0] == 0"]
    if has_range:
        return
    for relation in ("<=", "<"):
        yield from (f"0 <= {element} {relation} {limit}" for limit in limits)
    if len(tensor.shape) == 1:
        yield from (f"0 <= {name}[i] <= {name}[i+1] <= {limit}" for limit in limits)
    yield from (f"0 <= {element} < {a} * {b}" for a, b in combinations(limits, 2))


def missing_assumption(entry: Entry, launcher: Launcher, refutation: Refutation, deadline: float) -> str | None:
    """Raises `TimeoutError`."""
    owner, goal = refutation.proof.owner, refutation.goal
    read, constrained = (
        {part.params[0] for part in subterms(terms) if part.op == "mem"}
        for terms in ([*goal.hyps, goal.claim], owner.given)
    )
    tensors = [(launcher.tensors[n], n in constrained) for n in sorted(read) if n < len(launcher.tensors)]
    if entry.is_ttir or not tensors:
        return None
    scope = read_scope(read_arguments(entry.args), entry.assume, entry.max_elements)
    sizes = [from_expr(buffer.size) for buffer in owner.path.buffers]
    for guess in (guess for tensor, has_range in tensors for guess in _guesses(launcher, tensor, has_range)):
        try:
            facts = [*owner.given, *map(from_expr, read_assumption(guess, scope.signature, scope.facts()))]
        except InputError:
            continue
        memory = Memory()
        facts += [rule.fact for rule in inductions(facts, sizes, memory, deadline)]
        if Search(facts, memory, deadline).prove(goal.hyps, goal.claim, QUICK):
            return guess
    return None
