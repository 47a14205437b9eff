"""The Lean file about one launch."""

from collections.abc import Sequence
from pathlib import Path

from warpproof.lean.audit import PTX_HEADER, audit_file
from warpproof.lean.storage import write_atomically
from warpproof.report.schema import Theorem


def obligation(module: str, launches: Sequence[str]) -> tuple[str, list[str]]:
    """The text of the file, and the names of its theorems: one for each launch."""
    spaces = [module, *(f"{module}.Elected{lane}" for lane in range(1, len(launches)))]
    blocks = [f"{PTX_HEADER}\nimport Warpproof.Ptx"]
    for space, launch in zip(spaces, launches, strict=True):
        quoted = launch.replace("\\", "\\\\").replace('"', '\\"')
        blocks += [
            f'def {space}.launch : String := "{quoted}"',
            f"theorem {space}.safe : Warpproof.Ptx.SafeText {space}.launch :=\n"
            "  Warpproof.Ptx.safe_of_check (by native_decide)",
        ]
    names = [f"{space}.safe" for space in spaces]
    return "\n\n".join([*blocks, "\n".join(f"#print axioms {name}" for name in names)]) + "\n", names


def prove(file: Path, launches: Sequence[str], timeout: float) -> list[Theorem]:
    """Leaves the file only if it is a proof. Raises `Rejected` or `TimeoutError`."""
    text, names = obligation(file.stem, launches)
    write_atomically(file, text.encode())
    try:
        return audit_file(file, names, kernel_only=False, timeout=timeout)
    except BaseException:
        file.unlink(missing_ok=True)
        raise
