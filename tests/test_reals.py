"""What `Spec/` assumes of the real numbers, and how it reads floats, against mpmath."""

import itertools
import json
import math
import operator
import random
import re
from pathlib import Path

import pytest
from warpproof.algebra.constants import IRRATIONALS, ideal_reading, ideal_value
from warpproof.algebra.formula import UNDEFINED, infinity, read_table
from warpproof.lean.toolchain import toolchain
from warpproof.spec.dtypes import float_constant

mpmath = pytest.importorskip("mpmath")  # It comes with torch.

SPEC = Path(__file__).parents[1] / "Lean/Warpproof/Spec"
CLASS = re.search(r"class Reals .*?\n\n", (SPEC / "Reals.lean").read_text(), re.DOTALL).group()
LAWS = {name: (names.split(), body) for name, names, body in re.findall(r"(\w+) : ∀ ([\w ]+), (.*)", CLASS)}
POINTS = ["-700", "-3.5", "-1", "-1e-20", "0", "1e-20", "0.3", "1", "2", "41.5", "700"]

MEANINGS = """\
import Oracle.Formulas
open Warpproof Ttir.Goals

def meaning (name : String) : Formula Term := match Meaning.of name with
  | .float recipe | .test recipe => Recipe.plug ((List.range 3).map (.load · (.lit 0))) recipe
  | _ => .undefined

#eval IO.println <| print do return [("meanings", ← each (formula ∘ meaning) {names})]
"""

OPERATIONS = {
    **{op: getattr(operator, op) for op in ("add", "sub", "mul", "neg", "abs")},
    **{op: getattr(mpmath, op) for op in ("exp", "log", "sqrt")},
    "div": operator.truediv,
    "inv": lambda a: 1 / a,
    "max": max,
    "min": min,
    "ifLess": lambda a, b, yes, no: yes if a < b else no,
}


@pytest.fixture(autouse=True)
def precision():
    with mpmath.workdps(60):
        yield


def holds(relation, values):
    """Of Lean's text, in which a function's argument is a letter or is in brackets."""
    left, symbol, right = re.split(r" ([=<≤]) ", re.sub(r"(exp|log|sqrt) (\w)\b", r"\1(\2)", relation))
    a, b = (eval(side, {"exp": mpmath.exp, "log": mpmath.log, "sqrt": mpmath.sqrt} | values) for side in (left, right))
    assert mpmath.im(a) == mpmath.im(b) == 0 and mpmath.isfinite(a) and mpmath.isfinite(b)
    return mpmath.almosteq(a, b, 1e-50, 0) if symbol == "=" else a < b if symbol == "<" else a <= b


def test_every_law_is_found():
    fields = re.findall(r"^  (\w+) :", CLASS, re.MULTILINE)
    assert set(fields) - set(LAWS) == {"exp", "log", "sqrt", "function", "parameter"}


@pytest.mark.parametrize("name", LAWS)
def test_a_law_is_true_of_the_reals(name):
    names, body = LAWS[name]
    *premises, conclusion = body.split(" → ")
    points = [dict(zip(names, map(mpmath.mpf, p), strict=True)) for p in itertools.product(POINTS, repeat=len(names))]
    inside = [point for point in points if all(holds(premise, point) for premise in premises)]
    assert inside
    assert all(holds(conclusion, point) for point in inside)


def meanings(folder, names):
    (folder / "Meanings.lean").write_text(MEANINGS.format(names=json.dumps(list(names))))
    (message,) = toolchain().run(folder / "Meanings.lean", 300)
    answer = json.loads(message.text)
    return list(map(read_table(answer["terms"])[1], answer["meanings"]))


def evaluate(formula, operands=()):
    if formula.op == "const":
        return mpmath.mpf(formula.param.numerator) / formula.param.denominator
    if formula.op == "load":
        return operands[formula.param]
    function = getattr(mpmath, formula.param) if formula.op == "function" else OPERATIONS[formula.op]
    return function(*(evaluate(arg, operands) for arg in formula.args))


