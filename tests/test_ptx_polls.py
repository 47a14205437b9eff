"""Which tests of an mbarrier count as blocking waits and peeks. The theorem trusts the answer."""

import re

import pytest
from ptx_snippets import FIRST_LINE, code, lower
from warpproof.ptx.errors import BadInput
from warpproof.schedules.questions import complaint


def expand(body):
    """`TEST p, a, b` tests the barrier at `a` for parity `b`."""
    return re.sub(r"TEST (\S+), (\S+), ([^;]+);", r"mbarrier.try_wait.parity.shared.b64 \1, [\2], \3;", body)


def patience(body):
    return re.findall(r"Patience\.(\w+)", lower(expand(body)).text())


USE = "st.shared.u32 [%r8], %r3;"
WAIT = "{ .reg .pred q; W: TEST q, %r1, %r2; @!q bra W; }"

BLOCKING = {
    "plain": "L: TEST %p1, %r1, %r2; @!%p1 bra L;",
    "with a label for success": "L: TEST %p1, %r1, %r2; @%p1 bra D; bra L; D:",
    "through selp": "L: TEST %p1, %r1, 0; selp.u32 %r3, 1, 0, %p1; setp.eq.s32 %p2, %r3, 0; @%p2 bra L;" + USE,
    "through a narrow flag": "L: TEST %p1, %r1, 0; selp.u32 %r3, 1, 0, %p1; cvt.u16.u32 %h1, %r3;"
    "and.b16 %h1, %h1, 255; setp.ne.s16 %p2, %h1, 0; not.pred %p3, %p2; @%p3 bra L;",
    "sleeping": "L: TEST %p1, %r1, %r2; @%p1 bra D; nanosleep.u32 20; bra L; D:",
    "address computed again": "L: mov.u32 %r4, bar; add.s32 %r3, %r4, 8; TEST %p1, %r3, 0; @!%p1 bra L;" + USE,
    "backing off": "mov.u32 %r4, 0; L: TEST %p1, %r1, %r2; @%p1 bra D; add.s32 %r4, %r4, 1; setp.lt.s32 %p2, %r4, 16;"
    "@%p2 bra L; mov.u64 %d1, %globaltimer; cvt.u32.u64 %r5, %d1; nanosleep.u32 %r5; bra L; D:",
    "entered in the middle": "bra L; S: nanosleep.u32 20; L: TEST %p1, %r1, %r2; @!%p1 bra S;",
}

POLLING = {
    "no loop": "TEST %p1, %r1, %r2; @%p1 " + USE,
    "ignored": "TEST %p1, %r1, %r2;",
    "loops on success": "L: TEST %p1, %r1, %r2; @%p1 bra L;",
    "counts its failures": "L: add.s32 %r3, %r3, 1; TEST %p1, %r1, %r2; @!%p1 bra L;" + USE,
    "remembers a failure": "mov.u32 %r3, 0; L: TEST %p1, %r1, %r2; @%p1 bra D; mov.u32 %r3, 1; bra L; D:" + USE,
    "remembers under a guard": "L: TEST %p1, %r1, %r2; @!%p1 mov.u32 %r3, 1; @!%p1 bra L;" + USE,
    "remembers the third failure": "L: TEST %p1, %r1, %r2; @%p1 bra D; mov.u32 %r3, %r4; mov.u32 %r4, %r5;"
    "mov.u32 %r5, 1; bra L; D:" + USE,
    "remembers for the next round": "O:" + USE + "L: TEST %p1, %r1, %r2; @%p1 bra O; mov.u32 %r3, 1; bra L;",
    "keeps the clock": "L: mov.u32 %r3, %clock; TEST %p1, %r1, %r2; @!%p1 bra L;" + USE,
    "gives up": "L: TEST %p1, %r1, %r2; @%p1 bra D; add.s32 %r4, %r4, 1; setp.lt.s32 %p2, %r4, 9; @%p2 bra L; D:",
    "traps": "L: TEST %p1, %r1, %r2; @%p1 bra D; @%p2 trap; bra L; D:",
    "stores": "L: TEST %p1, %r1, %r2; @%p1 bra D;" + USE + "bra L; D:",
    "loads": "L: ld.shared.u32 %r4, [%r8]; TEST %p1, %r1, %r2; @!%p1 bra L;",
    "flips the parity": "L: TEST %p1, %r1, %r2; xor.b32 %r2, %r2, 1; @!%p1 bra L;",
    "moves on to another barrier": "L: TEST %p1, %r1, %r2; add.s32 %r1, %r1, 8; @!%p1 bra L;",
    "changes barrier on the second failure": "mov.u32 %r4, %r1; L: TEST %p1, %r1, %r2; mov.u32 %r1, %r4;"
    "mov.u32 %r4, 0; @!%p1 bra L;",
    "may spin without testing": "L: TEST %p1, %r1, %r2; @%p1 bra D; S: @%p2 bra S; bra L; D:",
    "needs another condition": "L: TEST %p1, %r1, %r2; or.pred %p3, %p1, %p2; @!%p3 bra L;",
    "overwrites the answer": "L: TEST %p1, %r1, %r2; mov.pred %p1, %p2; @!%p1 bra L;",
    "is switched off by failing": "L: @%p2 TEST %p1, %r1, %r2; mov.pred %p2, 0; @!%p1 bra L;",
}


