"""Repairs of the faulty kernels of the PTX corpus."""

import difflib
import time
from pathlib import Path

import pytest
from test_relax import OPTIONS, assemble, write
from warpproof.inputs.suite import load_suite
from warpproof.repairs.ptx import repair_ptx
from warpproof.run.batch import check_entries

CORPUS = {entry.name: entry for entry in load_suite(Path(__file__).parents[1] / "corpus" / "ptx.toml")}


def repair(entry):
    (refuted,) = check_entries([entry], OPTIONS).results
    assert refuted.status == "refuted"
    return repair_ptx(entry, refuted, OPTIONS, time.monotonic() + 1800)


def difference(patch):
    lines = [line for line in difflib.ndiff(patch.before.split("\n"), patch.after.split("\n")) if line[0] in "+-"]
    return [[line[1:].strip() for line in lines if line[0] == sign] for sign in "-+"]


@pytest.mark.parametrize(
    ("name", "replaced", "added"),
    [
        ("transpose_no_barrier", 0, ["bar.sync 0;"]),
        ("center_lockstep", 0, ["bar.warp.sync -1;"] * 4),
        ("tmascale_no_fence", 0, ["fence.proxy.async;"]),
        ("tmascale_in_flight", 1, ["cp.async.bulk.wait_group.read 1;"]),
        ("allreduce_early_exit", 0, ["barrier.cluster.arrive;", "barrier.cluster.wait;"]),
        ("tcstore_no_wait", 0, ["tcgen05.wait::st.sync.aligned;"]),
        ("swap_relaxed", 1, ["barrier.cluster.arrive.release;"]),
        ("stagger_overcounted", 1, ["128;"]),
        ("ring_wrong_parity", 1, ["%new; }"]),
    ],
)
def test_the_patch_is_small_proved_and_assembles(workspace, name, replaced, added):
    patch = repair(CORPUS[name])
    old, new = difference(patch)
    assert len(old) == replaced and all(line.endswith(end) for line, end in zip(new, added, strict=True))
    assert patch.result.status == "proved" and patch.result.theorems
    assert ("only adds order" in patch.established) == (name not in ("stagger_overcounted", "ring_wrong_parity"))
    Path("fixed.ptx").write_text(patch.after)
    assemble("fixed.ptx", patch.after.partition(".target")[2].split()[0])


@pytest.mark.parametrize("name", ["axpy_inclusive", "bitreverse_six_bits", "center_divergent"])
def test_no_patch_is_offered_for_a_fault_that_order_does_not_mend(workspace, name):
    assert repair(CORPUS[name]) is None


def test_a_loop_that_lacks_both_barriers_gets_both(workspace):
    (entry,) = write(
        "TOP:",
        "st.shared.u32 [%r3], %r8;",
        "ld.shared.u32 %r5, [%r4];",
        "add.u32 %r8, %r8, 1; setp.lt.u32 %p3, %r8, %r9; @%p3 bra TOP;",
    )
    assert difference(repair(entry)) == [[], ["bar.sync 0;"] * 2]


def test_a_ring_that_lacks_its_wait_gets_one_with_a_counter(workspace):
    (entry,) = write(
        "@%p1 mbarrier.init.shared::cta.b64 [bar], 1; @%p1 mbarrier.init.shared::cta.b64 [bar+8], 1; bar.sync 0;",
        "TOP: and.b32 %r5, %r8, 1; mov.u32 %r6, bar; mad.lo.u32 %r6, %r5, 8, %r6; mad.lo.u32 %r7, %r5, 16, %r2;",
        "@%p1 mbarrier.arrive.expect_tx.shared::cta.b64 _, [%r6], 16;",
        "@%p1 cp.async.bulk.shared::cluster.global.mbarrier::complete_tx::bytes [%r7], [%d1], 16, [%r6];",
        "ld.shared.u32 %r5, [%r7];",
        "fence.proxy.async; bar.sync 0; add.u32 %r8, %r8, 1; setp.lt.u32 %p3, %r8, %r9; @%p3 bra TOP;",
        trips=(5,),
    )
    patch = repair(entry)
    assert patch.after.count("try_wait") == 1 and "only adds order" in patch.established
    Path("fixed.ptx").write_text(patch.after)
    assemble("fixed.ptx", "sm_90a")
