"""From what the user named to the entries to check."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

from warpproof.errors import InputError
from warpproof.inputs.files import suggestion
from warpproof.inputs.suite import Entry, entry_from_command_line, load_suite


def is_suite(target: str) -> bool:
    return target.endswith(".toml")


def select(entries: Sequence[Entry], only: Sequence[str], where: str) -> list[Entry]:
    """Those named in `only`, or all if it is empty."""
    names = [entry.name for entry in entries]
    for name in only:
        if name not in names:
            raise InputError(f"{where} has no kernel named `{name}`{suggestion(name, names)}")
    return [entry for entry in entries if not only or entry.name in only]


def entries_of(
    target: str,
    *,
    args: Sequence[str] = (),
    assume: Sequence[str] = (),
    max_elements: int | None = None,
    reference: str | None = None,
    contract: str | Path | None = None,
    only: Sequence[str] = (),
    input: str | Path | None = None,
    reference_binding: str | Path | None = None,
    ptx: str | None = None,
    at: str | Sequence[str] | Mapping[str, int] = (),
    contents: str | Path | Mapping[str, Any] | None = None,
) -> list[Entry]:
    if not is_suite(target):
        if only:
            raise InputError(f"--only chooses among the kernels of a suite, and {target} is not a .toml file")
        files = reference, contract, input, reference_binding
        return [entry_from_command_line(target, args, assume, max_elements, *files, ptx, at, contents)]
    given: dict[str, object] = {"arg": args, "assume": assume, "max-elements": max_elements, "reference": reference}
    given |= {"contract": contract, "input": input, "reference-binding": reference_binding}
    given |= {"ptx": ptx, "at": at, "contents": contents}
    for flag, value in given.items():
        if value or value == 0:
            raise InputError(f"--{flag} does not apply to a suite; set it for each [[kernel]] in {target}")
    return select(load_suite(target), only, target)
