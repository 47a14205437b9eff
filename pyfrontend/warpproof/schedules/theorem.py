"""The Lean file about one launch."""

from collections.abc import Sequence
from pathlib import Path

from warpproof.lean.audit import PTX_HEADER, audit_file
from warpproof.lean.storage import write_atomically
from warpproof.report.schema import Theorem


def _definition(name: str, text: str) -> str:
    quoted = text.replace("\\", "\\\\").replace('"', '\\"')
    return f'def {name} : String := "{quoted}"'


def obligation(module: str, launches: Sequence[str], purpose: str | None = None) -> tuple[str, list[str]]:
    """The text of the file, and the names of its theorems: one for each launch, or two with a `Purpose`."""
    spaces = [module, *(f"{module}.Elected{lane}" for lane in range(1, len(launches)))]
    blocks, names = [f"{PTX_HEADER}\nimport Warpproof.Ptx"], []
    for space, launch in zip(spaces, launches, strict=True):
        names.append(f"{space}.safe")
        blocks += [
            _definition(f"{space}.launch", launch),
            f"theorem {space}.safe : Warpproof.Ptx.SafeText {space}.launch :=\n"
            "  Warpproof.Ptx.safe_of_check (by native_decide)",
        ]
        if purpose:
            names.append(f"{space}.equivalent")
            blocks += [
                _definition(f"{space}.purpose", purpose),
                f"theorem {space}.equivalent : Warpproof.Ptx.ComputesText {space}.launch {space}.purpose :=\n"
                f"  Warpproof.Ptx.computes_of_check {space}.safe (by native_decide)",
            ]
    return "\n\n".join([*blocks, "\n".join(f"#print axioms {name}" for name in names)]) + "\n", names


def prove(file: Path, launches: Sequence[str], timeout: float, purpose: str | None = None) -> list[Theorem]:
    """Writes the file only if it is a proof. Raises `Rejected` or `TimeoutError`."""
    text, names = obligation(file.stem, launches, purpose)
    draft = file.with_name(f"{file.stem}_Draft.lean")
    write_atomically(draft, text.encode())
    try:
        theorems = audit_file(draft, names, kernel_only=False, timeout=timeout)
        draft.replace(file)
    finally:
        draft.unlink(missing_ok=True)
    for theorem in theorems:
        theorem.file = str(file)
    return theorems
