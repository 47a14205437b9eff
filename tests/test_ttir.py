"""Parsing and lowering. What the lowered kernels compute is tested in test_execute.py and test_differential.py."""

import random
import re

import pytest
from warpproof.errors import InputError, Location, Unsupported
from warpproof.lean.oracle import ask
from warpproof.lean.toolchain import toolchain
from warpproof.spec.encode import path_node
from warpproof.spec.expr import lit
from warpproof.spec.kernel import Parameter
from warpproof.spec.launcher import Buffer, IntArgument, Launch, Launches, Path, PointerArgument
from warpproof.spec.node import node, render
from warpproof.ttir import lower_text

GENERIC = """\
#loc = loc("/app/kernel.py":3:0)
"builtin.module"() ({
  "tt.func"() <{function_type = (!tt.ptr<f32>, i32) -> (), sym_name = "total", sym_visibility = "public"}> ({
  ^bb0(%arg0: !tt.ptr<f32> loc("x"(#loc)), %arg1: i32 loc("n"(#loc))):
    %0 = "arith.constant"() <{value = dense<0xFF800000> : tensor<4xf32>}> : () -> tensor<4xf32> loc(unknown)
    %1 = "tt.reduce"(%0) <{axis = 0 : i32}> ({
    ^bb0(%a: f32 loc(unknown), %b: f32 loc(unknown)):
      %2 = "arith.addf"(%a, %b) <{fastmath = #arith.fastmath<none>}> : (f32, f32) -> f32 loc(#sum)
      "tt.reduce.return"(%2) : (f32) -> () loc(#sum)
    }) : (tensor<4xf32>) -> f32 loc(#sum)
    "tt.store"(%arg0, %1) : (!tt.ptr<f32>, f32) -> () loc(fused["/app/caf\\C3\\A9.py":9:4 to :20, #loc])
    "tt.return"() : () -> () loc(#loc)
  }) {noinline = false} : () -> () loc(#loc)
}) : () -> () loc(#loc)
#library = loc("input"("/lib/triton/language/standard.py":290:36))
#helper = loc("sum"("/app/helpers.py":20:8))
#sum = loc(callsite(#library at callsite(#helper at "/app/kernel.py":7:2)))
"""

CONTROL = """\
module {
  tt.func public @control(%p: !tt.ptr<i32> {tt.divisibility = 16 : i32}, %n: i32) attributes {noinline = false} {
    %zero = arith.constant 0 : i32
    %one = arith.constant 1 : i32
    %pid = tt.get_program_id x : i32
    %late = arith.cmpi sge, %pid, %n : i32
    cf.cond_br %late, ^bb1, ^bb2
  ^bb1:  // pred: ^bb0
    tt.return
  ^bb2:  // pred: ^bb0
    %r:2 = scf.for %i = %zero to %n step %one iter_args(%sum_3 = %zero, %q = %p) -> (i32, !tt.ptr<i32>)  : i32 {
      %next = tt.addptr %q, %one : !tt.ptr<i32>, i32
      %more = tt.call @least(%sum_3, %i) : (i32, i32) -> i32
      scf.if %late {
        tt.store %q, %i : !tt.ptr<i32>
      }
      scf.yield %more, %next : i32, !tt.ptr<i32>
    } {tt.num_stages = 2 : i32}
    %w = scf.while (%k = %r#0) : (i32) -> i32 {
      %go = arith.cmpi slt, %k, %n : i32
      scf.condition(%go) %k : i32
    } do {
    ^bb0(%k: i32):
      %up = arith.addi %k, %one : i32
      scf.yield %up : i32
    }
    %lanes = tt.make_range {end = 4 : i32, start = 0 : i32} : tensor<4xi32>
    %counts = tt.histogram %lanes : tensor<4xi32> -> tensor<4xi32>
    %d = tt.make_tensor_descriptor %p, [%n], [%w] : <i32>, <4xsi32>
    tt.descriptor_reduce max, %d[%pid], %counts : !tt.tensordesc<4xsi32>, tensor<4xi32>
    tt.return
  }
  tt.func private @least(%a: i32, %b: i32) -> i32 {
    %less = arith.cmpi slt, %a, %b : i32
    cf.cond_br %less, ^bb1, ^bb2(%b : i32)
  ^bb1:
    cf.br ^bb2(%a : i32)
  ^bb2(%result: i32):
    tt.return %result : i32
  }
}
"""


