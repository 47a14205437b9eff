"""The Python interface."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

from warpproof.errors import InputError
from warpproof.report.schema import Report
from warpproof.run.options import DEFAULT_MEMORY_LIMIT_MIB, DEFAULT_TIMEOUT, Options

VERIFY_TIMEOUT = 600.0


def _path(name: str | Path | None) -> Path | None:
    return None if name is None else Path(name)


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
) -> Report:
    """Does what `warpproof check` does, and returns the report.

    `target` is `FILE.py:FUNCTION`, `MODULE:FUNCTION`, `FILE.ttir`, `FILE.ptx` with its `input`, or `SUITE.toml`. A
    string in `args` is in the argument language, such as `f32[M,N]`; any other value is a constant.

    Raises `InputError` on bad input, except that a bad entry of a suite gets a result with `input_error` set,
    and `ToolchainError` if Lean cannot be set up.
    """
    from warpproof.run.batch import check_entries
    from warpproof.run.targets import entries_of, is_suite

    options = Options(
        timeout, memory_limit_mib, jobs, _path(out), cache, kernel_only, _path(proofs), prover, prover_model, guide
    )
    entries = entries_of(
        str(target),
        args=[f"{name}={value if isinstance(value, str) else repr(value)}" for name, value in (args or {}).items()],
        assume=[assume] if isinstance(assume, str) else assume,
        max_elements=max_elements,
        reference=reference,
        contract=contract,
        input=input,
        reference_binding=reference_binding,
        ptx=ptx,
        at=at or (),
        contents=contents,
        only=[only] if isinstance(only, str) else only,
    )
    report = check_entries(entries, options)
    first = report.results[0]
    if first.input_error and not is_suite(str(target)):
        raise InputError((first.reason or "").removeprefix(f"{first.location}: "), first.location)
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
