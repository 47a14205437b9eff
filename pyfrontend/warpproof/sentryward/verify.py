"""What `warpproof.verify` does."""

import json
import os
import sys
from collections.abc import Mapping
from pathlib import Path

from warpproof.errors import InputError, ToolchainError
from warpproof.inputs.files import read_text
from warpproof.inputs.suite import Entry
from warpproof.ptx.switches import settle
from warpproof.run.batch import check_entries
from warpproof.run.options import Options
from warpproof.sentryward.results import Document, document, refusal


def _switches(input: str, overrides: Mapping[str, bool]) -> dict[str, bool]:
    """Those in force, or none if the file is bad: the check itself says what is wrong with it."""
    try:
        return settle(("", json.loads(read_text(Path(input))).get("assumptions", {})), ("", overrides))
    except (InputError, ValueError, AttributeError):
        return {}


def verify_entry(
    ptx: str | os.PathLike[str],
    input: str | os.PathLike[str],
    reference: str | os.PathLike[str] | None,
    reference_binding: str | os.PathLike[str] | None,
    timeout_seconds: float,
    memory_limit_mib: int | None,
    assumptions: Mapping[str, bool] | None,
) -> Document:
    try:
        entry = Entry(
            name=Path(ptx).stem,
            target=os.fspath(ptx),
            input=os.fspath(input),
            reference=None if reference is None else os.fspath(reference),
            reference_binding=None if reference_binding is None else os.fspath(reference_binding),
            switches=dict(assumptions or {}),
        )
        options = Options(timeout_seconds, sys.maxsize if memory_limit_mib is None else memory_limit_mib)
    except (InputError, TypeError, ValueError) as error:
        return refusal("invalid_arguments", str(error))
    try:
        [result] = check_entries([entry], options).results
    except ToolchainError as error:
        return refusal("lean_unavailable", str(error), "missing_input")
    switches = _switches(entry.input or "", entry.switches)
    answer = document(result, ptx=entry.target, switches=switches, has_reference=reference is not None)
    answer["rss_limit_mib"] = memory_limit_mib
    budgets = {"timeout": ("time", timeout_seconds, "seconds")}
    budgets |= {"memory_budget_exceeded": ("memory", options.memory_limit_mib, "MiB")}
    if budget := budgets.get(answer["result"]):
        answer["resource"] = {
            "origin": "configured_budget",
            **dict(zip(("kind", "limit", "unit"), budget, strict=True)),
        }
    return answer
