"""Finds the hints for loops. The executor first runs with a placeholder for each parameter and trip count, which shows
what a trip does; the recurrences are then solved from the inside out."""

from collections.abc import Iterator, Sequence
from graphlib import CycleError, TopologicalSorter

from warpproof.algebra.formula import UNDEFINED, Formula, load, substitute
from warpproof.algebra.integers import Integers
from warpproof.equivalence.execution import Execution, Loop, Parameter
from warpproof.equivalence.recurrences import TRIP, integer_form, real_form, trip_count
from warpproof.goals.term import Term, apply, lane, lit, subterms, var
from warpproof.spec.node import Node, node

_PLACEHOLDERS = 1 << 32
"""A placeholder is an element of the buffer this far beyond its register. Its offset lists the count of trips and the
coordinates, so whatever the executor substitutes for those can be read back."""

_UNKNOWN = node("Executor.Carried.unknown")


def _arguments(loop: Loop, param: Parameter | None) -> list[Term]:
    return [var(loop.counter), *map(lane, range(len(param.shape)))] if param else []


def _packed(terms: Sequence[Term]) -> Term:
    return apply("max", terms[0], _packed(terms[1:])) if terms else lit(0)


def _unpacked(term: Term) -> list[Term]:
    return [term.args[0], *_unpacked(term.args[1])] if term.args else []


def _integer_placeholder(loop: Loop, param: Parameter | None = None) -> Term:
    """Of the trip count, if there is no parameter."""
    return Term("mem", (_PLACEHOLDERS + (param.reg if param else loop.id), 64), (_packed(_arguments(loop, param)),))


def _real_placeholder(loop: Loop, param: Parameter) -> Formula:
    return load(_PLACEHOLDERS + param.reg, _packed(_arguments(loop, param)))


def _integers_in(*terms: Term) -> set[int]:
    """The registers whose placeholders occur."""
    return {t.params[0] - _PLACEHOLDERS for t in subterms(terms) if t.op == "mem" and t.params[0] >= _PLACEHOLDERS}


def _reals_in(f: Formula) -> set[int]:
    return {part.param - _PLACEHOLDERS for part in f.parts() if part.op == "load" and part.param >= _PLACEHOLDERS}


def _hint(loop: Loop, trips: Term, forms: Sequence[Term | Formula | None]) -> Node:
    def carried(param: Parameter, form: Term | Formula | None) -> Node:
        if isinstance(form, Formula):
            return node("Executor.Carried.real", form.to_node())
        if form and param.first.kind == "ptr":
            return node("Executor.Carried.pointer", param.first.buffer, form.to_node())
        return node("Executor.Carried.integer", form.to_node()) if form and param.elem == "int" else _UNKNOWN

    return node("Executor.LoopHint.mk", loop.id, trips.to_node(), tuple(map(carried, loop.params, forms)))


def placeholders(loops: Sequence[Loop]) -> tuple[Node, ...]:
    """Hints that say nothing. A pointer has one only once its buffer is known, which may take several runs."""

    def of(loop: Loop, param: Parameter) -> Term | Formula:
        return _real_placeholder(loop, param) if param.elem == "float" else _integer_placeholder(loop, param)

    return tuple(_hint(loop, _integer_placeholder(loop), [of(loop, param) for param in loop.params]) for loop in loops)


def _inside_out(loops: Sequence[Loop]) -> Iterator[Loop]:
    """In the order in which they end."""
    around: list[Loop] = []
    for loop in loops:
        while around and around[-1].counter >= loop.counter:
            yield around.pop()
        around.append(loop)
    yield from reversed(around)


def _stored(probe: Execution) -> set[int]:
    """The float parameters on which a store depends."""
    params = {param.reg: param for loop in probe.loops for param in loop.params}
    needed: set[int] = set()
    pending = [site.value for site in probe.sites]
    while pending:
        for reg in _reals_in(pending.pop()) - needed:
            needed.add(reg)
            pending += [params[reg].first.real, params[reg].again.real]
    return needed


