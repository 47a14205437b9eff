"""The audit accepts honest proofs, and can fail."""

from types import SimpleNamespace

import pytest
from warpproof.lean.audit import HEADERS, Rejected, audit_file, recheck_file
from warpproof.lean.source import check_source

NATIVE = "theorem Demo.fact : 12345 * 6789 = 83810205 := by native_decide"


@pytest.fixture
def audit(tmp_path):
    def run(source, theorem="Demo.fact", kernel_only=False):
        file = tmp_path / "Demo.lean"
        file.write_text(source + "\n")
        return audit_file(file, [theorem], kernel_only=kernel_only, timeout=300)[0]

    return run


def test_a_proof_passes_with_its_axioms(audit):
    theorem = audit("theorem Demo.fact (p : Prop) : p ∨ ¬p := Classical.em p", kernel_only=True)
    assert set(theorem.axioms) == {"propext", "Classical.choice", "Quot.sound"}


@pytest.mark.parametrize(
    ("source", "message"),
    [
        ("theorem Demo.fact : 1 = 2 := sorry", "sorry"),
        ("theorem Demo.fact : 1 = 2 := by stop rfl", "Lean rejects"),
        ("theorem Demo.fact : 1 = 2 := by decide", "Lean rejects line 1"),
        ("axiom wish : 1 = 2\ntheorem Demo.fact : 1 = 2 := wish", "axiom"),
        ("theorem Demo.fact : True := Lean.trustCompiler", "rests on the axiom Lean.trustCompiler"),
        ("theorem Demo.other : True := trivial", "Demo.fact"),
    ],
)
def test_a_hole_fails(audit, source, message):
    with pytest.raises(Rejected, match=message):
        audit(source)


def test_an_axiom_fails_even_if_the_scan_of_the_source_misses_it(audit, monkeypatch):
    monkeypatch.setattr("warpproof.lean.audit.check_source", lambda source: check_source(""))
    with pytest.raises(Rejected, match="rests on the axiom wish"):
        audit("axiom wish : 1 = 2\ntheorem Demo.fact : 1 = 2 := wish")


def test_the_scan_of_the_source_uses_up_the_time_limit(tmp_path, monkeypatch):
    clock = [0.0]
    monkeypatch.setattr("warpproof.lean.audit.time", SimpleNamespace(monotonic=lambda: clock[-1]))
    monkeypatch.setattr("warpproof.lean.audit.check_source", lambda source: clock.append(301.0))
    (tmp_path / "Demo.lean").write_text("theorem Demo.fact : True := trivial\n")
    with pytest.raises(TimeoutError):
        audit_file(tmp_path / "Demo.lean", ["Demo.fact"], kernel_only=True, timeout=300)


def test_native_evaluation_fails_only_under_kernel_only(audit):
    assert any("._native.native_decide." in axiom for axiom in audit(NATIVE).axioms)
    with pytest.raises(Rejected, match="rests on the axiom .*native_decide"):
        audit(NATIVE, kernel_only=True)


def test_a_changed_statement_fails(audit):
    source = """import Warpproof.Spec.Ttir.Safety
open Warpproof.Ttir
def Demo.launcher : Launcher := ⟨[], [], [[]]⟩
theorem Demo.in_bounds : STATEMENT := PROOF"""
    proof = "⟨fun _ _ _ _ => ⟨[], .head _, rfl⟩, fun _ absent => nomatch absent⟩"
    honest = source.replace("STATEMENT", "Demo.launcher.InBounds").replace("PROOF", proof)
    assert audit(honest, "Demo.in_bounds").name == "Demo.in_bounds"
    with pytest.raises(Rejected, match="Launcher.InBounds"):
        audit(source.replace("STATEMENT", "True").replace("PROOF", "trivial"), "Demo.in_bounds")


@pytest.mark.parametrize(
    ("source", "message"),
    [
        ("theorem Demo.in_bounds : True := trivial\n#print axioms Demo.in_bounds", "first line"),
        (f"{HEADERS[True]}\ntheorem Demo.in_bounds : True := trivial", "no `#print axioms`"),
        (f"{HEADERS[True]}\n/-\n#print axioms Demo.in_bounds\n-/", "no `#print axioms`"),
        (f"{HEADERS[True]}\ntheorem Demo.fact : True := trivial\n#print axioms Demo.fact", "not the name"),
    ],
)
def test_recheck_needs_a_file_that_claims_something(tmp_path, source, message):
    (tmp_path / "Demo.lean").write_text(source + "\n")
    with pytest.raises(Rejected, match=message):
        recheck_file(tmp_path / "Demo.lean", kernel_only=False, timeout=300)
