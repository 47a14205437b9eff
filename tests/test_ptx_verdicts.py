"""`warpproof check` on PTX: theorems, witnesses, concessions and what must stay inconclusive."""

import json
from pathlib import Path

import pytest
import warpproof
from warpproof.ptx.load import load
from warpproof.schedules import questions
from warpproof.schedules.answers import Object, Race
from warpproof.schedules.questions import Contents, Schedule

CORPUS = Path(__file__).parents[1] / "corpus/ptx/built"

KERNEL = """\
.version 8.7
.target sm_90a
.address_size 64
.visible .entry k(.param .u64 px, .param .u64 py) {{
.shared .align 16 .b8 s[256];
.shared .align 8 .b64 full;
.reg .pred %p<4>; .reg .b32 %r<12>; .reg .f32 %f<4>; .reg .b64 %x, %y, %d<4>; .reg .b32 %t, %s;
ld.param.u64 %x, [px]; ld.param.u64 %y, [py]; mov.u32 %t, %tid.x; mov.u32 %s, s;
mad.lo.u32 %r1, %t, 4, %s; mad.wide.u32 %d1, %t, 4, %x; mad.wide.u32 %d2, %t, 4, %y;
{}
ret;
}}
"""
"""`%r1` is the thread's word of `s`, `%d1` of `x` and `%d2` of `y`."""
FIRST = 10

EXCHANGE = ["st.shared.u32 [%r1], %t;", "bar.sync 0;", "ld.shared.u32 %r2, [s];", "st.global.u32 [%d2], %r2;"]


@pytest.fixture
def write(workspace):
    def files(*lines, threads=64, blocks=1, size=None, **more):
        pointer = {"type": "pointer"} | ({"bytes": size} if size else {})
        given = {
            "schema": "spverify.kernel-input/v1",
            "launch": {"grid_dim": [blocks, 1, 1], "block_dim": [threads, 1, 1]},
            "declarations": [{"parameter": index, "object": name, **pointer} for index, name in enumerate("xy")],
        }
        (workspace / "k.ptx").write_text(KERNEL.format("\n".join(lines)))
        (workspace / "k.json").write_text(json.dumps(given | more))
        return Path("k.ptx"), Path("k.json")

    return files


@pytest.fixture
def check(write):
    def result(*lines, **launch):
        ptx, given = write(*lines, **launch)
        return warpproof.check(ptx, input=given, cache=False).results[0]

    return result


def corpus(name):
    return warpproof.check(CORPUS / f"{name}.ptx", input=CORPUS / f"{name}.json", cache=False).results[0]


def kinds(result):
    return [finding.kind for finding in result.findings]


def test_a_proof_is_kept_rechecked_and_cached(command, write, workspace):
    write(*EXCHANGE)
    words = ("check", "k.ptx", "--input", "k.json", "--out", "out", "--json")
    first, second = (json.loads(command(*words).stdout)["results"][0] for _ in range(2))
    assert first["checks"] == dict.fromkeys(("bounds", "race", "synchronization", "lifetime"), "proved")
    assert (first["cached"], second["cached"], second["theorems"]) == (False, True, first["theorems"])
    assert command("recheck", "out").returncode == 0

    file = workspace / first["theorems"][0]["file"]
    proof = file.read_text()
    barrier = next(line for line in proof.splitlines() if "barrierSync" in line)
    file.write_text(proof.replace(barrier, "(Instruction.mk none Operation.nothing),"))
    assert command("recheck", "out").returncode == 1
    claim = proof[proof.index(" : Warpproof.Ptx.SafeText") : proof.index("#print")]
    file.write_text(proof.replace(claim, " : True := trivial\n"))
    assert command("recheck", "out").returncode == 1

    file.write_text(proof)
    write(EXCHANGE[0], *EXCHANGE[2:])
    assert command(*words).returncode == 1 and not file.exists()


def test_a_race_names_both_accesses(check):
    result = check(EXCHANGE[0], *EXCHANGE[2:])
    [finding] = result.findings
    example = finding.counterexample
    assert (result.status, result.checks["race"], result.checks["bounds"]) == ("refuted", "refuted", "inconclusive")
    assert [(step.action, step.line, step.thread[0]) for step in example.steps] == [
        ("write", FIRST, 0),
        ("read", FIRST + 1, 1),
    ]
    assert (example.address.name, example.address.offset) == ("s", 0)
    assert finding.hint.startswith(f"no barrier orders line {FIRST} before line {FIRST + 1}")


