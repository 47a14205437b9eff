"""The Python interface."""

from collections.abc import Mapping, Sequence
from dataclasses import fields
from pathlib import Path
from typing import TYPE_CHECKING, Any

from warpproof.errors import InputError
from warpproof.repairs.schema import RepairReport
from warpproof.report.schema import Report, Result
from warpproof.run.options import DEFAULT_MEMORY_LIMIT_MIB, DEFAULT_TIMEOUT, Options

if TYPE_CHECKING:
    from warpproof.inputs.suite import Entry

VERIFY_TIMEOUT = 600.0


def _path(name: str | Path | None) -> Path | None:
    return None if name is None else Path(name)


def _entries(
    target: str | Path,
    *,
    args: Mapping[str, object] | None = None,
    assume: str | Sequence[str] = (),
    at: str | Mapping[str, int] | None = None,
    only: str | Sequence[str] = (),
    **description: Any,
) -> list["Entry"]:
    from warpproof.run.targets import entries_of

    return entries_of(
        str(target),
        args=[f"{name}={value if isinstance(value, str) else repr(value)}" for name, value in (args or {}).items()],
        assume=[assume] if isinstance(assume, str) else assume,
        at=at or (),
        only=[only] if isinstance(only, str) else only,
        **description,
    )


def _raise_on_bad_input(target: str | Path, first: Result) -> None:
    from warpproof.run.targets import is_suite

    if first.input_error and not is_suite(str(target)):
        raise InputError((first.reason or "").removeprefix(f"{first.location}: "), first.location)


def check(
    target: str | Path,
    *,
    args: Mapping[str, object] | None = None,
    assume: str | Sequence[str] = (),
    max_elements: int | None = None,
    reference: str | None = None,
    contract: str | Path | None = None,
    input: str | Path | None = None,
    reference_binding: str | Path | None = None,
    ptx: str | None = None,
    at: str | Mapping[str, int] | None = None,
    contents: str | Path | Mapping[str, Any] | None = None,
    only: str | Sequence[str] = (),
    timeout: float = DEFAULT_TIMEOUT,
    memory_limit_mib: int = DEFAULT_MEMORY_LIMIT_MIB,
    jobs: int | None = None,
    out: str | Path | None = None,
    cache: bool = True,
    kernel_only: bool = False,
    proofs: str | Path | None = None,
    prover: str | None = None,
    prover_model: str | None = None,
    guide: str | None = None,
    html: str | Path | None = None,
    sarif: str | Path | None = None,
    junit: str | Path | None = None,
    ray: str | None = None,
) -> Report:
    """Does what `warpproof check` does, and returns the report.

    `target` is `FILE.py:FUNCTION`, `MODULE:FUNCTION`, `FILE.ttir`, `FILE.ptx` with its `input`, or `SUITE.toml`. A
    string in `args` is in the argument language, such as `f32[M,N]`; any other value is a constant.

    Raises `InputError` on bad input, except that a bad entry of a suite gets a result with `input_error` set,
    and `ToolchainError` if Lean cannot be set up.
    """
    from warpproof.report.files import ReportFiles
    from warpproof.run.batch import check_entries

    options = Options(
        timeout, memory_limit_mib, jobs, _path(out), cache, kernel_only, _path(proofs), prover, prover_model, guide
    )
    entries = _entries(
        target,
        args=args,
        assume=assume,
        max_elements=max_elements,
        reference=reference,
        contract=contract,
        input=input,
        reference_binding=reference_binding,
        ptx=ptx,
        at=at,
        contents=contents,
        only=only,
    )
    report_files = ReportFiles(_path(html), _path(sarif), _path(junit))
    if ray is None:
        report = check_entries(entries, options)
    else:
        from warpproof.cluster.driver import check_on_cluster

        report = check_on_cluster(ray, entries, options)
    report_files.write(report, str(target))
    _raise_on_bad_input(target, report.results[0])
    return report


def repair(
    target: str | Path,
    *,
    output: str | Path | None = None,
    write: bool = False,
    synthesizer: str | None = None,
    synthesizer_model: str | None = None,
    attempts: int | None = None,
    **keywords: Any,
) -> RepairReport:
    """Does what `warpproof repair` does. The code that a synthesizer returns is run on this machine.

    `keywords` are those of `check`, apart from `html`, `sarif`, `junit` and `ray`.
    """
    from warpproof.repairs.batch import Destination, repair_entries
    from warpproof.repairs.synthesizer import synthesizer_from

    keywords |= {name: _path(keywords.get(name)) for name in ("out", "proofs")}
    options = Options(**{field.name: keywords.pop(field.name) for field in fields(Options) if field.name in keywords})
    entries = _entries(target, **keywords)
    destination = Destination(entries, _path(output), write)
    report = repair_entries(entries, options, synthesizer_from(synthesizer, synthesizer_model, attempts))
    _raise_on_bad_input(target, report.results[0].before)
    destination.save(report)
    return report


def verify(
    ptx: str | Path,
    *,
    input: str | Path,
    reference: str | Path | None = None,
    reference_binding: str | Path | None = None,
    timeout_seconds: float = VERIFY_TIMEOUT,
    memory_limit_mib: int | None = None,
    assumptions: Mapping[str, bool] | None = None,
) -> dict[str, Any]:
    """Checks one PTX launch and answers as `sentryward.verify` does: errors are in the result, and none is raised."""
    from warpproof.sentryward.verify import verify_entry

    return verify_entry(ptx, input, reference, reference_binding, timeout_seconds, memory_limit_mib, assumptions)