@pytest.mark.parametrize("body", BLOCKING.values(), ids=BLOCKING)
def test_blocking(body):
    assert patience(body) == ["block"]


@pytest.mark.parametrize("body", POLLING.values(), ids=POLLING)
def test_polling(body):
    assert patience(body) == ["poll"]


def test_peeled_and_unrolled_loops():
    assert patience(f"TEST %p1, %r1, %r2; @%p1 bra D; {WAIT} D:") == ["block"] * 2
    assert patience("L: TEST %p1, %r1, %r2; @%p1 bra D; TEST %p2, %r1, %r2; @!%p2 bra L; D:") == ["block"] * 2


def test_a_loop_over_two_barriers_is_no_wait():
    assert patience("L: TEST %p1, %r1, %r2; @%p1 bra D; TEST %p2, %r4, %r2; @!%p2 bra L; D:") == ["poll"] * 2


def test_success_must_not_show_which_test_it_was():
    body = f"mov.u32 %r3, 0; TEST %p1, %r1, %r2; @%p1 bra D; {WAIT} mov.u32 %r3, 1; D: {USE}"
    assert patience(body) == ["poll", "block"]


def test_a_relaxed_test_does_not_stand_for_one_that_acquires():
    body = f"mbarrier.try_wait.parity.relaxed.cta.shared.b64 %p1, [%r1], %r2; {USE} @%p1 bra D; {WAIT} D:"
    assert patience(body) == ["poll", "block"]


PEEK = "TEST %p1, %r1, %r2; selp.u32 %r5, 1, 0, %p1;"
SKIP = f"setp.ne.s32 %p2, %r5, 0; @%p2 bra D; {WAIT} D:"


def test_peek_round_a_loop():
    lowered = lower(expand(f"{PEEK} O: {USE} {SKIP} {USE} xor.b32 %r2, %r2, 1; {PEEK} @%p5 bra O;"))
    assert re.findall(r"Patience\.(\w+)", lowered.text()) == ["peek", "block", "peek"]
    assert "early_tests" in [assumption.key for assumption in lowered.assumptions]
    assert sum("unsupported" in line for line in code(lowered)) == 2
    assert len(lowered.sites) == len(code(lowered))


@pytest.mark.parametrize(
    "body",
    [
        f"{PEEK} st.shared.u32 [%r8], %r5; {SKIP}",
        f"{PEEK} {USE} setp.ne.s32 %p2, %r5, 0; @%p2 bra D; {WAIT} {USE} D:",
        f"{PEEK} {USE} setp.ne.s32 %p2, %r5, 0; @%p2 bra D; {USE} {WAIT} D:",
        f"{PEEK} {USE} {SKIP} @%p2 exit;",
        f"{PEEK} {USE} @%p1 mov.u32 %r3, 1; {SKIP} {USE}",
        f"{PEEK} add.s32 %r2, %r2, %r5; {USE} {SKIP}",
    ],
)
def test_an_answer_that_decides_more_is_no_peek(body):
    assert patience(body) == ["poll", "block"]


RELAXED_WAIT = "L: mbarrier.try_wait.parity.relaxed.cluster.shared.b64 %p1, [%r1], 0; @!%p1 bra L;"
RELAXED_ARRIVAL = "barrier.cluster.arrive.relaxed;"