def test_distinct_defects_are_all_reported(check):
    result = check(EXCHANGE[0], EXCHANGE[2], "st.global.u32 [%y], %t;", "ld.shared.u32 %r3, [%r1+4];")
    assert sorted(kinds(result)) == ["bounds", "race", "race"]


def test_equal_stores_do_not_race(check):
    assert check("ld.global.u32 %r2, [%x];", "st.global.u32 [%y], %r2;").status == "proved"
    assert kinds(check("ld.global.u32 %r2, [%d1];", "st.global.u32 [%y], %r2;")) == ["race"]


def test_misalignment_is_a_fault_of_bounds(check):
    [finding] = check("ld.global.u32 %r2, [%d1+2];").findings
    assert (finding.kind, finding.code) == ("bounds", "access_misaligned")


def test_a_fault_in_a_distant_block_is_found(check):
    lines = ["mov.u32 %r2, %ctaid.x;", "setp.eq.u32 %p1, %r2, 777;", "@%p1 ld.shared.u32 %r3, [s+256];"]
    [finding] = check(*lines, threads=1, blocks=1000).findings
    assert finding.counterexample.steps[0].block == [777, 0, 0]


def test_a_solver_finds_the_one_value_that_takes_a_branch(check):
    lines = ["ld.global.u32 %r2, [%d1];", "mad.lo.u32 %r3, %r2, 3, 1;", "setp.eq.u32 %p1, %r3, 370369;"]
    [finding] = check(*lines, "@%p1 ld.shared.u32 %r4, [s+256];").findings
    assert [cell["value"] for cell in finding.counterexample.tensors["x"]] == [123456]


def test_a_solver_takes_two_threads_through_two_rare_branches(check):
    first = ["ld.global.u32 %r2, [%d1];", "setp.ne.u32 %p1, %r2, 0x12345;", "@%p1 ret;"]
    second = ["ld.global.f32 %f1, [%d1+512];", "setp.leu.f32 %p2, %f1, 0f4A000000;", "@%p2 ret;"]
    assert kinds(check(*first, *second, "st.global.u32 [%y], %t;")) == ["race"]


def test_warps_that_compute_the_same_product_may_store_it_to_one_place(check):
    product = "mma.sync.aligned.m8n8k16.row.col.s32.s8.s8.s32 {%r4, %r5}, {%r2}, {%r2}, {%r3, %r3};"
    store = ["mov.u32 %r6, %laneid;", "mad.wide.u32 %d3, %r6, 4, %y;", "st.global.u32 [%d3], %r4;"]
    assert check("mov.u32 %r2, %laneid;", "mov.u32 %r3, 0;", product, *store).status != "refuted"
    assert kinds(check("mov.u32 %r2, %t;", "mov.u32 %r3, 0;", product, *store)) == ["race"]


def test_a_solver_makes_two_addresses_meet(check):
    lines = ["ld.global.u32 %r2, [%d1];", "mad.lo.u32 %r3, %t, 1000003, %r2;", "mad.wide.u32 %d3, %r3, 4, %y;"]
    assert kinds(check(*lines, "st.global.u32 [%d3], %t;", threads=2)) == ["race"]


def test_a_witness_keeps_to_the_bounds_of_the_input(check):
    lines = ["ld.global.u32 %r2, [%d1];", "mad.lo.u32 %r3, %r2, 4, %s;", "ld.shared.u32 %r4, [%r3];"]

    def up_to(most):
        facts = [("lower_bound", 0), ("upper_bound", most)]
        properties = [{"object": "x", "element_type": "u32", "property": p, "value": v} for p, v in facts]
        return check(*lines, tensor_properties=properties)

    assert up_to(63).status == "proved"
    assert up_to(64).findings[0].counterexample.address.offset == 256


def test_copied_bytes_are_as_good_as_loaded_ones(check):
    copy = ["cp.async.ca.shared.global [%r1], [%d1], 4;", "cp.async.wait_all;", "ld.shared.u32 %r2, [%r1];"]
    result = check(*copy, "mad.wide.u32 %d3, %r2, 4, %y;", "ld.global.u32 %r3, [%d3];", size=256)
    assert kinds(result) == ["bounds"]