def with_body(body):
    """The body starts on line 2."""
    return f"tt.func @k(%p: !tt.ptr<i32>, %n: i32, %x: f32) {{\n{body}\ntt.return\n}}\n"


def test_parameters_take_the_first_registers():
    kernel = lower_text(GENERIC, "k.ttir")
    assert kernel.name == "total"
    assert kernel.parameters == (Parameter("x", "pointer", "f32"), Parameter("n", "int", "i32"))
    assert kernel.value.args[0] == (3, 4)


def test_a_splat_constant_is_one_operation():
    constant = 'Op.mk 5 [4] Elem.float (Action.map (Fn.float "constant f32 f32 18442240474082181120") [])'
    assert constant in render(lower_text(GENERIC, "k.ttir").value)


def test_origins_name_the_innermost_line_of_the_user():
    origins = {origin.operation: origin for origin in lower_text(GENERIC, "k.ttir").origins.values()}
    assert (origins["tt.reduce"].name, origins["tt.reduce"].location) == ("sum", Location("/app/helpers.py", 20, 8))
    assert origins["tt.store"].location == Location("/app/café.py", 9, 4)
    assert origins["arith.constant"].location == Location("/app/kernel.py", 3, 0)


def test_loop_variables_keep_their_names():
    origins = lower_text(CONTROL, "k.ttir").origins.values()
    assert {origin.name for origin in origins if origin.operation == "scf.for"} == {None, "i", "sum", "q"}


def test_line_endings_and_comments_do_not_matter():
    commented = "// A comment.\n\n" + CONTROL.replace("{\n", "{ // opens\n\n").replace("\n", "\r\n")
    assert lower_text(commented, "k.ttir").value == lower_text(CONTROL, "k.ttir").value


def test_the_goal_generator_finds_registers_in_order():
    launch = Launch(
        lower_text(CONTROL, "k"), (lit(2), lit(1), lit(1)), (PointerArgument(0, lit(0)), IntArgument(32, lit(2)))
    )
    path = Path((), (), (Buffer("p", "i32", lit(8)),), (Launches((launch,)),))
    goals = ask("goals", node("goals", (), path_node(path), (), (node("Hints.mk", (), ()),)))
    obligations = goals["launches"][0]["obligations"]
    purposes = {obligation["purpose"] for obligation in obligations}
    assert "bounds" in purposes and not purposes & {"well_formed", "pointer"}
    assert all(obligation["reg"] in launch.kernel.origins for obligation in obligations)


def test_lean_elaborates_the_value(tmp_path):
    values = ", ".join(render(lower_text(text, "k").value) for text in (GENERIC, CONTROL))
    file = tmp_path / "Kernels.lean"
    file.write_text(f"import Warpproof.Spec.Ttir.Derived\nopen Warpproof Ttir\ndef all : List Kernel := [{values}]\n")
    assert toolchain().run(file, timeout=120) == []


RANGE = "%r = tt.make_range {end = 4 : i32, start = 0 : i32} : tensor<4xi32>\n"
ASSEMBLY = '%a = tt.elementwise_inline_asm "mov.b32 $0, $1;" {constraints = "=r,r", packed_element = 1 : i32, pure = '