@pytest.mark.parametrize(
    ("body", "ordered"),
    [
        (f"fence.acq_rel.cluster; mov.u32 %r1, 0; {RELAXED_ARRIVAL}", True),
        (f"membar.gl; {RELAXED_ARRIVAL}", True),
        (f"fence.acq_rel.cta; {RELAXED_ARRIVAL}", False),
        (f"fence.acquire.cluster; {RELAXED_ARRIVAL}", False),
        (f"fence.mbarrier_init.release.cluster; {RELAXED_ARRIVAL}", False),
        (f"@%p1 fence.acq_rel.cluster; {RELAXED_ARRIVAL}", False),
        (f"fence.acq_rel.cluster; {USE} {RELAXED_ARRIVAL}", False),
        (f"@%p1 bra A; fence.acq_rel.cluster; A: {RELAXED_ARRIVAL}", False),
        (f"{RELAXED_WAIT} fence.acq_rel.cluster;", True),
        (f"{RELAXED_WAIT} fence.release.cluster;", False),
        (f"{RELAXED_WAIT} {USE} fence.acq_rel.cluster;", False),
        (f"{RELAXED_WAIT} @%p2 bra A; fence.acq_rel.cluster; A:", False),
    ],
)
def test_fences_next_to_relaxed_signals(body, ordered):
    text = "\n".join(code(lower(body)))
    assert bool(re.search(r"clusterArrive true|mbarrierWait .* true .*block", text)) == ordered


def test_lines_that_may_order_through_memory():
    flag = "\nld.volatile.global.u32 %r1, [%d1];\nld.global.u32 %r1, [%d1];"
    assert lower(flag).ordering_lines == ()
    assert lower(flag + "membar.gl;").ordering_lines == (FIRST_LINE + 1,)
    assert lower("atom.acquire.gpu.global.exch.b32 %r1, [%d1], 1;").ordering_lines == (FIRST_LINE,)


def test_a_shuffle_from_a_lane_that_data_chooses():
    shuffle = "and.b32 %r2, %r1, 31; shfl.sync.idx.b32 %r3, %r4, %r2, 31, -1;"
    assert " any " in code(lower("ld.global.u32 %r1, [%d1];" + shuffle))[-1]
    assert " index " in code(lower("mov.u32 %r1, %tid.x;" + shuffle))[-1]


BRANCH = "setp.eq.s32 %p1, %r1, 0;\n@%p1 bra D;\ntrap; D: ret;"


def decide(source, *decisions):
    given = {"branch_decisions": [{"line": FIRST_LINE + 1} | decision for decision in decisions]}
    return lower(source + BRANCH, given=given)


@pytest.mark.parametrize("source", ["ld.global.u32 %r1, [%d1];", "ld.param.u32 %r1, [n];"])
def test_branch_decisions(source):
    assert code(decide(source, {"taken": False}))[2] == "nothing"
    lowered = decide(source, {"taken": True, "note": "why"})
    assert code(lowered)[2] == "branch 4"
    assert lowered.assumptions[-1].text == f"The branch at line {FIRST_LINE + 1} is always taken."
    assert {code(decide(source, {"taken": "random", "seed": seed}))[2] for seed in range(9)} == {"nothing", "branch 4"}


def test_a_decision_must_agree_with_a_known_predicate():
    refusal, branch = code(decide("mov.u32 %r1, %tid.x;", {"taken": True}))[2:4]
    assert refusal.startswith("@!r9 unsupported")
    assert branch == "branch 5"


@pytest.mark.parametrize(
    ("decisions", "error"),
    [
        ([{"taken": True, "line": FIRST_LINE}], "invalid_branch_target"),
        ([{"taken": True}, {"taken": False}], "duplicate_branch_decision"),
        ([{"taken": "random"}], "invalid_value"),
        ([{"taken": True, "seed": 1}], "invalid_value"),
    ],
)
def test_bad_branch_decisions(decisions, error):
    with pytest.raises(BadInput) as raised:
        decide("", *decisions)
    assert raised.value.code == error


