"""How `Spec/Ptx/Flow/` reads bits and float instructions over the reals, against PyTorch and mpmath."""

import itertools
import json
import math
import random

import mpmath
import pytest
import torch
from test_reals import evaluate, precision  # noqa: F401
from warpproof.algebra.formula import UNDEFINED, infinity, read_table
from warpproof.lean.toolchain import toolchain

PROGRAM = """\
import Oracle.Formulas
import Warpproof.Spec.Ptx.Flow.Formats
open Warpproof Ttir.Goals

def plugged (recipe : Warpproof.Recipe) : Formula Term := Recipe.plug ((List.range 3).map (.load · (.lit 0))) recipe

def opcode (name : String) (format : Ptx.Format) (position : Nat) : Warpproof.Recipe :=
  (Ptx.Opcode.reading name ⟨format, position⟩).elim .undefined (·.recipe)

#eval IO.println <| print do return [("meanings", ← each (formula ∘ plugged) [{recipes}])]
"""

TYPES = {
    "f16": torch.float16,
    "bf16": torch.bfloat16,
    "f32": torch.float32,
    "e4m3": torch.float8_e4m3fn,
    "e5m2": torch.float8_e5m2,
}

OPCODES = {
    ("add.rn.f32", "f32", 0): lambda a, b, c: a + b,
    ("sub.f16x2", "f16", 2): lambda a, b, c: a - b,
    ("mul.ftz.f32", "f32", 0): lambda a, b, c: a * b,
    ("fma.rn.relu.bf16", "bf16", 0): lambda a, b, c: max(a * b + c, 0),
    ("mma.f32.f16.f16", "f32", 0): lambda a, b, c: a * b + c,
    ("div.full.f32", "f32", 0): lambda a, b, c: a / b,
    ("rcp.rn.f64", "f64", 0): lambda a, b, c: 1 / a,
    ("max.f32", "f32", 0): lambda a, b, c: max(a, b),
    ("min.NaN.f32.3", "f32", 0): lambda a, b, c: min(a, b, c),
    ("rsqrt.approx.f32", "f32", 0): lambda a, b, c: 1 / mpmath.sqrt(a),
    ("ex2.approx.ftz.f32", "f32", 0): lambda a, b, c: 2**a,
    ("lg2.approx.f32", "f32", 0): lambda a, b, c: mpmath.log(a, 2),
    ("tanh.approx.f32", "f32", 0): lambda a, b, c: mpmath.tanh(a),
    ("cvt.sat.f32.f32", "f32", 0): lambda a, b, c: min(a, 1),
    ("cvt.rn.f16x2.f32", "f16", 0): lambda a, b, c: b,
    ("cvt.rn.f16x2.f32", "f16", 2): lambda a, b, c: a,
    ("setp.ltu.f32", "predicate", 0): lambda a, b, c: int(a < b),
    ("setp.ge.ftz.f32", "predicate", 0): lambda a, b, c: int(a >= b),
    ("setp.neu.f16", "predicate", 0): lambda a, b, c: int(a != b),
    ("setp.eq.f64", "predicate", 0): lambda a, b, c: int(a == b),
}
WITHOUT_MEANING = [
    ("add.f32", "f16", 0),
    ("add.f32", "f32", 4),
    ("add.f16x2", "f16", 1),
    ("max.xorsign.abs.f32", "f32", 0),
    ("copysign.f32", "f32", 0),
    ("cvt.rs.f16x2.f32", "f16", 0),
    ("cvt.rzi.s32.f32", "integer 4 true", 0),
    ("setp.nan.f32", "predicate", 0),
]


def formulas(folder, recipes):
    (folder / "Readings.lean").write_text(PROGRAM.format(recipes=", ".join(recipes)))
    (message,) = toolchain().run(folder / "Readings.lean", 600)
    answer = json.loads(message.text)
    return list(map(read_table(answer["terms"])[1], answer["meanings"]))


def test_an_opcode_means_what_the_isa_says(tmp_path):
    read = formulas(tmp_path, [f'opcode "{name}" (.{type}) {at}' for name, type, at in [*OPCODES, *WITHOUT_MEANING]])
    for (case, function), formula in zip(OPCODES.items(), read, strict=False):
        for operands in itertools.product(map(mpmath.mpf, ("0.3", "1", "2.75")), repeat=3):
            assert mpmath.almosteq(evaluate(formula, operands), function(*operands), 1e-50), case
    assert read[len(OPCODES) :] == [UNDEFINED] * len(WITHOUT_MEANING)


def test_bits_are_read_as_pytorch_reads_them(tmp_path):
    generator, cases = random.Random(0), []
    for name, dtype in TYPES.items():
        width = 8 * dtype.itemsize
        special = torch.tensor([math.inf, -math.inf, math.nan, torch.finfo(dtype).max]).to(dtype).view(torch.uint8)
        patterns = [int.from_bytes(bytes(row.tolist()), "little") for row in special.reshape(4, -1)]
        cases += [(name, bits) for bits in [0, 1, *patterns, *(generator.getrandbits(width) for _ in range(8))]]
    read = formulas(tmp_path, [f"Ptx.Format.literal {bits} .{name}" for name, bits in cases])
    for (name, bits), formula in zip(cases, read, strict=True):
        value = (
            torch.tensor(list(bits.to_bytes(TYPES[name].itemsize, "little")), dtype=torch.uint8)
            .view(TYPES[name])
            .item()
        )
        if math.isfinite(value):
            assert float(evaluate(formula)) == pytest.approx(value, rel=2**-24, abs=0), (name, bits)
        else:
            assert formula == (UNDEFINED if math.isnan(value) else infinity(value > 0)), (name, bits)
