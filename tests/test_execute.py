"""Concrete runs of hand-written TTIR."""

import math

import pytest
from warpproof.refute.execute import Contents, Fault, execute
from warpproof.spec.expr import input_, le, lit
from warpproof.spec.launcher import Buffer, Clobber, Fill, IntArgument, Launch, Launches, Path, PointerArgument
from warpproof.ttir import lower_text

FIRST, SECOND = (0, 0, 0), (1, 0, 0)


def launch(body, programs=1):
    """A kernel over the integers `%p`, the floats `%f` and the input `%n`. `%own` is `%p + %pid`."""
    text = f"""tt.func @k(%p: !tt.ptr<i32>, %f: !tt.ptr<f32>, %n: i32) {{
        %zero = arith.constant 0 : i32
        %one = arith.constant 1 : i32
        %pid = tt.get_program_id x : i32
        %own = tt.addptr %p, %pid : !tt.ptr<i32>, i32
        {body}
        tt.return
    }}"""
    arguments = (PointerArgument(0, lit(0)), PointerArgument(1, lit(0)), IntArgument(32, input_(0)))
    return Launch(lower_text(text, "k.ttir"), (lit(programs), lit(1), lit(1)), arguments)


def run(*commands, n=0, size=4, contents=None, guards=(), timeout=60, **options):
    commands = tuple(Launches((command,)) if isinstance(command, Launch) else command for command in commands)
    path = Path(guards, (), (Buffer("p", "i32", lit(size)), Buffer("f", "f32", lit(size))), commands)
    return execute(path, [n], contents or {}, timeout=timeout, dump=[0, 1], **options)


def register(launched, operation):
    return next(reg for reg, origin in launched.kernel.origins.items() if origin.operation == operation)


STORE_N = "tt.store %own, %n : !tt.ptr<i32>"
INCREMENT = "%v = tt.load %own : !tt.ptr<i32>\n%w = arith.addi %v, %one : i32\ntt.store %own, %w : !tt.ptr<i32>"


def looping(body):
    return f"scf.for %i = %zero to %n step %one : i32 {{\n{body}\n}}"


def test_a_clean_run():
    result = run(launch(INCREMENT, 3), contents={0: Contents(5, {1: 2**31 - 1})})
    assert result.finished and result.on_path and not (result.faults or result.races or result.guessed)
    assert result.buffers[0] == Contents(5, {0: 6, 1: -(2**31), 2: 6})


def test_the_first_fault_of_a_register_is_reported():
    launched = launch(STORE_N, 7)
    assert run(launched).faults == (Fault(0, (4, 0, 0), register(launched, "tt.store"), 0, 4, True),)


def test_a_wrapped_offset_faults_in_a_huge_buffer():
    body = "%i = arith.muli %pid, %n : i32\n%q = tt.addptr %p, %i : !tt.ptr<i32>, i32\n%v = tt.load %q : !tt.ptr<i32>"
    result = run(launch(body, 2**21 + 1), n=1024, size=2**32, only=(0, [(2**21 - 1, 0, 0), (2**21, 0, 0)]))
    assert [(fault.program, fault.offset, fault.writes) for fault in result.faults] == [
        ((2**21, 0, 0), -(2**31), False)
    ]


@pytest.mark.parametrize(
    "body", ["%q = arith.divsi %one, %n : i32", "%c = arith.cmpi ne, %n, %zero : i32\nllvm.intr.assume %c : i1"]
)
def test_undefined_behaviour_has_no_buffer(body):
    assert [fault.buffer for fault in run(launch(body), n=0).faults] == [None]
    assert not run(launch(body), n=1).faults


def test_no_program_runs_outside_the_grid_or_the_limits():
    assert not run(launch(STORE_N, 4), only=(0, [(4, 0, 0), (-1, 0, 0), (9, 1, 0)])).faults
    assert not run(launch(STORE_N, 2**31), only=(0, [(9, 0, 0)])).faults
    assert run(launch(STORE_N, 2**31)).finished


@pytest.mark.parametrize(("value", "equal"), [("%n", True), ("%pid", False)])
def test_two_stores_race(value, equal):
    (race,) = run(launch(f"tt.store %p, {value} : !tt.ptr<i32>", 3)).races
    assert (race.programs, race.buffer, race.offset, race.writes) == ((FIRST, SECOND), 0, 0, (True, True))
    assert (race.equal, race.atomics) == (equal, False)


def test_atomics_race_only_with_plain_accesses():
    add = "%old = tt.atomic_rmw add, acq_rel, gpu, %p, %one : (!tt.ptr<i32>, i32) -> i32"
    result = run(launch(add, 3))
    assert not result.races and result.buffers[0][0] == 3
    (race,) = run(launch(add + "\n%v = tt.load %p : !tt.ptr<i32>", 3)).races
    assert race.atomics and sorted(race.writes) == [False, True]


def test_neither_one_program_nor_two_launches_race():
    assert not run(launch(INCREMENT, 2), only=(0, [FIRST, FIRST])).races
    assert not run(launch(STORE_N, 2), launch("%v = tt.load %p : !tt.ptr<i32>", 2)).races


def test_a_race_in_a_long_loop_is_found_early():
    result = run(launch(looping("tt.store %p, %i : !tt.ptr<i32>"), 2), n=2**30, only=(0, [FIRST, SECOND]))
    assert result.races and not result.finished


