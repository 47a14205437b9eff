"""The comment at the top of a reduced kernel, which says for what it is proved."""

import hashlib
import re
import textwrap
from collections.abc import Iterator, Sequence
from pathlib import Path

from warpproof.inputs.files import read_text
from warpproof.inputs.suite import Entry
from warpproof.ptx.schema import KernelInput, read_input
from warpproof.relaxation.search import Reduced

_WIDTH = 116


def _identified(file: Path) -> str:
    return f"{file.name} (sha256 {hashlib.sha256(file.read_bytes()).hexdigest()[:16]})"


def _scope(entry: Entry, given: KernelInput) -> str:
    launch = given.launch
    parts = [f"entry {given.entry}"] * bool(given.entry)
    parts += [f"grid {list(launch.grid_dim)}", f"block {list(launch.block_dim)}"]
    if launch.cluster_dim:
        parts.append(f"cluster {list(launch.cluster_dim)}")
    for argument in given.arguments:
        name = argument.field or f"parameter {argument.parameter}" + f"+{argument.offset}" * bool(argument.offset)
        parts.append(f"{name} = {'null' if argument.value is None else argument.value}")
    parts += [f"tensor {each.object} {each.global_shape}" for each in given.tma_descriptors]
    parts += [f"the branch of line {each.line} decided" for each in given.branch_decisions]
    if entry.reference:
        parts.append(f"equal over the reals to {Path(entry.reference).name}")
    return f"- {_identified(entry.resolve(entry.input or ''))}: {', '.join(parts)}"


def _paragraphs(reduced: Reduced, entries: Sequence[Entry], inputs: Sequence[KernelInput]) -> Iterator[str]:
    lines = ", ".join(str(each.line) for each in reduced.operations if each.removed) or "none"
    source = _identified(entries[0].resolve(entries[0].target))
    yield f"Reduced by `warpproof relax` from {source}. Lines of that file whose operation is removed: {lines}."
    yield "Scope: proved ONLY for the launches below. With other sizes or arguments it may race or hang."
    yield from map(_scope, entries, inputs)
    yield from (f"Warning: {warning}." for warning in reduced.warnings)


def with_header(reduced: Reduced, entries: Sequence[Entry]) -> str:
    inputs = [read_input(read_text(entry.resolve(entry.input or "")), entry.input or "") for entry in entries]
    # ptxas reads only ASCII, and no name may end the comment.
    paragraphs = [re.sub(r"[^ -~]|\*/", "?", each) for each in _paragraphs(reduced, entries, inputs)]
    body = re.sub(r"(?m)(?<![ \t])[ \t]++(?=\r?$)", "", reduced.text)
    if any(given.branch_decisions for given in inputs):
        # Such a decision names a line, so no line may move.
        return f"/* {' '.join(paragraphs)} */ {body}"
    end = "\r\n" if "\r\n" in body else "\n"
    wrapped = (line for each in paragraphs for line in textwrap.wrap(each, _WIDTH, subsequent_indent="  "))
    return "".join(f"// {line}{end}" for line in wrapped) + body
