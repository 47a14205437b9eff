"""Decides whether a Lean file counts as a proof: Lean accepts it, and it rests on the allowed axioms alone."""

import re
import tempfile
import time
from collections.abc import Sequence
from pathlib import Path

from warpproof.lean.source import Rejected, check_source, code_of
from warpproof.lean.toolchain import toolchain
from warpproof.report.schema import Theorem

__all__ = ["HEADERS", "PTX_HEADER", "Rejected", "audit_file", "recheck_file"]

HEADERS = {True: "-- warpproof obligation v1 (kernel-only)", False: "-- warpproof obligation v1 (native)"}
"""The first line of an obligation, by whether it is kernel-only."""
PTX_HEADER = "-- warpproof obligation v1 (PTX, native)"

_STANDARD_AXIOMS = {"propext", "Classical.choice", "Quot.sound"}
_NATIVE_AXIOM = re.compile(r".+\._native\.(native_decide|bv_decide)\.ax[_\d]+")
_PRINT_AXIOMS = re.compile(r"^#print axioms (\S+) *$", re.MULTILINE)
_AXIOM_REPORT = re.compile(r"'(.+)' (?:does not depend on any axioms|depends on axioms: \[([^]]*)\])\s*")
_LAUNCHER_CLAIMS = {"in_bounds": "InBounds", "race_free": "RaceFree", "safe": "Safe", "covered": "Covered"}
_PTX_CLAIMS = {
    "safe": "_root_.Warpproof.Ptx.SafeText {0}.launch",
    "equivalent": "_root_.Warpproof.Ptx.ComputesText {0}.launch {0}.purpose",
}
_PATH_CLAIMS = {"in_bounds": "StaysInBounds", "race_free": "StaysRaceFree"}


def audit_file(file: Path, theorems: Sequence[str], *, kernel_only: bool, timeout: float) -> list[Theorem]:
    """Raises `Rejected`, or `TimeoutError`. A theorem with one of the fixed names must have its fixed statement."""
    # Reading a large file takes seconds, and they count.
    deadline = time.monotonic() + timeout
    source = _read(file)
    check_source(source)
    # The questions are our own, and only an answer on a question's line counts: the file cannot forge one.
    lines = [*_PRINT_AXIOMS.sub("", source).split("\n"), ""]
    asked_on: dict[str, int] = {}
    for name in theorems:
        if statement := _statement(name, source):
            lines.append(f"example : {statement} := _root_.{name}")
        lines.append(f"#print axioms _root_.{name}")
        asked_on[name] = len(lines)
    with tempfile.TemporaryDirectory(prefix="warpproof-") as folder:
        copy = Path(folder, file.name)
        copy.write_text("\n".join(lines) + "\n", encoding="utf-8")
        messages = toolchain().run(copy, deadline - time.monotonic())

    for message in messages:
        if message.severity == "error":
            place = f"line {message.line}"
            if message.line > source.count("\n") + 1:
                place = f"`{lines[min(message.line, len(lines)) - 1]}`"
            raise Rejected(f"Lean rejects {place}: {message.text[:1000]}")
    audited = []
    for name, line in asked_on.items():
        axioms = _reported_axioms(name, [message.text for message in messages if message.line == line])
        for axiom in axioms:
            if axiom not in _STANDARD_AXIOMS and (kernel_only or not _NATIVE_AXIOM.fullmatch(axiom)):
                raise Rejected(f"{name} rests on the axiom {axiom}")
        audited.append(Theorem(name=name, file=str(file), axioms=axioms))
    return audited


def recheck_file(file: Path, *, kernel_only: bool, timeout: float) -> list[Theorem]:
    """Audits the theorems that a kept obligation lists, at the trust level of its first line or a stricter one."""
    source = _read(file)
    header = source.partition("\n")[0]
    if header not in (*HEADERS.values(), PTX_HEADER):
        raise Rejected(f"the first line is neither `{HEADERS[True]}`, `{HEADERS[False]}` nor `{PTX_HEADER}`")
    names = list(dict.fromkeys(_PRINT_AXIOMS.findall(code_of(source))))
    if not names:
        raise Rejected("no `#print axioms` line names a theorem")
    for name in names:
        if _statement(name, source) is None:
            raise Rejected(f"{name} is not the name of a theorem that warpproof states")
    return audit_file(file, names, kernel_only=kernel_only or header == HEADERS[True], timeout=timeout)


def _read(file: Path) -> str:
    try:
        return file.read_text(encoding="utf-8")
    except (OSError, UnicodeDecodeError) as error:
        raise Rejected(f"cannot be read: {error}") from error


def _statement(name: str, source: str) -> str | None:
    namespace, _, claim = name.rpartition(".")
    if not re.fullmatch(r"[\w.]+", namespace):
        return None
    if source.startswith(PTX_HEADER):
        return _PTX_CLAIMS[claim].format(f"_root_.{namespace}") if claim in _PTX_CLAIMS else None
    if claim in _LAUNCHER_CLAIMS:
        return f"_root_.Warpproof.Ttir.Launcher.{_LAUNCHER_CLAIMS[claim]} _root_.{namespace}.launcher"
    if claim == "equivalent":
        return f"_root_.Warpproof.Ttir.Launcher.Equivalent _root_.{namespace}.launcher _root_.{namespace}.reference"
    path, _, claim = claim.partition("_")
    if re.fullmatch(r"path\d+", path) and claim in _PATH_CLAIMS:
        arguments = f"_root_.{namespace}.{path} _root_.{namespace}.contract"
        return f"_root_.Warpproof.Ttir.Path.{_PATH_CLAIMS[claim]} {arguments}"
    return None


def _reported_axioms(name: str, answers: Sequence[str]) -> list[str]:
    report = _AXIOM_REPORT.fullmatch(answers[0]) if len(answers) == 1 else None
    if report is None or report[1] != name:
        raise Rejected(f"Lean did not report the axioms of {name}")
    return (report[2] or "").replace(",", " ").split()
