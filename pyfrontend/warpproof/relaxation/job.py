"""All of `relax`: prove the original, search, prove what is left, and write it."""

import os
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

import msgspec

from warpproof.errors import InputError
from warpproof.inputs.suite import Entry, entry_from_command_line
from warpproof.lean.storage import write_atomically
from warpproof.obligation.names import obligation_file
from warpproof.relaxation.header import with_header
from warpproof.relaxation.launch import Launch, Watcher, check_text, read_source, renewing, supervised
from warpproof.relaxation.outcome import Relaxation
from warpproof.relaxation.search import NOT_RUN, Reduced, Search
from warpproof.report.schema import Result
from warpproof.run.batch import check_entries
from warpproof.run.kept import is_generated
from warpproof.run.options import Options
from warpproof.run.workers import Link


def launches_of(
    ptx: str, inputs: Sequence[str], references: Sequence[str], bindings: Sequence[str], output: Path
) -> list[Entry]:
    """One for each input, named after the output."""

    def for_each(flag: str, given: Sequence[str]) -> Sequence[str | None]:
        if len(given) not in (0, 1, len(inputs)):
            raise InputError(f"give {flag} once, or once for each --input; there are {len(given)} for {len(inputs)}")
        return given if len(given) == len(inputs) else [given[0] if given else None] * len(inputs)

    if bindings and not references:
        raise InputError("--reference-binding needs --reference")
    entries = []
    described = zip(inputs, for_each("--reference", references), for_each("--reference-binding", bindings), strict=True)
    for number, (input, reference, binding) in enumerate(described, 1):
        entry = entry_from_command_line(ptx, reference=reference, input=input, reference_binding=binding)
        entries.append(msgspec.structs.replace(entry, name=output.stem + f"_input{number}" * (len(inputs) > 1)))
    return entries


def _check_output(entries: Sequence[Entry], output: Path, theorems: Path) -> None:
    """Before the search, whose result would be lost."""
    if output.is_dir():
        raise InputError(f"-o {output}: that is a folder; name the file to write")
    for entry in entries:
        for name in filter(None, (entry.target, entry.input, entry.reference, entry.reference_binding)):
            if output.exists() and entry.resolve(name).exists() and output.samefile(entry.resolve(name)):
                raise InputError(f"-o {output} would replace {name}; name a new file")
        if (lean := obligation_file(entry, theorems)).exists() and not is_generated(lean):
            raise InputError(f"{lean} was not written by warpproof and would be replaced; choose another --out")
    for file in (output, obligation_file(entries[0], theorems)):
        folder = next(each for each in file.absolute().parents if each.exists())
        if not folder.is_dir() or not os.access(folder, os.W_OK):
            raise InputError(f"cannot write {file}: {folder} is not a writable folder")


def _unproved(results: list[Result]) -> Relaxation | None:
    statuses = {result.status for result in results}
    if statuses == {"proved"}:
        return None
    return Relaxation(status="refuted" if "refuted" in statuses else "inconclusive", results=results)


def reduce(
    entries: Sequence[Entry],
    options: Options,
    watch: Watcher = lambda _: None,
    *,
    wary: bool = False,
    replays: bool = True,
) -> Reduced:
    """The search alone. If it is `wary`, each removal must pass `check` as well as the checker."""
    text = read_source(entries[0].resolve(entries[0].target))

    def work(link: Link) -> Reduced:
        def confirm(shorter: str) -> bool:
            renewing(link, 2 * len(entries) * options.timeout)()
            return not _unproved(check_text(entries, shorter, replace(options, out=None, cache=False)))

        launches = [Launch(entry, renewing(link, options.timeout)) for entry in entries]
        return Search(text, launches, link.enter, confirm if wary else lambda shorter: True).run(replays)

    return supervised(entries[0].target, work, options, watch)


def relax(
    entries: Sequence[Entry], output: Path, options: Options, watch: Watcher = lambda _: None, *, replays: bool = True
) -> Relaxation:
    """Writes `output` only if it is proved for every entry. Its theorems go to `options.out`, or else beside it."""
    theorems = options.out or output.parent
    _check_output(entries, output, theorems)
    inputs = [entry.input or "" for entry in entries]
    original = check_entries(entries, replace(options, out=None), on_activity=watch).results
    if failure := _unproved(original):
        return msgspec.structs.replace(failure, inputs=inputs)
    # The checker says nothing of a reference, so the first search may go too far.
    for wary in (False, True):
        reduced = reduce(entries, options, watch, wary=wary, replays=replays)
        text = with_header(reduced, entries)
        results = check_text(entries, text, replace(options, out=theorems), watch)
        if not (failure := _unproved(results)) or any(result.input_error for result in results):
            break
    if failure:
        return msgspec.structs.replace(failure, inputs=inputs, operations=reduced.operations)
    try:
        write_atomically(output, text.encode())
    except OSError as error:
        raise InputError(f"cannot write {output}: {(error.strerror or '').lower()}") from None
    return Relaxation(
        status="proved",
        candidates=sum(operation.code != NOT_RUN for operation in reduced.operations),
        removed_lines=[operation.line for operation in reduced.operations if operation.removed],
        operations=reduced.operations,
        output=str(output),
        inputs=inputs,
        warnings=reduced.warnings,
        results=results,
    )