@pytest.mark.parametrize(
    ("body", "line", "mention"),
    [
        ("%a = tt.ptr_to_int %p : !tt.ptr<i32> -> i64", 2, "tt.ptr_to_int"),
        ('%a = "tt.novel"(%n) : (i32) -> i32', 2, "tt.novel"),
        ("%a = arith.addi %n, %n overflow<nsw> : i32", 2, "nsw"),
        ('%a = "arith.addi"(%n, %n) <{overflowFlags = #arith.overflow<nuw>}> : (i32, i32) -> i32', 2, "nuw"),
        ("%a = arith.divsi %n, %n exact : i32", 2, "exact"),
        ("%a = tt.load %p {stride = 2 : i32} : !tt.ptr<i32>", 2, "stride"),
        ("%a = tt.atomic_rmw nand, acq_rel, gpu, %p, %n : (!tt.ptr<i32>, i32) -> i32", 2, "nand"),
        ("%a = tt.bitcast %p : !tt.ptr<i32> -> !tt.ptr<i8>", 2, "pointer to i8"),
        ("%a = arith.constant dense<[1, 2]> : tensor<2xi32>", 2, "elements differ"),
        ("%a = tt.splat %n : i32 -> tensor<4xi32, #blocked>", 2, "#blocked"),
        ('%a = tt.extern_elementwise %n {pure = true, symbol = "__nv_clz"} : (i32) -> i32', 2, "__nv_clz"),
        ('%a = tt.extern_elementwise %x {pure = false, symbol = "f"} : (f32) -> f32', 2, "side effects"),
        (ASSEMBLY + "true} %n : i32 -> i32", 2, "inline assembly"),
        (ASSEMBLY + "false} %x : f32 -> f32", 2, "inline assembly"),
        (RANGE + '%a = tt.cat %r, %r : tensor<4xi32> -> tensor<8xi32>\ntt.print "" : %a : tensor<8xi32>', 3, "reorder"),
        ("cf.br ^again\n^again:\ncf.br ^again\n^end:", 4, "loop made of jumps"),
        ("tt.call @k(%p, %n, %x) : (!tt.ptr<i32>, i32, f32) -> ()", 2, "recursive"),
        (
            RANGE + '%a = "tt.reduce"(%r) <{axis = 0 : i32}> ({\n^bb0(%u: i32, %v: i32):\n'
            "%q = arith.divsi %u, %v : i32\ntt.reduce.return %q : i32\n}) : (tensor<4xi32>) -> i32",
            3,
            "integer division",
        ),
    ],
)
def test_what_has_no_meaning_is_unsupported(body, line, mention):
    with pytest.raises(Unsupported, match=re.escape(mention)) as raised:
        lower_text(with_body(body), "k.ttir")
    assert str(raised.value).startswith(f"k.ttir:{line}: ")


@pytest.mark.parametrize(
    ("text", "line", "column", "mention"),
    [
        (with_body("%a = arith.addi %n ? %n : i32"), 2, 20, "unexpected '?'"),
        (with_body("%a = arith.addi %n, %m : i32"), 2, 6, "`%m`, which is not defined"),
        (with_body("%a = arith.addi %n, %x : i32"), 2, 6, "wrong type"),
        (with_body("%a = arith.addi %n, %n : i64"), 2, 6, "result type"),
        (with_body("%a = arith.addi %n : i32"), 2, 6, "1 operands"),
        (with_body("tt.store %p, %n, %n : !tt.ptr<i32>"), 2, 1, "mask"),
        (with_body("cf.br ^nowhere\n^end:"), 2, 1, "^nowhere"),
        ("tt.func @k() {\n  tt.return\n", 2, 12, "ends inside"),
        ("", 1, 1, "one public `tt.func`"),
    ],
)
def test_broken_text_is_an_input_error(text, line, column, mention):
    with pytest.raises(InputError, match=re.escape(mention)) as raised:
        lower_text(text, "k.ttir")
    assert raised.value.location == Location("k.ttir", line, column)


@pytest.mark.parametrize("text", [GENERIC, CONTROL], ids=["generic", "custom"])
def test_damaged_text_never_crashes(text):
    rng = random.Random(0)
    words = re.findall(r"[\w%^.]+|.|\n", text)
    refused = 0
    for _ in range(150):
        damaged = list(words)
        damaged[rng.randrange(len(words))] = rng.choice(["", rng.choice(words)])
        try:
            lower_text("".join(damaged), "k.ttir")
        except (InputError, Unsupported) as error:
            assert error.location
            refused += 1
    assert refused > 50
