import itertools
import random
import subprocess
import sys

import pytest
from warpproof.errors import InputError
from warpproof.inputs import formula
from warpproof.inputs.arguments import DtypeValue, IntegerValue, TensorValue, read_arguments
from warpproof.inputs.facts import Facts
from warpproof.inputs.polynomial import from_expr, polynomial
from warpproof.inputs.scope import read_scope
from warpproof.spec import expr


def values(exprs, *inputs):
    return [expr.evaluate(e, inputs) for e in exprs]


def holds(conds, *inputs):
    return all(values(conds, *inputs))


def test_contiguous_tensor():
    signature = read_arguments({"x": "f32[M, 2*N]", "y": "i64[N+1]"})
    x, y = signature.tensors
    assert signature.inputs == ["M", "N"]
    assert values([*x.shape, *x.strides, x.size, y.size], 3, 5) == [3, 10, 10, 1, 30, 6]
    assert holds(signature.ranges, 1, 1) and not holds(signature.ranges, 0, 1) and not holds(signature.ranges, 1, 0)


@pytest.mark.parametrize(("text", "size"), [("strides(S,1)", 2 * 7 + 5), ("strides(1, M)", 15), ("strides(0,1)", 5)])
def test_a_view_has_the_smallest_storage(text, size):
    (x,) = read_arguments({"x": f"f32[M,N] {text}"}).tensors
    assert expr.evaluate(x.size, [3, 5, 7]) == size


def test_scalar_tensor():
    (x,) = read_arguments({"x": "bf16[]"}).tensors
    assert (x.shape, x.size) == ((), expr.lit(1))


def test_a_dimension_that_is_an_expression_is_positive():
    signature = read_arguments({"x": "f32[N-2]"})
    assert holds(signature.ranges, 3) and not holds(signature.ranges, 2)


@pytest.mark.parametrize("width", [32, 64])
def test_symbolic_integers_have_the_range_of_their_type(width):
    signature = read_arguments({"k": f"i{width}"})
    half = 2 ** (width - 1)
    assert [holds(signature.ranges, k) for k in (-half - 1, -half, half - 1, half)] == [False, True, True, False]


def test_literals_and_tuples():
    given = {"a": "None", "b": "'x[] f(1)'", "c": "-1e-6", "d": 0.5, "e": "(f32[N], i32, [1, 2])", "f": ["f16[]", 3]}
    signature = read_arguments({**given, "g": "torch.float16", "h": "(f32[], 'a')"})
    assert signature.values == {
        "a": None,
        "b": "x[] f(1)",
        "c": -1e-6,
        "d": 0.5,
        "e": (TensorValue(0), IntegerValue(1), [1, 2]),
        "f": [TensorValue(1), 3],
        "g": DtypeValue("float16"),
        "h": (TensorValue(2), "a"),
    }
    assert signature.inputs == ["N", "e_1"]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("f32[M,", "never closed"),
        ("float[N]", "unknown element type `float`"),
        ("f32", "a tensor needs a shape"),
        ("llama", "a string needs quotes"),
        ("f32[0]", "below 1"),
        ("f32[N/2]", "use `//`"),
        ("f32[N//(M-1)]", "not known to be positive"),
        ("f32[1.5]", "not an integer"),
        ("f32[M,N] strides(1)", "2 dimensions, but 1 strides"),
        ("f32[N] stride(1)", "only `strides"),
        ("f32[N] strides(-1)", "below 0"),
        ("f32[2**N]", "exponent"),
        ("print(1)", "expected a tensor"),
        ("f32[" + "N+" * 500 + "1]", "too long"),
    ],
)
def test_malformed_arguments(text, message):
    with pytest.raises(InputError, match=message) as error:
        read_arguments({"x": text})
    assert "argument x" in str(error.value)


def test_only_the_limits_mention_max_elements():
    scope = read_scope(read_arguments({"x": "f32[M,N]", "y": "f32[N,M]"}), [], 100)
    assert len(scope.limits) == 1
    assert holds(scope.limits, 10, 10) and not holds(scope.limits, 10, 11)
    assert holds(scope.contract, 2**40, 2**40)


def test_a_constant_shape_beyond_the_limit():
    with pytest.raises(InputError, match="x has 200 elements"):
        read_scope(read_arguments({"x": "f32[2,100]"}), [], 100)


def random_polynomial(rng, facts, depth=2):
    if depth == 0 or rng.random() < 0.2:
        return from_expr(expr.input_(rng.randrange(2))) if rng.random() < 0.6 else polynomial(rng.randint(-4, 8))
    a, b = (random_polynomial(rng, facts, depth - 1) for _ in range(2))
    if rng.random() < 0.4 and facts.knows(formula.at_most(1, b)):
        quotient, remainder = facts.divide(a, b)
        for point in POINTS:
            assert tuple(values([quotient.expr, remainder.expr], *point)) == divmod(*values([a.expr, b.expr], *point))
        return rng.choice([quotient, remainder])
    return rng.choice([a + b, a - b, a * b])


POINTS = [(m, n) for m, n in itertools.product(range(1, 13), range(2, 10)) if m * n <= 24]


def test_simplification_agrees_with_arithmetic():
    m, n = (from_expr(expr.input_(index)) for index in range(2))
    facts = Facts([formula.at_most(1, m), formula.at_most(2, n), formula.at_most(n, 9), formula.at_most(m * n, 24)])
    rng = random.Random(0)
    for _ in range(500):
        a, b = random_polynomial(rng, facts, 3), random_polynomial(rng, facts)
        low, high = facts.interval(a)
        tests = [formula.to_cond(facts.simplify(test(a, b))) for test in (formula.at_most, formula.equal)]
        for point in POINTS:
            x, y = values([a.expr, b.expr], *point)
            assert low <= x <= high
            assert values(tests, *point) == [x <= y, x == y]


def test_reading_inputs_imports_neither_torch_nor_triton():
    code = "import sys, warpproof.inputs.written, warpproof.trace; print({'torch', 'triton'} & set(sys.modules))"
    assert subprocess.run([sys.executable, "-c", code], capture_output=True, text=True).stdout == "set()\n"