@pytest.mark.parametrize(("scope", "listed"), [("", True), (".acquire.cluster", False)])
def test_an_unchecked_scope_is_listed(scope, listed):
    wait = f"mbarrier.try_wait.parity{scope}.shared.b64 %p1, [%r1], 0;"
    lowered = lower(f"mbarrier.arrive.shared::cluster.b64 _, [%r1]; {wait}", tuning=".reqnctapercluster 2")
    assert ("mbarrier_scopes" in [assumption.key for assumption in lowered.assumptions]) == listed


DATA = "ld.global.u32 %r1, [%d1]; setp.eq.s32 %p1, %r1, 0;"
BOTH = {"representative_branches": True, "bounded_computation_loops": True}


def narrowed(body, switches=BOTH, **given):
    """As if the checker had given up at the barrier."""
    lowered = lower(expand(body), given={"assumptions": switches} | given)
    return lowered.narrow(next(index for index, site in enumerate(lowered.sites) if "bar.sync" in site.text))


def test_representative_branches():
    nested = f"{DATA} @%p1 bra D;\n@%p2 bra D;\n@!%p1 exit;\nbar.sync 0; D: ret;"
    assert narrowed(nested, {}) is narrowed(nested, {"bounded_computation_loops": True}) is None
    once = narrowed(nested)
    assert code(once)[2:5] == ["@r10 branch 6", "@r11 branch 6", "nothing"]
    twice = once.narrow(5)
    assert code(twice)[2:5] == ["nothing", "@r11 branch 6", "nothing"]
    assert [each.key for each in twice.assumptions][-2:] == ["representative_branches"] * 2
    assert twice.narrow(5) is None
    assert code(narrowed(f"{DATA} @%p1 bar.sync 0;"))[2] == "barrierSync 0 none true"
    assert narrowed(f"{DATA} @%p1 bra D; {USE} D: bar.sync 0;") is None


@pytest.mark.parametrize(
    ("loop", "stays", "branch"),
    [
        (f"L: bar.sync 0; {DATA} @%p1 bra L;", 2, "@!r12 branch 1"),
        (f"L: bar.sync 0; {DATA} @%p1 bra D; bra L; D:", 2, "@r12 branch 9"),
        (f"L: {DATA} @%p1 bra D; bar.sync 0; bra L; D:", 3, "@r12 branch 9"),
    ],
)
def test_bounded_loops(loop, stays, branch):
    lowered = narrowed(loop, data_branch_loop_iterations=3)
    assert f"stays in its loop {stays} times" in lowered.assumptions[-1].text
    assert {f"compute 12 (compare eq u64) r11 {stays} 0", branch} <= set(code(lowered))
    assert narrowed(loop, {"representative_branches": True}) is None


def test_a_polling_loop_is_never_bounded():
    assert narrowed(f"L: bar.sync 0; {DATA.replace('ld.', 'ld.volatile.')} @%p1 bra L;") is None
    assert narrowed("L: bar.sync 0; TEST %p1, %r1, 0; @!%p1 bra L;") is None


FLIP = "xor.b32 %r2, %r2, 1;"


@pytest.mark.parametrize(
    ("skip", "refill", "accepted"),
    [
        (SKIP, FLIP + PEEK, True),
        (SKIP, FLIP + "mov.u32 %r5, 0;", True),
        (SKIP, PEEK + FLIP, False),
        (SKIP.replace("setp.ne", "setp.eq"), FLIP + PEEK, False),
    ],
    ids=["same wait", "no peek", "other parity", "skips on failure"],
)
def test_the_checker_matches_peeks_with_waits(skip, refill, accepted):
    body = f"""mov.u32 %r1, bar; mbarrier.init.shared.b64 [%r1], 1; mov.u32 %r2, 0; mov.u32 %r7, 0; {PEEK}
        O: mbarrier.arrive.shared.b64 _, [%r1]; {skip} {refill}
        add.s32 %r7, %r7, 1; setp.lt.s32 %p5, %r7, 4; @%p5 bra O;"""
    found = complaint(lower(expand(body), given={"launch": {"block_dim": [1, 1, 1]}}).text())
    assert found is None if accepted else "not followed by the same wait" in repr(found)


def test_the_checker_accepts_a_loop_once_it_is_bounded():
    lowered = lower(f"ld.param.u64 %d1, [x]; L: bar.sync 0; {DATA} @%p1 bra L;", given={"assumptions": BOTH})
    assert complaint(lowered.narrow(complaint(lowered.text()).site).text()) is None
