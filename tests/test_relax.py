"""`relax`: what it removes, what it must keep although the kernel would still be safe, and what it writes."""

import json
import subprocess
import time
from pathlib import Path

import nvidia
import pytest
from ptx_snippets import FIRST_LINE, launch, module
from warpproof.errors import InputError
from warpproof.relaxation import job
from warpproof.relaxation.code import Code
from warpproof.relaxation.launch import Launch, check_text
from warpproof.relaxation.pairing import with_probes
from warpproof.report.schema import Result
from warpproof.run.options import Options

BUILT = Path(__file__).parents[1] / "corpus" / "ptx" / "built"
OPTIONS = Options(timeout=600, jobs=1)
START = (
    ".shared .align 16 .b8 s[2048]; mov.u32 %r1, %tid.x; setp.eq.u32 %p1, %r1, 0; setp.lt.u32 %p2, %r1, 32;"
    " mov.u32 %r2, s; mad.lo.u32 %r3, %r1, 4, %r2; xor.b32 %r4, %r1, 32; mad.lo.u32 %r4, %r4, 4, %r2;"
    " ld.param.u64 %d1, [x]; ld.param.u32 %r9, [n]; mov.u32 %r8, 0;"
)
"""%r3 is the thread's own word, and %r4 that of its partner in the other warp."""
WAIT = "{{ .reg .pred p; L: mbarrier.try_wait.parity.shared::cta.b64 p, [{}], {}; @!p bra L; }}"


def write(*lines, trips=(2,), shape=None, target="sm_90a", **given):
    """Line `i` of `lines` is line `at(i)` of the file."""
    Path("k.ptx").write_text(module("\n".join([START, *lines, "ret;"]), target=target))
    for n in trips:
        described = launch(
            launch={"grid_dim": [1, 1, 1], "block_dim": [64, 1, 1]} | (shape or {}),
            declarations=[{"parameter": 0, "type": "pointer", "object": "x", "bytes": 4096}],
            arguments=[{"parameter": 1, "type": "u32", "value": n}],
            **given,
        )
        Path(f"n{n}.json").write_text(json.dumps(described))
    return job.launches_of("k.ptx", [f"n{n}.json" for n in trips], [], [], Path("out.ptx"))


def at(index):
    return FIRST_LINE + 1 + index


def outcomes(reduced):
    return {each.line - at(0): each.code or "removed" for each in reduced.operations}


def search(*lines, **options):
    return job.reduce(write(*lines, **options), OPTIONS)


def is_safe_without(entries, index, instead=""):
    lines = Path("k.ptx").read_text().split("\n")
    lines[at(index) - 1] = instead
    return check_text(entries, "\n".join(lines), OPTIONS)[0].status == "proved"


def assemble(file, target):
    ptxas = next(found for folder in nvidia.__path__ for found in Path(folder).glob("cu*/bin/ptxas"))
    subprocess.run([ptxas, "-O0", "-arch", target, file, "-o", "out.cubin"], check=True)


EXCHANGE = [
    "TOP: st.shared.u32 [%r3], %r8;",
    "bar.sync 0;",
    "ld.shared.u32 %r5, [%r4];",
    "bar.sync 0;",
    "add.u32 %r8, %r8, 1; setp.lt.u32 %p3, %r8, %r9; @%p3 bra TOP;",
    "bar.sync 0;",
]


def test_the_command_writes_a_kernel_that_assembles_and_that_check_proves(command):
    write(*EXCHANGE)
    finished = command("relax", "k.ptx", "--input", "n2.json", "-o", "new/out.ptx", "--json", "--timeout", 600)
    report = json.loads(finished.stdout)
    assert (finished.returncode, report["candidates"], report["removed_lines"]) == (0, 3, [at(5)])
    assert [each["fault"]["kind"] for each in report["operations"] if not each["removed"]] == ["race", "race"]
    assert report["warnings"] == []
    text = Path("new/out.ptx").read_text()
    assert text.count("bar.sync") == 2 and "ONLY" in text and "parameter 1 = 2" in text.partition(".version")[0]
    assemble("new/out.ptx", "sm_90a")
    assert command("check", "new/out.ptx", "--input", "n2.json", "--no-cache", "--timeout", 600).returncode == 0
    assert Path(report["results"][0]["theorems"][0]["file"]).parent == Path("new")


def test_a_short_launch_is_warned_of_and_a_second_input_settles_it(command):
    entries = write(*EXCHANGE, trips=(1, 2))
    table = command("relax", "k.ptx", "--input", "n1.json", "-o", "out.ptx", "--timeout", 600).stdout
    assert "removed 2 of 3 operations" in table and "kept: race" in table
    assert "warning: no input makes every pipeline stage be reused" in table
    assert "Warning: no input" in Path("out.ptx").read_text()
    both = job.reduce(entries, OPTIONS)
    assert outcomes(both) == {1: "fault", 3: "fault", 5: "removed"} and not both.warnings
    assert [each.input for each in both.operations] == ["n1.json", "n2.json", None]


