"""Writes real goals with Python's operators."""

from fractions import Fraction
from itertools import count

from warpproof.algebra.formula import (
    UNDEFINED,
    RealGoal,
    call,
    choose,
    const,
    fold,
    infinity,
    load,
    of_int,
    parameter,
)
from warpproof.goals.term import Term, apply, lane, less, lit, var, within


def _operator(op, swap=False):
    def method(self, other):
        a, b = self, type(self).of(other)
        return type(self).combine(op, *((b, a) if swap else (a, b)))

    return method


class Arithmetic:
    def __init__(self, it):
        self.it = it

    __add__, __radd__ = _operator("add"), _operator("add", True)
    __sub__, __rsub__ = _operator("sub"), _operator("sub", True)
    __mul__, __rmul__ = _operator("mul"), _operator("mul", True)
    __truediv__, __rtruediv__ = _operator("div"), _operator("div", True)


class Int(Arithmetic):
    @staticmethod
    def of(value):
        return value if isinstance(value, Int) else Int(lit(value))

    @staticmethod
    def combine(op, a, b):
        return Int(less(a.it, b.it) if op == "lt" else apply(op, a.it, b.it))

    __floordiv__, __mod__, __and__ = _operator("div"), _operator("mod"), _operator("and")
    __lt__, __le__, __gt__, __ge__ = _operator("lt"), _operator("le"), _operator("lt", True), _operator("le", True)

    def below(self, limit):
        return Int(within(self.it, lit(0), Int.of(limit).it))


class Real(Arithmetic):
    @staticmethod
    def of(value):
        if isinstance(value, Int):
            return Real(of_int(value.it))
        return value if isinstance(value, Real) else Real(const(Fraction(value)))

    @staticmethod
    def combine(op, *args):
        return Real(call(op, *(Real.of(arg).it for arg in args)))

    def __neg__(self):
        return Real.combine("neg", self)


def _function(op):
    return lambda *args: Real.combine(op, *args)


exp, log, sqrt, inv = map(_function, ["exp", "log", "sqrt", "inv"])
fabs, fmax, fmin, if_less = map(_function, ["abs", "max", "min", "ifLess"])
_fresh = count(100)


def _fold(op):
    def over(limit, body):
        variable = lane(next(_fresh))
        return Real(fold(op, variable, Int.of(limit).it, Real.of(body(Int(variable))).it))

    return over


total, largest, smallest = _fold("sum"), _fold("max"), _fold("min")


def where(condition, yes, no=0):
    return Real(choose(condition.it, Real.of(yes).it, Real.of(no).it))


def _buffer(number):
    return lambda offset: Real(load(number, Int.of(offset).it))


def cdiv(a, b):
    return (a + (b - 1)) // b


def imin(a, b):
    return Int.combine("min", a, b)


x, y, w = _buffer(0), _buffer(1), _buffer(2)
M, N, K, BLOCK, STRIDE, SPLITS = (Int(Term("input", (index,))) for index in range(6))
FACTS = tuple((size >= 1).it for size in (M, N, K, BLOCK, STRIDE, SPLITS))
pid, pid1, trip = Int(var(0)), Int(var(1)), Int(var(7))
i, j = Int(lane(0)), Int(lane(1))
alpha, eps = Real(parameter("alpha")), Real(parameter("eps"))
BOTTOM, JUNK = Real(infinity(False)), Real(UNDEFINED)
LN2 = log(2)


def goal(hyps, wanted, actual):
    return RealGoal(tuple(hyp.it for hyp in hyps), Real.of(wanted).it, Real.of(actual).it)