def test_a_fault_that_needs_an_impossible_atomic_is_not_refuted(check):
    result = check("atom.global.add.u32 %r2, [%x], 1;", "mad.wide.u32 %d3, %r2, 4, %y;", "st.global.u32 [%d3], %t;")
    assert result.status == "inconclusive" and f"result of line {FIRST}" in result.reason


def test_order_through_a_flag_is_not_refuted(check):
    producer = ["@%p1 st.shared.u32 [s], 7;", "@%p1 st.release.cta.global.u32 [%x], 1;", "@%p1 ret;"]
    consumer = ["ld.acquire.cta.global.u32 %r2, [%x];", "setp.eq.u32 %p2, %r2, 1;", "@%p2 ld.shared.u32 %r3, [s];"]
    result = check("setp.eq.u32 %p1, %t, 0;", *producer, *consumer, threads=2)
    assert result.status == "inconclusive" and "does not credit" in result.reason


def test_a_trap_is_neither_proved_nor_refuted(check):
    result = check("setp.eq.u32 %p1, %t, 5;", "@%p1 trap;")
    assert (result.status, result.code, result.location.line) == ("inconclusive", "reachable_trap", FIRST + 1)


def test_only_a_negative_offset_from_data_is_conceded(check):
    gather = ["ld.global.s32 %r2, [%d1];", "mad.wide.s32 %d3, %r2, 4, %x;", "ld.global.u32 %r3, [%d3];"]
    result = check(*gather)
    assert result.status == "proved" and f"the offset at line {FIRST + 2} depends on data" in result.assumptions[-1]
    assert kinds(check(*gather, size=256)) == ["bounds"]
    assert kinds(check(*gather, "ld.global.u32 %r4, [%y+-4];")) == ["bounds"]


def test_only_a_read_may_go_without_a_proxy_fence(check):
    start = ["mbarrier.init.shared.b64 [full], 1;", "mbarrier.arrive.expect_tx.shared.b64 _, [full], 16;"]
    refill = [
        "cp.async.bulk.shared::cluster.global.mbarrier::complete_tx::bytes [s], [%x], 16, [full];",
        "again: mbarrier.try_wait.parity.shared.b64 %p1, [full], 0; @!%p1 bra again;",
    ]
    result = check(*start, "ld.shared.u32 %r2, [s];", *refill, threads=1)
    assert result.status == "proved" and f"line {FIRST + 2} has none before line {FIRST + 3}" in result.assumptions[-1]
    assert kinds(check(*start, "st.shared.u32 [s], 1;", *refill, threads=1)) == ["fence"]


def test_any_lane_may_be_elected_if_the_input_says_so(check):
    lines = ["elect.sync %r2|%p1, -1;", "@%p1 ld.shared.u32 %r3, [%r1+132];"]
    assert check(*lines, threads=32).status == "proved"
    result = check(*lines, threads=32, assumptions={"representative_election": False})
    assert result.findings[0].counterexample.steps[0].thread == [31, 0, 0]


def test_a_deadlock_says_who_waits_and_gives_the_counts(workspace):
    [finding] = corpus("stagger_overcounted").findings
    [barrier] = finding.counterexample.barriers
    assert (finding.kind, barrier.arrived, barrier.expected) == ("deadlock", 128, 256)
    assert finding.counterexample.steps[0].threads == list(range(128, 256))


def test_a_phase_that_depends_on_the_schedule_explains_the_fault(workspace):
    found = kinds(corpus("ring_three_releases"))
    assert found[0] == "synchronization" and len(found) > 1 and set(found) <= {"synchronization", "race", "deadlock"}


def test_the_terminal_shows_both_lines_and_their_source(command):
    finished = command("check", CORPUS / "transpose_no_barrier.ptx", "--input", CORPUS / "transpose_no_barrier.json")
    assert finished.returncode == 1
    for expected in ("error[race]", "st.shared", "ld.shared", "transpose.cu:", "help: no barrier orders line"):
        assert expected in finished.stdout


def test_flags_that_do_not_apply(command, write, workspace):
    write(*EXCHANGE)
    for flags, message in [(["--kernel-only"], "compiled code"), (["--arg", "x=1"], "belong in its input.json")]:
        finished = command("check", "k.ptx", "--input", "k.json", *flags)
        assert finished.returncode == 2 and message in finished.stderr