@pytest.mark.parametrize(("trips", "warned"), [(5, True), (8, False)])
def test_a_ring_of_four_needs_eight_trips(workspace, trips, warned):
    given = json.loads((BUILT / "ring.json").read_text())
    given["arguments"][0]["value"], given["launch"]["grid_dim"] = trips, [1, 1, 1]
    Path("ring.json").write_text(json.dumps(given))
    reduced = job.reduce(job.launches_of(str(BUILT / "ring.ptx"), ["ring.json"], [], [], Path("o.ptx")), OPTIONS)
    assert any("used only once" in each for each in reduced.warnings) == warned == bool(reduced.warnings)


def test_an_operation_that_no_input_runs_stays(workspace):
    reduced = search("setp.gt.u32 %p3, %r9, 5;", "@%p3 bar.sync 0;", "bar.sync 0;")
    assert outcomes(reduced) == {1: "not_run", 2: "removed"} and f"no input runs line {at(1)}" in reduced.warnings[0]


def test_a_removal_that_only_the_full_check_rejects_is_taken_back(workspace, monkeypatch):
    """As a reference would, of which the checker knows nothing."""

    def fussy(entries, text, *rest):
        return [Result(name="k", status="proved" if "bar.sync 1" in text else "refuted")]

    monkeypatch.setattr(job, "check_text", fussy)
    relaxation = job.relax(write("bar.sync 0;", "bar.sync 1;"), Path("out.ptx"), OPTIONS)
    assert outcomes(relaxation) == {0: "removed", 1: "not_confirmed"}


@pytest.mark.parametrize(
    ("barrier", "writer"),
    [("bar.sync 0;", "%r1, 32"), ("bar.sync %r7, 64;", "%r1, 32"), ("bar.warp.sync 3;", "%r1, 1")],
)
def test_a_barrier_stays_if_a_read_would_see_another_write_without_it(workspace, barrier, writer):
    """Thread 0 reads before the write. Without the writer's first two barriers it would read after it."""
    entries = write(
        f"shr.u32 %r7, %r9, 1; setp.eq.u32 %p3, {writer}; setp.lt.u32 %p4, {writer};"
        + " setp.gt.u32 %p5, %r1, 1; @%p5 ret;" * ("warp" in barrier)
        + " @%p4 bra READER; TOP:",
        barrier,
        "add.u32 %r8, %r8, 1; setp.lt.u32 %p5, %r8, 2; @%p5 bra TOP; @%p3 st.shared.u32 [s], 7;",
        f"{barrier} {barrier} {barrier} ret;",
        f"READER: {barrier} @%p1 ld.shared.u32 %r5, [s]; @%p1 st.global.u32 [%d1], %r5; {barrier} {barrier}"
        f" {barrier} {barrier}",
    )
    reduced = job.reduce(entries, OPTIONS, replays=False)
    assert outcomes(reduced)[1] != "removed"
    if "64" not in barrier:
        assert is_safe_without(entries, 1) and outcomes(reduced)[1] == "changes_pairing"


def test_a_wait_goes_with_its_early_test_and_then_its_arrival_goes(workspace):
    reduced = search(
        "@%p1 mbarrier.init.shared::cta.b64 [bar], 64;",
        "bar.sync 0;",
        "mbarrier.arrive.shared::cta.b64 _, [bar];",
        "mbarrier.try_wait.parity.shared::cta.b64 %p3, [bar], 0; st.shared.u32 [%r3], 0; @%p3 bra DONE;",
        WAIT.format("bar", 0),
        "DONE: st.shared.u32 [%r3], 1;",
    )
    assert outcomes(reduced) == dict.fromkeys((2, 4), "removed") | {1: "fault"} and "try_wait" not in reduced.text
    Path("out.ptx").write_text(reduced.text)
    assemble("out.ptx", "sm_90a")


def test_the_probe_of_an_arrival_fails_if_a_wait_depends_on_it(workspace):
    entries = write(
        "@%p1 mbarrier.init.shared::cta.b64 [bar], 1; setp.eq.u32 %p3, %r1, 32; bar.sync 0; @%p2 bra WRITER;",
        "@!%p3 ret; " + WAIT.format("bar", 0) + " ld.shared.u32 %r5, [s+4];",
        "ret; WRITER: @!%p1 ret; st.shared.u32 [s+4], 1;",
        "mbarrier.arrive.shared::cta.b64 _, [bar];",
    )
    text, trial = Path("k.ptx").read_text(), Launch(entries[0], lambda: time.monotonic() + 600)
    model = trial.read(text)
    code = Code(model.subject.lowered)
    probed = with_probes(text, code, code.of_kind("mbarrierArrive"))
    assert model.complaint is None and trial.read_like(model, probed).complaint.trouble == "deadlock"