def test_a_run_stops_soon_after_a_fault():
    result = run(launch(looping("%q = tt.addptr %p, %i : !tt.ptr<i32>, i32\ntt.store %q, %i : !tt.ptr<i32>")), n=2**30)
    assert [fault.offset for fault in result.faults] == [4]
    assert not result.finished and len(result.buffers[0].cells) < 1000


def test_running_out_of_time_keeps_what_was_done():
    result = run(launch(looping(INCREMENT)), n=2**31 - 1, timeout=0.5)
    assert not result.finished and not result.faults and result.buffers[0][0] > 0


def test_only_applies_fills_and_skips_other_launches():
    tuned = Launches((launch(STORE_N), launch(INCREMENT)))
    commands = (Fill(0, 10), launch(INCREMENT), tuned, Fill(1, 0.1), launch(STORE_N, 9))
    assert run(*commands, only=(2, [FIRST])).buffers == {0: Contents(10, {0: 11}), 1: Contents(0.0)}
    assert [run(*commands[:4], n=3, config=config).buffers[0][0] for config in range(3)] == [3, 12, 3]
    assert run(*commands[:4]).buffers[1].default == 0.10000000149011612
    assert [fault.launch for fault in run(*commands).faults] == [3]


def test_a_clobber_restores_the_given_contents():
    assert run(Fill(0, 1), Clobber(0, True), launch(INCREMENT), contents={0: Contents(7)}).buffers[0][0] == 8


def test_inputs_off_the_path_are_noticed():
    assert not run(launch(STORE_N), n=3, guards=(le(input_(0), lit(2)),)).on_path


def test_a_failed_assertion_ends_the_program():
    body = f'%c = arith.cmpi slt, %pid, %n : i32\ntt.assert %c, "too far" : i1\n{STORE_N}'
    assert run(launch(body, 9), n=2).buffers[0].cells == {0: 2, 1: 2}


@pytest.mark.parametrize(("a", "b"), [(0, 0), (0, 1), (1, 0), (1, 1)])
def test_jumps_that_do_not_nest(a, b):
    body = f"""%a = arith.constant {a} : i1
        %b = arith.constant {b} : i1
        cf.cond_br %a, ^inner, ^shared(%zero : i32)
      ^inner:
        cf.cond_br %b, ^shared(%one : i32), ^late
      ^shared(%v: i32):
        tt.store %p, %v : !tt.ptr<i32>
        cf.cond_br %b, ^late, ^leave
      ^leave:
        tt.return
      ^late:
        %old = tt.atomic_rmw add, acq_rel, gpu, %p, %n : (!tt.ptr<i32>, i32) -> i32"""
    expected = {(0, 0): 0, (0, 1): 10, (1, 0): 15, (1, 1): 11}[a, b]
    assert run(launch(body), n=10, contents={0: Contents(5)}).buffers[0][0] == expected


def through_floats(function, use):
    return f"""%x = tt.load %f : !tt.ptr<f32>
        %y = tt.extern_elementwise %x {{pure = true, symbol = "{function}"}} : (f32) -> f32
        %i = arith.fptosi %y : f32 to i32
        {use}"""


AS_ADDRESS = "%q = tt.addptr %p, %i : !tt.ptr<i32>, i32\ntt.store %q, %n : !tt.ptr<i32>"
AS_VALUE = "tt.store %p, %i : !tt.ptr<i32>"


def test_floats_can_steer_an_address():
    result = run(launch(through_floats("__nv_expf", AS_ADDRESS)), contents={1: Contents(2.0)})
    assert [fault.offset for fault in result.faults] == [7] and not result.guessed


@pytest.mark.parametrize(("function", "skip"), [("__nv_j0f", False), ("__nv_expf", True)])
def test_a_guess_counts_only_where_it_steers(function, skip):
    stores = launch(through_floats(function, AS_VALUE))
    assert run(launch(through_floats(function, AS_ADDRESS)), skip_floats=skip).guessed
    assert not run(stores, skip_floats=skip).guessed
    assert run(stores, launch(f"%i = tt.load %p : !tt.ptr<i32>\n{AS_ADDRESS}"), skip_floats=skip).guessed


@pytest.mark.parametrize(
    ("dtype", "rounding", "value", "expected"),
    [
        ("bf16", "rtne", 257.0, 256.0),
        ("bf16", "rtne", 259.0, 260.0),
        ("bf16", "rtz", 259.0, 258.0),
        ("f16", "rtne", 65520.0, math.inf),
        ("f16", "rtz", 1e9, 65504.0),
        ("f16", "rtne", 3 * 2.0**-25, 2.0**-23),
        ("f8E4M3FN", "rtne", -1000.0, -448.0),
        ("f8E5M2", "rtne", 11.0, 12.0),
    ],
)
def test_narrow_floats_round(dtype, rounding, value, expected):
    body = f"""%x = tt.load %f : !tt.ptr<f32>
        %y = tt.fp_to_fp %x, rounding = {rounding} : f32 -> {dtype}
        %z = tt.fp_to_fp %y : {dtype} -> f32
        tt.store %f, %z : !tt.ptr<f32>"""
    assert run(launch(body), contents={1: Contents(value)}).buffers[1][0] == expected
