"""How `Spec/Constants.lean` reads a float constant, for the report."""

import math
from collections.abc import Iterable
from fractions import Fraction

OVER_THE_REALS = (
    "Equivalence is over the real numbers: rounding and overflow are not modelled, a cast between floats changes"
    " nothing, and the inputs are finite."
)
IRRATIONALS = {
    "log2(e)": Fraction("1.44269504088896340736"),
    "log(2)": Fraction("0.69314718055994530942"),
    "sqrt(2)": Fraction("1.41421356237309504880"),
    "sqrt(2) * log2(e)": Fraction("2.04027889319357896350"),
}


def _scale(x: Fraction) -> Fraction:
    guess = Fraction(2) ** (x.numerator.bit_length() - x.denominator.bit_length())
    return guess if guess <= x else guess / 2


def _rounded(precision: int, x: Fraction) -> Fraction:
    unit = _scale(x) * 2 / (1 << precision)
    return round(x / unit) * unit


def _convergent(depth: int, x: Fraction) -> Fraction:
    whole = Fraction(math.floor(x))
    return whole if depth == 0 or x == whole else whole + 1 / _convergent(depth - 1, 1 / (x - whole))


def ideal_value(dtype: str, value: float) -> tuple[Fraction, str | None]:
    """The finite constant as a rational, and the one of `IRRATIONALS` that this multiplies, if any."""
    if value == 0:
        return Fraction(0), None
    precision, sign = 53 if dtype == "f64" else 24, 1 if value > 0 else -1
    x = _rounded(precision, abs(Fraction(value)))
    for name, digits in IRRATIONALS.items():
        if _rounded(precision, digits) / _scale(digits) == x / _scale(x):
            return sign * _scale(x) / _scale(digits), name
    convergents = (_convergent(depth, x) for depth in range(80))
    return sign * next((near for near in convergents if near > 0 and _rounded(precision, near) == x), x), None


def ideal_reading(dtype: str, value: float) -> str | None:
    """The number that stands for the constant in a theorem, unless that is its exact value."""
    if not math.isfinite(value):
        return None
    factor, name = ideal_value(dtype, value)
    if name is None:
        return None if factor == value else str(factor)
    return name if factor == 1 else f"{factor} * {name}"


def readings(constants: Iterable[tuple[str, float]]) -> list[str]:
    """A sentence for each constant that is not read exactly."""
    found = ((value, ideal_reading(dtype, value)) for dtype, value in dict.fromkeys(constants))
    return list(dict.fromkeys(f"The constant {value:.7g} is read as {text}." for value, text in found if text))
