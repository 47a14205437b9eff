"""Describes a replayed fault in the user's names, with a hint for its repair."""

from collections.abc import Sequence
from typing import Any

from warpproof.goals.generate import Site
from warpproof.goals.term import subterms
from warpproof.refute.counterexamples import Refutation
from warpproof.refute.execute import Contents, Fault, Race
from warpproof.refute.tiles import picture_of
from warpproof.report.schema import Counterexample, Finding, Related
from warpproof.spec import expr
from warpproof.spec.kernel import Origin
from warpproof.spec.launcher import Launcher, TensorInput

_OPEN_CONTENTS = ". The fault needs contents that the contract leaves open: if callers rule them out, add"


def _nested(contents: Contents, shape: Sequence[int], strides: Sequence[int], offset: int) -> Any:
    if not shape:
        return contents[offset]
    return [_nested(contents, shape[1:], strides[1:], offset + i * strides[0]) for i in range(shape[0])]


def _tensor(tensor: TensorInput, contents: Contents, inputs: Sequence[int]) -> Any:
    shape, strides = ([expr.evaluate(e, inputs) for e in part] for part in (tensor.shape, tensor.strides))
    if tensor.dtype[0] != "i":
        modulus = 2 ** (8 if tensor.dtype == "bool" else int(tensor.dtype[1:]))
        contents = Contents(contents.default % modulus, {o: value % modulus for o, value in contents.cells.items()})
    return _nested(contents, shape, strides, 0)


def _verb(origin: Origin, writes: bool) -> str:
    return "atomically updates" if "atomic" in origin.operation and writes else "writes" if writes else "reads"


def _site(refutation: Refutation) -> Site:
    return next(site for site in refutation.proof.exact_goals().sites if site.reg == refutation.goal.reg)


def _wrap_hint(refutation: Refutation) -> str | None:
    wrapped = [reg for reg in refutation.witness.candidate.wrapped if reg]
    if not wrapped:
        return None
    origin = refutation.proof.launch.kernel.origins[wrapped[0]]
    value = f"`{origin.name}`" if origin.name else "an integer"
    place = f" at line {origin.location.line}" if origin.location else ""
    return f"{value}{place} wraps around; widen an operand with `.to(tl.int64)` before the arithmetic"


def _bounds_hint(refutation: Refutation, fault: Fault, buffer: str) -> str:
    site = _site(refutation)
    parts = list(subterms([site.offset]))
    if loaded := [part for part in parts if part.op == "mem"]:
        source = refutation.proof.owner.path.buffers[loaded[-1].params[0]].name
        return f"the offset comes from `{source}`; mask the access where that value does not index `{buffer}`"
    if fault.offset < 0:
        return "the offset is negative; add a lower bound to the mask"
    has_lanes = any(part.op == "lane" for part in parts)
    tested = {part for part in subterms(site.hyps[:1]) if part.op in ("input", "sym")}
    if has_lanes and not tested:
        return f"the access has no mask; add one that stops at the end of `{buffer}`"
    if has_lanes:
        return f"the mask lets this lane through; check it, and the strides, against the shape of `{buffer}`"
    return f"the program should not reach this element; check the grid and the size of `{buffer}`"


def _race_hint(refutation: Refutation, race: Race) -> str:
    parts = list(subterms([_site(refutation).offset]))
    used = {part.params[0] for part in parts if part.op == "sym"}
    differing = [axis for axis in range(3) if race.programs[0][axis] != race.programs[1][axis]]
    if not all(race.writes):
        return "nothing orders two programs; write to a separate buffer, or read in a launch of its own"
    if not used.intersection(differing):
        axis = differing[0]
        return f"the address ignores `tl.program_id({axis})`; let one program store, or make every access atomic"
    return "the programs' tiles overlap; tighten the mask to the program's own part, or make every access atomic"


def describe(launcher: Launcher, refutation: Refutation, assumption: str | None) -> Finding:
    """`assumption` would rule the fault out."""
    witness = refutation.witness
    candidate, event, launch = witness.candidate, witness.event, witness.launch
    assert event.buffer is not None
    buffer = witness.path.buffers[event.buffer]
    example = Counterexample(
        dims=dict(zip(launcher.inputs, candidate.inputs, strict=True)),
        tensors={
            launcher.tensors[number].name: _tensor(launcher.tensors[number], contents, candidate.inputs)
            for number, contents in sorted(candidate.contents.items())
            if number < len(launcher.tensors)
        },
        programs=[list(program) for program in (event.programs if isinstance(event, Race) else [event.program])],
        constants=dict(launch.constants),
        kernel=launch.kernel.name,
        buffer=buffer.name,
        index=event.offset,
        size=expr.evaluate(buffer.size, candidate.inputs, candidate.element),
    )
    hint = _wrap_hint(refutation)
    unless = f"{_OPEN_CONTENTS} --assume '{assumption}'" if assumption else ""
    element = f"element {event.offset} of `{buffer.name}`"
    if isinstance(event, Fault):
        origin = launch.kernel.origins[event.reg]
        return Finding(
            kind="bounds",
            message=f"`{launch.kernel.name}` {_verb(origin, event.writes)} outside `{buffer.name}`",
            location=origin.location,
            counterexample=example,
            hint=(hint or _bounds_hint(refutation, event, buffer.name)) + unless,
            label=f"{_verb(origin, event.writes)} {element}, which has {example.size}",
            picture=picture_of(launcher, refutation),
        )
    origins = [launch.kernel.origins[reg] for reg in event.regs]
    first, second = (
        f"program {program} {_verb(origin, writes)} {element}"
        for program, origin, writes in zip(event.programs, origins, event.writes, strict=True)
    )
    equal = "; the stored values are equal in this run" if event.equal else ""
    return Finding(
        kind="race",
        message=f"two programs of `{launch.kernel.name}` race on `{buffer.name}`{equal}",
        location=origins[1].location,
        counterexample=example,
        hint=(hint or _race_hint(refutation, event)) + unless,
        label=second,
        related=[Related(message=first, location=origins[0].location)],
        picture=picture_of(launcher, refutation),
    )
