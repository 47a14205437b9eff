"""The inputs that a theorem is about: the arguments, the assumptions and the limit on sizes."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from warpproof.errors import InputError
from warpproof.inputs.arguments import Signature
from warpproof.inputs.assume import read_assumption
from warpproof.inputs.facts import Facts
from warpproof.inputs.formula import from_cond
from warpproof.inputs.polynomial import from_expr, product
from warpproof.inputs.solver import Solver, is_quantified
from warpproof.spec import expr
from warpproof.spec.expr import Cond


@dataclass(frozen=True)
class Scope:
    signature: Signature
    contract: tuple[Cond, ...]
    limits: tuple[Cond, ...]
    max_elements: int
    assumed: Mapping[str, Sequence[Cond]] = field(default_factory=dict)
    """The part of `contract` that each of the user's assumptions stands for."""

    def facts(self, limited: bool = True) -> Facts:
        conds = self.contract + (self.limits if limited else ())
        return Facts(from_cond(cond) for cond in conds if not is_quantified(cond))


def _limits(signature: Signature, max_elements: int) -> list[Cond]:
    limits = []
    for tensor in signature.tensors:
        for size in (product(map(from_expr, tensor.shape)).expr, tensor.size):
            constant = expr.constant(size)
            if constant is None:
                limits.append(expr.le(size, expr.lit(max_elements)))
            elif constant > max_elements:
                raise InputError(f"argument {tensor.name} has {constant} elements, but max_elements is {max_elements}")
    return list(dict.fromkeys(limits))


def _explain(ranges: list[Cond], assumed: dict[str, list[Cond]], limits: list[Cond], max_elements: int) -> str:
    """Names a least set of assumptions that no input satisfies."""

    def contradictory(texts: Sequence[str], extra: list[Cond]) -> bool:
        return Solver([*ranges, *(cond for text in texts for cond in assumed[text]), *extra]).contradictory()

    needed = list(assumed)
    extra = [] if contradictory(needed, []) else limits
    for text in assumed:
        if contradictory(rest := [other for other in needed if other != text], extra):
            needed = rest
    what = " and ".join(f"'{text}'" for text in needed) or "the shapes of the arguments"
    within = f" within max_elements = {max_elements}" if extra else ""
    return f"the assumptions are contradictory: no input{within} satisfies {what}"


def read_scope(signature: Signature, assume: Sequence[str], max_elements: int) -> Scope:
    facts = signature.facts.copy()
    assumed: dict[str, list[Cond]] = {}
    for text in assume:
        assumed[text] = read_assumption(text, signature, facts)
        for cond in assumed[text]:
            if not is_quantified(cond):
                facts.add(from_cond(cond))
    contract = list(dict.fromkeys([*signature.ranges, *(cond for conds in assumed.values() for cond in conds)]))
    limits = _limits(signature, max_elements)
    if Solver(contract + limits).contradictory():
        raise InputError(_explain(signature.ranges, assumed, limits, max_elements))
    return Scope(signature, tuple(contract), tuple(limits), max_elements, assumed)
