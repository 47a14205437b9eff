"""A kept obligation passes `recheck`, and no longer does once it is altered."""

import re

import pytest
from warpproof.lean.audit import audit_file

ALTERATIONS = {
    "the store loses its mask": (r"(Action\.store false \d+ \d+) \(some \d+\)", r"\1 none"),
    "the mask admits one more lane": (r"Predicate\.slt", "Predicate.sle"),
    "every program starts at zero": (r"Action\.programId 0", "Action.map (Fn.const 32 0) []"),
    "the buffer shrinks": (r"Path\.mk \[\] \[\(Expr\.input 0\)\]", "Path.mk [] [(Expr.lit 1)]"),
    "the path gains a guard": (r"Path\.mk \[\]", "Path.mk [(Cond.le (Expr.input 0) (Expr.lit 9))]"),
    "the certificate cites another hypothesis": (r"Proof\.hyp 0", "Proof.hyp 1"),
    "the certificate multiplies where it added": (r"Proof\.add", "Proof.mul"),
    "the kernel cannot be read": (r"Action\.store", "Action.stow"),
}


@pytest.mark.parametrize("flags", [[], ["--kernel-only"]], ids=["native", "kernel-only"])
def test_every_alteration_fails_recheck(command, workspace, flags):
    assert command("check", "fill.ttir", "--contract", "fill.toml", "--out", "kept", *flags).returncode == 0
    assert command("recheck", "kept").returncode == 0
    (file,) = (workspace / "kept").iterdir()
    honest = file.read_text()
    for alteration, (pattern, replacement) in ALTERATIONS.items():
        altered, count = re.subn(pattern, replacement, honest)
        assert count, alteration
        file.write_text(altered)
        assert command("recheck", "kept").returncode != 0, alteration


def test_the_same_input_gives_the_same_file(command, workspace):
    for folder in ("first", "second"):
        command("check", "fill.ttir", "--contract", "fill.toml", "--out", folder, "--no-cache")
    assert (workspace / "first/Fill.lean").read_text() == (workspace / "second/Fill.lean").read_text()


def test_lean_proves_a_missing_mask_and_a_shared_counter_unsafe(tmp_path):
    file = tmp_path / "Unsafe.lean"
    file.write_text(
        "import Warpproof\nopen Warpproof.Examples\n"
        "theorem Demo.overruns : ¬(launcherOf missingMask).Safe := missingMask_not_safe\n"
        "theorem Demo.races : ¬(launcherOf sharedCounter).Safe := sharedCounter_not_safe\n"
    )
    assert len(audit_file(file, ["Demo.overruns", "Demo.races"], kernel_only=True, timeout=300)) == 2