def test_a_multicast_commit_that_nothing_waits_for_goes(workspace):
    commit = "@%p3 tcgen05.commit.cta_group::1.mbarrier::arrive::one.shared::cluster.multicast::cluster.b64 [{}], %h1;"
    reduced = search(
        "@%p1 mbarrier.init.shared::cta.b64 [bar], 1; @%p1 mbarrier.init.shared::cta.b64 [bar+8], 1; mov.b16 %h1, 3;",
        "mov.u32 %r5, %cluster_ctarank; setp.eq.and.u32 %p3, %r5, 0, %p1; mov.u32 %r6, bar;",
        "barrier.cluster.arrive; barrier.cluster.wait;",
        commit.format("%r6"),
        commit.format("%r6+8"),
        WAIT.format("bar+8", 0),
        "barrier.cluster.arrive; barrier.cluster.wait;",
        shape={"grid_dim": [2, 1, 1], "cluster_dim": [2, 1, 1]},
        target="sm_100a",
    )
    assert (outcomes(reduced)[3], outcomes(reduced)[4]) == ("removed", "fault")


def test_a_cluster_barrier_goes_as_a_whole(workspace):
    both = "barrier.cluster.arrive; barrier.cluster.wait;"
    reduced = search(
        "barrier.cluster.arrive;",
        "barrier.cluster.wait;",
        "st.shared.u32 [%r3], 1;",
        both,
        "mapa.shared::cluster.u32 %r5, %r3, 0; ld.shared::cluster.u32 %r6, [%r5];",
        both,
        shape={"grid_dim": [2, 1, 1], "cluster_dim": [2, 1, 1]},
    )
    assert outcomes(reduced) == {0: "removed", 1: "removed", 3: "fault", 5: "fault"}


def test_a_named_barrier_with_arrivals_goes_as_a_whole(workspace):
    assert outcomes(search("@%p2 bar.arrive 1, 64;", "@!%p2 bar.sync 1, 64;")) == {0: "removed", 1: "removed"}


@pytest.mark.parametrize(
    ("first", "second", "outcome"),
    [
        ("@%p1 atom.shared.exch.b32 %r5, [s], 0;", "red.shared.add.u32 [s], 1;", "orders_atomics"),
        ("red.global.add.u32 [%d1], 1;", "red.global.max.u32 [%d1], 9;", "orders_atomics"),
        ("red.global.add.u32 [%d1], 1;", "@%p1 ld.relaxed.gpu.global.u32 %r5, [%d1];", "orders_atomics"),
        ("red.global.add.u32 [%d1], 1;", "red.global.max.u32 [%d1+4], 9;", "removed"),
        ("red.global.add.u32 [%d1], 1;", "atom.global.add.s32 %r5, [%d1], 2;", "removed"),
    ],
)
def test_a_barrier_between_atomics_stays_unless_they_commute(workspace, first, second, outcome):
    assert outcomes(search(first, "bar.sync 0;", second)) == {1: outcome}


def test_what_the_model_cannot_see_is_warned_of(workspace):
    addition = "red.global.add.f32 [%d1+8], %f1;"
    reduced = search(addition, "bar.sync 0;", addition, "griddepcontrol.launch_dependents;")
    assert outcomes(reduced) == {1: "removed"}
    assert [f"line {at(3)}" in reduced.warnings[0], "round" in reduced.warnings[1]] == [True, True]


def test_one_removal_does_not_block_two(workspace):
    """The middle barrier, which is tried first, serves both exchanges; each of the others serves one."""
    reduced = search(
        "bra START; MIDDLE:",
        "bar.sync 0;",
        "ld.shared.u32 %r5, [%r4];",
        "bar.sync 0;",
        "ld.shared.u32 %r5, [%r4+256]; ret; START: st.shared.u32 [%r3], %r1;",
        "bar.sync 0;",
        "st.shared.u32 [%r3+256], %r1; bra MIDDLE;",
    )
    assert outcomes(reduced) == {1: "fault", 3: "removed", 5: "removed"}


def test_decided_branches_keep_their_lines(workspace):
    entries = write(
        "ld.global.u32 %r5, [%d1]; setp.eq.u32 %p3, %r5, 0;",
        "@%p3 bra END;",
        "bar.sync\r\n 0; // split",
        "END:",
        branch_decisions=[{"line": at(1), "taken": False}],
    )
    assert job.relax(entries, Path("out.ptx"), OPTIONS).removed_lines == [at(2)]
    assert Path("out.ptx").read_bytes().count(b"\n") == Path("k.ptx").read_bytes().count(b"\n")


def test_a_faulty_kernel_is_reported_and_nothing_is_written(command):
    write("st.shared.u32 [%r3], %r1;", "ld.shared.u32 %r5, [%r4];")
    finished = command("relax", "k.ptx", "--input", "n2.json", "-o", "out.ptx", "--timeout", 600)
    assert finished.returncode == 1 and "error[race]" in finished.stdout and not Path("out.ptx").exists()


def test_mistakes_are_found_before_the_search(workspace):
    entries = write("bar.sync 0;")
    Path("Out.lean").write_text("-- mine")
    mistakes = {"k.ptx": "would replace", "n2.json": "would replace", ".": "folder", "out.ptx": "not written by"}
    for output, message in (mistakes | {"k.ptx/out.ptx": "not a writable folder"}).items():
        with pytest.raises(InputError, match=message):
            job.relax(entries, Path(output), OPTIONS)
    with pytest.raises(InputError, match="once for each --input"):
        job.launches_of("k.ptx", ["a", "b", "c"], ["r.py", "s.py"], [], Path("out.ptx"))