def test_operations_have_their_usual_meanings(tmp_path):
    expected = {
        "arith.subf f32 f32": lambda a, b, c: a - b,
        "arith.divf f32 f32": lambda a, b, c: a / b,
        "arith.truncf f32 f16": lambda a, b, c: a,
        "arith.minnumf f32 f32": lambda a, b, c: min(a, b),
        "arith.maximumf f32 f32": lambda a, b, c: max(a, b),
        "math.fma f32 f32": lambda a, b, c: a * b + c,
        "math.exp2 f32 f32": lambda a, b, c: 2**a,
        "math.log2 f32 f32": lambda a, b, c: mpmath.log(a, 2),
        "math.rsqrt f32 f32": lambda a, b, c: a**-0.5,
        "math.erf f32 f32": lambda a, b, c: mpmath.erf(a),
        "tt.clampf f32 f32 none": lambda a, b, c: min(max(a, b), c),
        "tt.extern_elementwise f32 f32 __nv_tanhf": lambda a, b, c: mpmath.tanh(a),
        "tt.extern_elementwise f64 f64 __nv_erf": lambda a, b, c: mpmath.erf(a),
        "tt.extern_elementwise f32 f32 __nv_log1pf": lambda a, b, c: mpmath.log1p(a),
        "tt.extern_elementwise f32 f32 __nv_expm1f": lambda a, b, c: mpmath.expm1(a),
        "tt.extern_elementwise f32 f32 __nv_fast_expf": lambda a, b, c: mpmath.exp(a),
    }
    for order, relation in itertools.product("ou", ("lt", "le", "gt", "ge", "eq", "ne")):
        expected[f"arith.cmpf f32 i1 {order}{relation}"] = lambda a, b, c, r=relation: int(getattr(operator, r)(a, b))
    for (name, function), formula in zip(expected.items(), meanings(tmp_path, expected), strict=True):
        for operands in itertools.product(map(mpmath.mpf, ("0.3", "1", "2.75")), repeat=3):
            assert mpmath.almosteq(evaluate(formula, operands), function(*operands), 1e-50), name


def test_what_has_no_meaning_is_undefined(tmp_path):
    names = ["math.powf f32 f32", "arith.fptosi f32 i32", "arith.bitcast f32 i32", "arith.cmpf f32 i1 uno", "", "exp"]
    names.append(float_constant("f32", math.nan))
    assert meanings(tmp_path, [*names, float_constant("f32", -math.inf)]) == [UNDEFINED] * len(names) + [
        infinity(False)
    ]


def test_a_constant_is_read_as_a_number_that_rounds_to_it(tmp_path):
    generator = random.Random(0)
    values = [0.0, 1.0, -0.1, 1e-5, 1e-12, 1 / 768, 0.044715, 1.44269504, -(0.5**0.5), math.log(2), 1e30, 2.0**24 + 1]
    values.append(1.44269504 / 128**0.5)
    values += [generator.uniform(-2, 2) * 10 ** generator.randint(-9, 9) for _ in range(40)]
    cases = list(itertools.product(("f32", "f64"), values))
    irrationals = {None: 1, "log2(e)": 1 / mpmath.log(2), "log(2)": mpmath.log(2), "sqrt(2)": mpmath.sqrt(2)}
    irrationals["sqrt(2) * log2(e)"] = mpmath.sqrt(2) / mpmath.log(2)
    assert irrationals.keys() == {None, *IRRATIONALS}
    for (dtype, value), formula in zip(cases, meanings(tmp_path, [float_constant(*c) for c in cases]), strict=True):
        read = evaluate(formula)
        with mpmath.workprec(24 if dtype == "f32" else 53):
            assert +read == +mpmath.mpf(value)
        factor, name = ideal_value(dtype, value)
        assert mpmath.almosteq(read, mpmath.mpf(irrationals[name]) * factor.numerator / factor.denominator, 1e-50, 0)


@pytest.mark.parametrize(
    ("value", "reading"),
    [
        (9.99999974e-6, "1/100000"),
        (1.44269502, "log2(e)"),
        (0.707106769, "1/2 * sqrt(2)"),
        (0.375, None),
        (-math.inf, None),
    ],
)
def test_the_report_hears_of_each_constant_that_is_not_read_exactly(value, reading):
    assert ideal_reading("f32", value) == reading
