"""The search proves true goals with certificates that Lean accepts, and finds nothing for false ones."""

import ast
import itertools
import math
import random

import pytest
from warpproof.goals.arithmetic import apply_binary
from warpproof.goals.term import Term, apply, less, lit, var
from warpproof.lean.toolchain import toolchain
from warpproof.prove.certificate import certificate
from warpproof.prove.search import THOROUGH, Memory, Search
from warpproof.spec.node import node, render

OPERATORS = {ast.Add: "add", ast.Sub: "sub", ast.Mult: "mul", ast.FloorDiv: "div", ast.Mod: "mod"}


def term(text):
    """Capitals are inputs, and other names are a program's own."""

    def read(tree):
        match tree:
            case ast.Constant(value):
                return lit(value)
            case ast.Name(name):
                return Term("input", (ord(name) - ord("A"),)) if name.isupper() else var(ord(name))
            case ast.BinOp(left, op, right):
                return apply(OPERATORS[type(op)], read(left), read(right))
            case ast.Call(ast.Name("wrap"), [value]):
                return Term("wrap", (32, 0), (read(value),))
            case ast.Call(ast.Name("min" | "max" as name), operands):
                return apply(name, *map(read, operands))
            case ast.Call(ast.Name(name), operands):
                return Term("machine", (name.rstrip("_"), 32), tuple(map(read, operands)))
            case ast.Compare(left, [op], [right]):
                a, b = read(left), read(right)
                return {ast.Lt: less(a, b), ast.LtE: apply("le", a, b), ast.Eq: apply("eq", a, b)}[type(op)]
            case ast.Compare(left, [op, *ops], [middle, *others]):
                return apply("and", read(ast.Compare(left, [op], [middle])), read(ast.Compare(middle, ops, others)))

    return read(ast.parse(text, mode="eval").body)


def attempt(hyps, claim):
    """The goal with its certificate, as Lean source."""
    hyps, claim = tuple(map(term, reversed(hyps.split("; ")))), term(claim)
    search = Search([], Memory(), math.inf)
    proof = search.prove(hyps, claim, THOROUGH)
    goal = node("Goal.mk", tuple(hyp.to_node() for hyp in hyps), claim.to_node())
    return proof and f"Cert.check {render(certificate([], [(hyps, proof)], search.atoms))} [] [{render(goal)}]"


def rejected_by_lean(checks, folder):
    file = folder / "Checks.lean"
    header = "import Warpproof.Obligation\nopen Warpproof\nset_option maxRecDepth 100000\n"
    file.write_text(header + "".join(f"#guard {check}\n" for check in checks))
    return [message.line - 4 for message in toolchain().run(file, 600) if message.severity == "error"]


SIZES = "1 <= A; 1 <= B; 1 <= C"
# Each with a hypothesis or a claim that is just too weak or too strong.
GOALS = [
    (f"{SIZES}; 0 <= i < A; 0 <= j < B; 0 <= k < C", "(i * B + j) * C + k < A * B * C", ("k < C", "k <= C")),
    (f"{SIZES}; 0 <= p < A * B", "p // B * B * C + p % B * C + C <= A * B * C", ("+ C <=", "+ C <")),
    (f"{SIZES}; 0 <= j < B; 0 <= l < B; i * B + j == k * B + l", "i == k", ("l < B", "l <= B")),
    (f"{SIZES}; 0 <= p < A * B * C", "p // (A * B) * B + p // A % B == p // A", ("% B ==", "% A ==")),
    ("0 <= p < 4 * A", "p // 4 * 4 + p // 2 % 2 * 2 + p % 2 == p", ("% 2 * 2", "% 2 * 3")),
    (f"{SIZES}; A * B <= 2147483648; 0 <= i < A", "0 <= wrap(i * B)", ("i < A", "i <= A")),
    ("0 <= p < (A + 63) // 64; 0 <= i < min(64, A - 64 * p)", "64 * p + i < A", ("min", "max")),
    ("0 - 99 <= i <= 0", "i <= divs(i, 4) * 4", ("divs(i, 4)", "i // 4")),
    ("0 <= i < 1000", "divu(i, 10) * 10 + remu(i, 10) == i", ("0 <= i", "0 - 5 <= i")),
    ("0 <= i < A", "i // 16 * 16 + and_(i, 15) < A", ("15", "31")),
]


def test_true_goals_get_certificates_that_lean_accepts(tmp_path):
    checks = [attempt(hyps, claim) for hyps, claim, _ in GOALS]
    assert [goal for goal, check in zip(GOALS, checks, strict=True) if not check] == []
    assert rejected_by_lean(checks, tmp_path) == []


@pytest.mark.parametrize(("hyps", "claim", "change"), GOALS)
def test_a_false_variant_gets_none(hyps, claim, change):
    assert attempt(hyps.replace(*change), claim.replace(*change)) is None


def test_random_goals_are_proved_only_if_true(tmp_path):
    generator = random.Random(0)

    def expression(depth):
        if depth == 0:
            return generator.choice(["i", "j", "A", "B", "2", "3"])
        a, b = expression(depth - 1), expression(generator.randrange(depth))
        divisor = generator.choice(["A", "B", "2", "4"])
        forms = ["({a} + {b})", "({a} - {b})", "({a} * {b})", "({a} // {d})", "({a} % {d})", "min({a}, {b})"]
        return generator.choice(forms).format(a=a, b=b, d=divisor)

    points = [dict(zip("ijAB", p, strict=True)) for p in itertools.product(range(6), repeat=4)]
    points = [point for point in points if point["i"] < point["A"] and point["j"] < point["B"]]
    checks = []
    for _ in range(200):
        claim = f"{expression(2)} <= {expression(2)}"
        if check := attempt("1 <= A; 1 <= B; 0 <= i < A; 0 <= j < B", claim):
            assert all(eval(claim, dict(point)) for point in points), claim
            checks.append(check)
    assert len(checks) >= 20 and rejected_by_lean(checks, tmp_path) == []


def test_constants_fold_as_they_do_in_lean(tmp_path):
    names = ["mulhiu", "divs", "rems", "divu", "remu", "and", "or", "xor", "shl", "shrs", "shru", "minu", "maxu"]
    values = (-128, -7, 0, 3, 127)
    pairs = list(itertools.product(values, repeat=2))
    operations = [(f"Bin.machine .{name} 8", "machine", (name, 8)) for name in names]
    operations += [(f"Bin.{name}", name, ()) for name in ("div", "mod", "min", "max")]
    checks = [
        f"{pairs}.map (fun p : Int × Int => ({lean}).apply p.1 p.2) == {[apply_binary(op, params, *p) for p in pairs]}"
        for lean, op, params in operations
    ]
    assert rejected_by_lean(checks, tmp_path) == []
