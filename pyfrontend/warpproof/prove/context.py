"""Everything that follows from a list of hypotheses without a split into cases."""

import copy
from collections.abc import Sequence
from dataclasses import dataclass

from warpproof.prove import derivation, poly
from warpproof.prove.atoms import Atom, Atoms, varies
from warpproof.prove.derivation import Fact, Form
from warpproof.prove.digits import digit_bounds, split_digits, strides
from warpproof.prove.inequalities import Inequalities
from warpproof.prove.instances import Quantified
from warpproof.prove.laws import laws_of
from warpproof.prove.poly import Poly

_GUARDED = ("wrap", "div", "mod")


@dataclass(frozen=True, eq=False)
class Choice:
    """A disjunction of which neither side is refuted yet."""

    fact: Fact
    subject: Atom | None
    """The atom of which it is a law."""
    is_instance: bool = False

    @property
    def is_guard(self) -> bool:
        """The left side is the failure of a law's premise."""
        return self.subject is not None and self.subject.op in _GUARDED


class Context:
    def __init__(self, atoms: Atoms, quantified: Sequence[Quantified]) -> None:
        self.atoms = atoms
        self.known = Inequalities()
        self.choices: list[Choice] = []
        self.unsolved: list[tuple[Fact, Atom | None]] = []
        """Equations that are kept as two inequalities, each with the atom of which it is a law."""
        self.aims: list[Fact] = []
        """Assumed facts that the search hopes to refute."""
        self._quantified = quantified
        self._solved: dict[int, Fact] = {}
        """For an atom `x`, a fact `x - value = 0`."""
        self.introduced: set[int] = set()
        self._applications: dict[int, Atom] = {}
        """The atoms that have arguments and are not yet known to equal another."""
        self._elements: list[Atom] = []
        self._incidental: set[int] = set()
        """Elements that so far only an instance has mentioned."""
        self._instances: set[object] = set()
        self._is_congruent = True

    def copy(self) -> "Context":
        twin = copy.copy(self)
        for name, value in vars(self).items():
            if isinstance(value, list | dict | set | Inequalities):
                setattr(twin, name, value.copy())
        return twin

    @property
    def absurd(self) -> Fact | None:
        return self.known.absurd

    def assume(self, fact: Fact, subject: Atom | None = None, is_instance: bool = False) -> None:
        parts = list(derivation.conjuncts(fact))
        # Bounds that need no new atom come first: they may be what shows that another conjunct does not wrap.
        parts.sort(key=lambda part: (max(part.atoms() - self.introduced, default=0), part.kind != "nonneg"))
        for part in parts:
            if self.absurd:
                return
            self.introduce(part.atoms(), depth=int(is_instance or subject is not None))
            if part.kind == "nonneg":
                self.known.add(self.reduce(part))
            elif part.kind == "zero":
                self._equate(part, subject)
            else:
                self._consider(Choice(part, subject, is_instance))
            self._settle()

    def introduce(self, numbers: set[int], depth: int = 0) -> None:
        """Assumes the laws of these atoms. `depth` is 1 for those that an instance of a fact brought in."""
        for number in sorted(numbers - self.introduced):
            atom = self.atoms[number]
            if number in self.introduced or self.absurd:
                continue
            self.introduced.add(number)
            if atom.is_leaf:
                continue
            self.introduce(atom.arguments, depth)
            family = [atom]
            if atom.op in ("div", "mod"):
                family = [self.atoms.intern(op, (), atom.first, atom.second) for op in ("div", "mod")]
                self.introduced.update(member.number for member in family)
            merged = [self._merge(member) for member in family]
            if not all(merged):
                for law in laws_of(atom, self.atoms):
                    self._obey(law, family[-1])
                if atom.op == "mem":
                    self._instantiate(atom, depth)
                self._learn_sign(family[0])
            elif atom.op == "mem":
                self._instantiate(atom, depth)
            self._settle()
        if depth == 0 and self._incidental:
            for number in sorted(self._incidental & self.atoms.closure(numbers)):
                self._incidental.discard(number)
                self._instantiate(self.atoms[number], depth)

    def _obey(self, law: Fact, subject: Atom) -> None:
        if subject.op != "wrap":
            self.assume(law, subject)
            return
        # The range of a value that does not wrap follows from other bounds, and would only crowd them.
        self.assume(derivation.stated(law.parts[1], "right", law), subject)
        if subject.number not in self._solved:
            self.assume(derivation.stated(law.parts[0], "left", law), subject)

    def reduce(self, fact: Fact) -> Fact:
        """The same fact without the atoms that are solved."""
        while solved := self._solved.keys() & poly.atoms_of(fact.poly):
            number = max(solved)
            factor = poly.neg(poly.cofactor(fact.poly, number))
            fact = derivation.add(fact, derivation.scale(factor, self._solved[number]))
        return fact

    def value(self, p: Poly) -> Poly:
        while solved := self._solved.keys() & poly.atoms_of(p):
            number = max(solved)
            p = poly.sub(p, poly.mul(poly.cofactor(p, number), self._solved[number].poly))
        return p

    def refute(self, fact: Fact) -> Fact | None:
        """Without learning anything from the fact."""
        if fact.kind == "nonneg":
            return self.known.refute(self.reduce(fact))
        if fact.kind in ("zero", "and"):
            parts = derivation.sides(fact) if fact.kind == "zero" else derivation.conjuncts(fact)
            return next(filter(None, map(self.refute, parts)), None)
        assumed = derivation.alternatives(fact)
        left = self.refute(assumed[0])
        right = left and self.refute(assumed[1])
        return derivation.cases(fact, assumed, left, right) if left and right else None

    def digest(self, about: set[int], relevant: set[int]) -> list[Fact]:
        """What is known, in its simplest form, with the values of the atoms that it is `about`."""
        choices = [each.fact for each in self.choices if each.subject is None or each.subject.number in relevant]
        mentioned = about.union(*(fact.atoms() for fact in choices))
        values = [
            self._vanishes(poly.sub(poly.atom(number), self.value(poly.atom(number))))
            for number in sorted(mentioned & self._solved.keys())
        ]
        equations = [self.reduce(equation) for equation, _ in self.unsolved]
        return [*values, *equations, *self.known.primary(), *choices]

    def entails(self, form: Form) -> bool:
        return self.refute(derivation.assumption(form.negate())) is not None

    def propagate(self, relevant: set[int]) -> None:
        """Looks again at the choices and the unsolved equations, in the light of all that came after them."""
        progress = True
        while progress and not self.absurd:
            progress = False
            for choice in list(self.choices):
                if (choice.subject is None or choice.subject.number in relevant) and choice in self.choices:
                    self.choices.remove(choice)
                    progress |= self._consider(choice)
            for entry in list(self.unsolved):
                equation, subject = entry
                if entry in self.unsolved and (subject is None or subject.number in relevant):
                    self.unsolved.remove(entry)
                    if self._decompose(equation, subject):
                        progress = True
                    else:
                        self.unsolved.append(entry)
            self._settle()

    def bound_digits(self, fact: Fact) -> None:
        """Learns that each digit of an offset is below the ratio of its stride to a larger one, where that holds."""
        for bound in digit_bounds(self.value(fact.poly)):
            if proof := self.known.prove(bound):
                self.known.add(proof)
        self._settle()

    def solve_remaining(self) -> bool:
        """Solves each unsolved equation for some atom, which hides its digits. Says whether there was one."""
        before = len(self._solved)
        for entry in reversed(list(self.unsolved)):
            equation = self.reduce(entry[0])
            if (units := _units(equation.poly)) and not self.absurd:
                self._solve(equation, max(units))
                self._settle()
        return len(self._solved) > before

    def _consider(self, choice: Choice) -> bool:
        """Assumes one side if the other is refuted, else keeps the choice."""
        assumed = derivation.alternatives(choice.fact)
        for side in (0,) if choice.is_guard else (0, 1):
            if absurd := self.refute(assumed[side]):
                branches = (absurd, assumed[1]) if side == 0 else (assumed[0], absurd)
                self.assume(derivation.cases(choice.fact, assumed, *branches), choice.subject, choice.is_instance)
                return True
        self.choices.append(choice)
        return False

    def _equate(self, equation: Fact, subject: Atom | None) -> None:
        equation = self.reduce(equation)
        p = equation.poly
        if not p or self.absurd:
            return
        units = _units(p)
        if subject and subject.op != "mod" and subject.number in units:
            self._solve(equation, subject.number)
        elif units and len(p) - (() in p) <= 2 and not (subject and subject.number in units):
            self._solve(equation, max(units))
        elif self._decompose(equation, subject):
            pass
        elif subject and subject.op == "mod" and self._refine_digit(subject):
            self._equate(equation, subject)
        elif (unit := self._dividend_or_remainder(subject, units)) is not None:
            self._solve(equation, unit)
        else:
            self.unsolved.append((equation, subject))
            for side in derivation.sides(equation):
                self.known.add(side)

    def _refine_digit(self, remainder: Atom) -> bool:
        """Where the divisor cuts through a digit of the dividend, splits that digit at the cut."""
        dividend, divisor = self.value(remainder.first), self.value(remainder.second)
        if poly.as_atom(dividend) is not None or not divisor:
            return False
        low = poly.divide(dividend, divisor)[1]
        digits = sorted(filter(varies, poly.atoms_of(low)), key=lambda n: poly.size(poly.cofactor(low, n)))
        if not digits:
            return False
        stride = poly.cofactor(low, digits[-1])
        ratio, rest = poly.divide(divisor, stride)
        below = poly.sub(low, poly.mul(stride, poly.atom(digits[-1])))
        if rest or not (self.known.prove(below) and self.known.prove(poly.shift(poly.sub(stride, below), -1))):
            return False
        piece = self.atoms.intern("mod", (), poly.atom(digits[-1]), ratio).number
        if piece in self.introduced or not self.known.prove(poly.shift(ratio, -1)):
            return False
        self.introduce({piece})
        return True

    def _dividend_or_remainder(self, remainder: Atom | None, units: set[int]) -> int | None:
        """What to solve the law of a division for. A program id is best replaced by its digits."""
        if remainder is None or remainder.op != "mod":
            return None
        dividend = poly.as_atom(self.value(remainder.first))
        if dividend in units and varies(dividend):
            return dividend
        is_unused = remainder.number in units and remainder.number not in self.atoms.remainders
        return remainder.number if is_unused else None

    def _decompose(self, equation: Fact, subject: Atom | None) -> bool:
        equation = self.reduce(equation)
        if not equation.poly:
            return True
        is_division = subject is not None and subject.op == "mod"
        if (not is_division or poly.constant(equation.poly) is not None) and (absurd := self.refute(equation)):
            self.known.add(absurd)
            return True
        radices = strides(equation.poly)
        if subject and is_division and (divisor := self.value(subject.second)):
            radices = [divisor]
        if digits := split_digits(equation, radices, self.known):
            for digit in digits:
                self._equate(digit, None)
        return digits is not None

    def _solve(self, equation: Fact, number: int) -> None:
        self._solved[number] = derivation.scale({(): equation.poly[(number,)]}, equation)
        self._is_congruent = False
        stale = [entry for entry in self.unsolved if number in poly.atoms_of(entry[0].poly)]
        self.unsolved = [entry for entry in self.unsolved if entry not in stale]
        for fact, generation in self.known.remove(number):
            self.known.add(self.reduce(fact), generation, if_new=True)
        for each in sorted(poly.atoms_of(equation.poly) - {number}):
            if self.atoms[each].op == "div":
                self._learn_sign(self.atoms[each])
        for fact, subject in stale:
            self._equate(fact, subject)

    def _learn_sign(self, atom: Atom) -> None:
        """Files the sign as a constant bound, which products of atoms rely on."""
        if atom.number not in self._solved:
            nonneg = self.known.prove(poly.atom(atom.number))
            positive = nonneg and not varies(atom.number) and self.known.prove(poly.shift(poly.atom(atom.number), -1))
            if sign := positive or nonneg:
                self.known.add(sign)

    def _settle(self) -> None:
        while not self.absurd and (self.known.equations or not self._is_congruent):
            if self.known.equations:
                self._equate(self.known.equations.pop(), None)
                continue
            self._is_congruent = True
            seen: dict[object, Atom] = {}
            for atom in list(self._applications.values()):
                twin = seen.setdefault(self._signature(atom), atom)
                if twin is not atom and self._applications.pop(atom.number, None) is not None:
                    self._identify(atom, twin)

    def _signature(self, atom: Atom) -> object:
        return atom.symbol, poly.key(self.value(atom.first)), poly.key(self.value(atom.second))

    def _merge(self, atom: Atom) -> bool:
        """Identifies a new atom with an older one that has equal arguments, if there is one."""
        signature = self._signature(atom)
        for twin in self._applications.values():
            if twin.symbol == atom.symbol and self._signature(twin) == signature:
                self._identify(atom, twin)
                return True
        self._applications[atom.number] = atom
        return False

    def _identify(self, atom: Atom, twin: Atom) -> None:
        difference = poly.sub(poly.atom(atom.number), poly.atom(twin.number))
        if self.value(difference):
            arguments = (
                self._vanishes(poly.sub(a, b)) for a, b in ((atom.first, twin.first), (atom.second, twin.second))
            )
            equal = Fact("zero", difference, "congruence", (atom.number, twin.number, *arguments))
            self._equate(equal, None if atom.op == "mod" else atom)

    def _vanishes(self, p: Poly) -> Fact:
        """`p = 0`, for a polynomial whose `value` is 0."""
        total = derivation.antisymm(derivation.ZERO, derivation.ZERO)
        while solved := self._solved.keys() & poly.atoms_of(p):
            step = derivation.scale(poly.cofactor(p, max(solved)), self._solved[max(solved)])
            total = derivation.add(total, step) if total.poly else step
            p = poly.sub(p, step.poly)
        return total

    def _instantiate(self, element: Atom, depth: int) -> None:
        if depth == 0:
            self._elements.append(element)
        else:
            self._incidental.add(element.number)
        for fact in self._quantified:
            # A fact with two triggers would chase `t[i + 1]` for ever.
            if depth == 0 or len(fact.triggers) == 1:
                for values in fact.instances(element, list(self._elements) if depth == 0 else [element]):
                    key = (fact.term, tuple(map(poly.key, values)))
                    if key not in self._instances:
                        self._instances.add(key)
                        instance = self.atoms.state(fact.term, "fact", fact.term, values, values=values)
                        if not (instance.kind == "or" and self.entails(instance.parts[0])):
                            self.assume(instance, is_instance=True)


def _units(p: Poly) -> set[int]:
    """The atoms for which `p = 0` can be solved."""
    in_products = {number for monomial in p if len(monomial) > 1 for number in monomial}
    return {m[0] for m, coefficient in p.items() if len(m) == 1 and abs(coefficient) == 1} - in_products