class _Solution:
    """Closed forms by register. Each may have the placeholders of other parameters, but none leads back to itself."""

    def __init__(self, probe: Execution, integers: Integers) -> None:
        self._arguments = {param.reg: _arguments(loop, param) for loop in probe.loops for param in loop.params}
        self._terms: dict[int, Term] = {}
        self._formulas: dict[int, Formula] = {}
        needed = _stored(probe)
        for loop in _inside_out(probe.loops):
            self._solve_integers(loop)
            if trips := loop.test and trip_count(self.term(loop.test), var(loop.counter), integers):
                self._terms[loop.id] = trips
            self._solve_reals(loop, [param for param in loop.params if param.reg in needed])

    def _values(self, reg: int, offset: Term) -> dict[Term, Term]:
        return dict(zip(self._arguments.get(reg, ()), _unpacked(offset), strict=True))

    def term(self, term: Term) -> Term:
        """With the closed forms found so far in place of their placeholders."""

        def solved(part: Term) -> Term:
            if part.op != "mem" or (reg := part.params[0] - _PLACEHOLDERS) not in self._terms:
                return part
            return substitute(self.term(self._terms[reg]), self._values(reg, part.args[0]))

        return term.replace(solved)

    def formula(self, f: Formula) -> Formula:
        def solved(part: Formula) -> Formula:
            part = Formula(part.op, part.param, tuple(map(self.term, part.terms)), part.args)
            if part.op != "load" or (reg := part.param - _PLACEHOLDERS) not in self._formulas:
                return part
            return self.formula(self._formulas[reg]).substitute(self._values(reg, part.terms[0]))

        return f.replace(solved)

    def _solve_integers(self, loop: Loop) -> None:
        own = {param.reg for param in loop.params}
        pending = [param for param in loop.params if param.first.kind in ("int", "ptr")]
        for _ in range(2):
            for param in pending:
                first, again = param.first.term, param.again.term
                if param.reg in self._terms or not (first and again) or param.again.buffer != param.first.buffer:
                    continue
                head = _integer_placeholder(loop, param)
                form = integer_form(self.term(first), self.term(again), head, var(loop.counter))
                if form and not _integers_in(form) & own:
                    self._terms[param.reg] = form

    def _solve_reals(self, loop: Loop, params: list[Parameter]) -> None:
        counter = var(loop.counter)
        agains = {param.reg: self.formula(param.again.real) for param in params}

        def renewals(f: Formula) -> dict[Formula, Formula]:
            found = {}
            for part in f.parts():
                if part.op == "load" and (reg := part.param - _PLACEHOLDERS) in agains:
                    found[agains[reg].substitute(self._values(reg, part.terms[0]))] = part.substitute({TRIP: counter})
            return {new: head for new, head in found.items() if new in f.parts()}

        forms = {
            param.reg: real_form(
                self.formula(param.first.real), agains[param.reg], _real_placeholder(loop, param), counter, renewals
            )
            or UNDEFINED
            for param in params
        }
        try:
            TopologicalSorter({reg: _reals_in(form) for reg, form in forms.items()}).prepare()
        except CycleError:
            forms = dict.fromkeys(forms, UNDEFINED)
        self._formulas |= forms

    def closed(self, loop: Loop, param: Parameter | None = None) -> Term | Formula | None:
        if param and param.elem == "float":
            formula = self.formula(_real_placeholder(loop, param))
            is_open = _reals_in(formula) or _integers_in(*(term for part in formula.parts() for term in part.terms))
            return None if is_open else formula
        term = self.term(_integer_placeholder(loop, param))
        return None if _integers_in(term) else term


def solve(probe: Execution, integers: Integers) -> tuple[Node, ...]:
    """The hints, from a run with `placeholders`. What has no closed form is left unknown."""
    solution = _Solution(probe, integers)
    hints = []
    for loop in probe.loops:
        trips = solution.closed(loop)
        forms = [solution.closed(loop, param) for param in loop.params]
        hints.append(_hint(loop, trips if isinstance(trips, Term) else lit(0), forms))
    return tuple(hints)