def test_a_suite_and_a_reference(command, write, workspace):
    write(*EXCHANGE)
    entry = '[[kernel]]\nname = "{}"\ntarget = "k.ptx"\ninput = "k.json"\n'
    (workspace / "s.toml").write_text(entry.format("plain") + entry.format("compared") + 'reference = "r.py"')
    plain, compared = json.loads(command("check", "s.toml", "--json").stdout)["results"]
    assert (plain["status"], compared["status"]) == ("proved", "inconclusive")
    assert (compared["checks"]["race"], compared["checks"]["equivalence"]) == ("proved", "inconclusive")


def test_a_spent_budget_gives_a_report(write):
    ptx, given = write("again: add.u32 %r2, %r2, 1;", "bar.sync 0;", "bra again;")
    result = warpproof.check(ptx, input=given, timeout=3, cache=False).results[0]
    assert (result.status, result.code, result.theorems) == ("inconclusive", "timeout", [])


@pytest.mark.parametrize(
    "schedule", [Schedule(), Schedule("highest"), Schedule("random", 1), Schedule("warps", 2, True)]
)
@pytest.mark.parametrize("name", ["ring", "tmascale", "allreduce", "handoff", "hgemm"])
def test_no_schedule_of_a_safe_launch_shows_anything(name, schedule):
    launch = load(CORPUS / f"{name}.ptx", CORPUS / f"{name}.json").text()
    replay = questions.replay(launch, [0], schedule)
    assert (replay.findings, replay.suspicions, replay.complete) == ([], [], True)


def test_the_policy_decides_who_goes_first(write):
    launch = load(*write("st.global.u32 [%y], %t;", threads=4)).text()

    def last_writer(schedule):
        replay = questions.replay(launch, [0], schedule, dumped=[(Object("global", 1), 0, 1)])
        assert isinstance(replay.findings[0], Race)
        return replay.memory[0][0]

    assert [*map(last_writer, [Schedule(), Schedule("highest"), Schedule(starved=range(1, 2))])] == [3, 0, 1]


def test_floats_are_computed(write):
    lines = ["ld.global.f32 %f1, [%x];", "fma.rn.f32 %f2, %f1, %f1, 0f3F800000;", "cvt.rzi.s32.f32 %r2, %f2;"]
    launch = load(*write(*lines, "st.global.u32 [%y], %r2;", threads=1)).text()
    two_and_a_half = Contents("word", (0x40200000,))
    assert questions.replay(launch, [0], contents=two_and_a_half, dumped=[(Object("global", 1), 0, 1)]).memory == [[7]]


@pytest.mark.parametrize("reduced", [False, True])
def test_exploration_tells_safe_from_faulty(write, reduced):
    def explore(*lines):
        found = questions.explore(load(*write(*lines, threads=2)).text(), reduced=reduced)
        return found.kind or found.verdict

    assert explore(*EXCHANGE) == "safe"
    assert explore(EXCHANGE[0], *EXCHANGE[2:]) == "race"
    # Thread 1 hangs only if thread 0 arrives before it has waited.
    start = ["setp.eq.u32 %p1, %t, 0;", "@%p1 mbarrier.init.shared.b64 [full], 1;", "bar.sync 0;"]
    wait = "@%p1 ret; again: mbarrier.try_wait.parity.shared.b64 %p2, [full], {}; @!%p2 bra again;"
    assert explore(*start, "@%p1 mbarrier.arrive.shared.b64 _, [full];", wait.format(0)) == "safe"
    assert explore(*start, "@%p1 mbarrier.arrive.shared.b64 _, [full];", wait.format(1)) == "deadlock"


def test_the_search_finds_a_schedule_that_round_robin_misses(check):
    start = ["setp.eq.u32 %p1, %t, 1;", "@%p1 mbarrier.init.shared.b64 [full], 1;", "bar.sync 0;"]
    wait = "@%p1 ret; again: mbarrier.try_wait.parity.shared.b64 %p2, [full], 1; @!%p2 bra again;"
    result = check(*start, "@%p1 bar.warp.sync 2;", "@%p1 mbarrier.arrive.shared.b64 _, [full];", wait, threads=2)
    assert "deadlock" in kinds(result)
    assert result.findings[-1].counterexample.schedule != "threads take turns"
