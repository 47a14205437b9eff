"""Instantiates the facts about tensor contents at the elements that a goal reads."""

from collections.abc import Iterator, Sequence

from warpproof.goals.term import Term, subterms
from warpproof.prove import poly
from warpproof.prove.atoms import Atom, Atoms, varies
from warpproof.prove.poly import Poly

Binding = dict[int, Poly]


def lanes_in(term: Term) -> set[int]:
    return {part.params[0] for part in subterms([term]) if part.op == "lane"}


class Quantified:
    """A fact with bound variables. Its triggers are the elements whose offsets contain them directly."""

    def __init__(self, term: Term, atoms: Atoms) -> None:
        self.term = term
        self._atoms = atoms
        lanes = lanes_in(term)
        self._variables = [atoms.intern("pattern", (axis,), {}, {}).number for axis in range(max(lanes) + 1)]
        self._needed = {self._variables[axis] for axis in lanes}
        self.triggers: list[tuple[tuple[int, ...], Poly]] = []
        for part in subterms([term]):
            if part.op == "mem":
                offset = atoms.polynomial(part.args[0], [poly.atom(number) for number in self._variables])
                direct = poly.atoms_of(offset)
                is_innermost = not atoms.closure(direct - self._needed) & self._needed
                if direct & self._needed and is_innermost and (part.params, offset) not in self.triggers:
                    self.triggers.append((part.params, offset))

    def instances(self, newest: Atom, elements: Sequence[Atom]) -> Iterator[tuple[Poly, ...]]:
        """Values for the variables at which the fact speaks of `newest`, and otherwise of `elements`."""
        for binding in self._complete({}, self.triggers, newest, elements):
            yield tuple(binding.get(number, {}) for number in self._variables)

    def _complete(
        self,
        binding: Binding,
        triggers: list[tuple[tuple[int, ...], Poly]],
        required: Atom | None,
        elements: Sequence[Atom],
    ) -> Iterator[Binding]:
        if self._needed <= binding.keys():
            if required is None:
                yield binding
            return
        for position, (params, pattern) in enumerate(triggers):
            for element in elements:
                if element.params == params and (not binding or self._unbound(pattern, binding)):
                    for extended in self._match(pattern, unwrapped(element.first, self._atoms), binding):
                        still = None if element is required else required
                        yield from self._complete(extended, triggers[position + 1 :], still, elements)

    def _unbound(self, pattern: Poly, binding: Binding) -> set[int]:
        return (poly.atoms_of(pattern) & self._needed) - binding.keys()

    def _match(self, pattern: Poly, offset: Poly, binding: Binding) -> Iterator[Binding]:
        unbound = self._unbound(pattern, binding)
        strides = {number: poly.cofactor(pattern, number) for number in sorted(unbound)}
        for number in self._needed:
            pattern = poly.substitute(pattern, number, binding.get(number, {}))
        rest = whole = poly.sub(offset, pattern)
        order = sorted(strides, key=lambda number: poly.size(strides[number]), reverse=True)
        extended = dict(binding)
        for number in order:
            extended[number], rest = poly.divide(rest, strides[number])
        if not rest:
            yield extended
        is_dense = len(order) > 1 and strides[order[-1]] == poly.ONE
        if is_dense and not extended[order[0]] and any(map(varies, poly.atoms_of(whole))):
            # The kernel may index the tensor as if it were flat.
            flat = dict(binding)
            for number in order[:-1]:
                parts = (self._atoms.intern(op, (), whole, strides[number]).number for op in ("div", "mod"))
                flat[number], whole = map(poly.atom, parts)
            yield flat | {order[-1]: whole}


def unwrapped(p: Poly, atoms: Atoms) -> Poly:
    """The value if nothing wraps."""
    while wraps := [number for number in poly.atoms_of(p) if atoms[number].op == "wrap"]:
        p = poly.substitute(p, max(wraps), atoms[max(wraps)].first)
    return p
