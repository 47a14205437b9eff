import itertools

import pytest
from warpproof.errors import InputError
from warpproof.inputs.arguments import read_arguments
from warpproof.inputs.scope import read_scope
from warpproof.spec import expr
from warpproof.spec.node import Node

ARGS = {"t": "i32[N]", "table": "i64[N,W]", "x": "f32[N]", "k": "i32", "pad": -1, "scale": 0.5}


def contract(*assume, args=ARGS):
    signature = read_arguments(args)
    return read_scope(signature, assume, 2**30).contract[len(signature.ranges) :]


def value(e, inputs, memory, bound):
    if e.head == "Expr.bound":
        return bound[e.args[0]]
    if e.head == "Expr.element":
        offset, contents = value(e.args[2], inputs, memory, bound), memory[e.args[0]]
        return contents[offset] if 0 <= offset < len(contents) else -999
    parts = [expr.lit(value(child, inputs, memory, bound)) for child in expr.children(e)]
    return expr.evaluate(Node(e.head, tuple(parts)) if parts else e, inputs)


def holds(conds, inputs, *memory):
    points = list(itertools.product(range(-2, 5), repeat=2))
    return all(value(cond, inputs, memory, point + point[::-1]) for cond in conds for point in points)


@pytest.mark.parametrize(
    "text",
    [
        "2 < N <= W + 1",
        "N % 2 == 0 and (W > 1 or not k >= 0)",
        "min(N, W, 2) != max(k, 1)",
        "abs(k) * 2 >= cdiv(N, W)",
        "k // N == -1",
        "N in (1, 4) or k not in [0, pad]",
        "N ** 2 < (W << 2) - (k >> 1)",
    ],
)
def test_conditions_mean_what_python_means(text):
    conds = contract(text)
    for n, w, k in itertools.product(range(1, 5), range(1, 4), range(-3, 4)):
        names = {"N": n, "W": w, "k": k, "pad": -1, "cdiv": lambda a, b: -(-a // b)}
        assert all(expr.evaluate(cond, [n, w, k]) for cond in conds) == eval(text, names)


def test_one_condition_for_each_conjunct():
    assert len(contract("0 <= t[i] < N and W <= 4")) == 3


def test_an_instance_out_of_range_is_vacuous():
    conds = contract("t[i] <= t[i+1]")
    assert holds(conds, [3, 1, 0], [1, 2, 2])
    assert not holds(conds, [3, 1, 0], [1, 3, 2])


def test_several_indices_use_the_flat_offset():
    conds = contract("j >= t[i] or table[i,j] >= 0")
    assert holds(conds, [2, 3, 0], [1, 2], [5, -1, -1, 6, 7, -1])
    assert not holds(conds, [2, 3, 0], [1, 2], [5, -1, -1, 6, -1, 7])


def test_a_nested_look_up_out_of_range_is_vacuous():
    conds = contract("t[table[i,0]] > 0")
    assert holds(conds, [2, 1, 0], [1, 0], [0, 7])
    assert not holds(conds, [2, 1, 0], [1, 0], [0, 1])


def test_a_negative_constant_counts_from_the_end():
    conds = contract("t[-1] == W")
    assert holds(conds, [2, 5, 0], [0, 5]) and not holds(conds, [2, 5, 0], [5, 0])


def test_distinct():
    conds = contract("distinct(table)")
    assert holds(conds, [2, 2, 0], [], [3, 1, 2, 0]) and not holds(conds, [2, 2, 0], [], [3, 1, 2, 3])


def test_distinct_ignores_the_gaps_of_a_view():
    conds = contract("distinct(t)", args={"t": "i32[N] strides(2)"})
    assert holds(conds, [2], [1, 1, 2]) and not holds(conds, [2], [1, 2, 1])


def test_unsigned_elements():
    conds = contract("t[i] >= 200", args={"t": "u8[N]"})
    assert holds(conds, [1], [-1]) and not holds(conds, [1], [100])


def test_a_tensor_and_a_dimension_may_share_a_name():
    conds = contract("V[i] < V", args={"V": "i32[V]"})
    assert holds(conds, [2], [1, 0]) and not holds(conds, [2], [2, 0])


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("N <=", "invalid syntax"),
        ("n <= 4", "did you mean `N`"),
        ("N", "not a condition"),
        ("t > 0", r"write `t\[i\]`"),
        ("x[i] > 0", "holds floats"),
        ("tabel[i,j] > 0", "did you mean `table`"),
        ("table[i] > 0", "1 subscripts for 2 dimensions"),
        ("t[N] == 0", "always out of range"),
        ("t[0:2] == 0", "not an integer expression"),
        ("scale > 0", "not an integer"),
        ("N % k == 0", "not known to be positive"),
        ("N == 1 or distinct(t)", "cannot stand under"),
        ("open('f') == 1", "cannot call `open`"),
    ],
)
def test_malformed_assumptions(text, message):
    with pytest.raises(InputError, match=message) as error:
        contract(text)
    assert text in str(error.value)


def test_an_earlier_assumption_makes_a_divisor_positive():
    assert len(contract("k >= 1", "N % k == 0")) == 2


@pytest.mark.parametrize(
    "assume",
    [
        ["N < 1"],
        ["N % 2 == 0", "N == 7"],
        ["0 <= t[i] < 0"],
        ["t[i] > 2**31"],
        ["distinct(t)", "t[i] == 0", "N > 1"],
        ["t[i] < N", "t[N-1] == N"],
        ["N > 2**30"],
    ],
)
def test_a_contradiction_names_only_its_causes(assume):
    with pytest.raises(InputError, match="contradictory") as error:
        contract("W <= 9", *assume)
    assert all(text in str(error.value) for text in assume) and "W <= 9" not in str(error.value)
