"""What a result says, in words that every form of the report shares. Names are between backticks."""

import os
import re
from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from warpproof.errors import Location
from warpproof.report.excerpt import excerpt
from warpproof.report.schema import Counterexample, Result

_CLAIMS = {
    "bounds": "in bounds",
    "race": "free of races",
    "synchronization": "well synchronised",
    "lifetime": "within every lifetime",
    "equivalence": "equal to its reference",
}
_MAX_LISTED = 5
_MAX_CONTENTS = 200


class Note(NamedTuple):
    topic: str
    text: str


def some(names: Sequence[str]) -> str:
    """The first few, and how many more there are."""
    rest = len(names) - _MAX_LISTED
    return listed([*names[:_MAX_LISTED], *[f"{rest} more"] * (rest > 0)])


def printable(text: str) -> str:
    """Without the characters that a terminal would obey, or that XML cannot hold."""
    return re.sub(r"[\x00-\x08\x0b-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]", "\ufffd", text)


def shortened(text: str) -> str:
    """With paths under the working directory made relative."""
    return re.sub(rf"(?<![\w./-]){re.escape(os.getcwd() + os.sep)}", "", printable(text))


def listed(words: Iterable[str]) -> str:
    *first, last = words
    return f"{', '.join(first)} and {last}" if first else last


def counted(number: int, noun: str) -> str:
    return f"{number} {noun}{'' if number == 1 else 's'}"


def assignments(values: Mapping[str, object]) -> str:
    return f"({', '.join(f'{name}={value}' for name, value in values.items())})"


def counterexample_tuple(example: Counterexample) -> str:
    """Such as `(seq_len=2051, BLOCK_M=64)`."""
    constants = {name: value for name, value in example.constants.items() if name not in example.dims}
    return assignments({**example.dims, **constants})


def _launch_witness(example: Counterexample) -> list[Note]:
    notes = []
    # The outermost position is in the kernel's own source.
    for source, line in {step.source[-1]: step.line for step in example.steps[:_MAX_LISTED] if step.source}.items():
        shown = excerpt(source)
        notes.append(Note("source", f"line {line} is {source}" + (f": {shown.text.strip()}" if shown else "")))
    if others := ["/".join(map(str, occurrence)) for occurrence in example.lines[1:]]:
        notes.append(Note("also at", f"line{'s' * (len(others) > 1 or '/' in others[0])} {some(others)}"))
    if example.schedule is None:
        return notes
    for name, cells in example.tensors.items():
        values = (f"{cell['value']:#0{2 + 2 * cell['bytes']}x} at byte {cell['offset']}" for cell in cells)
        notes.append(Note("contents", f"`{name}` holds {listed(values)}"))
    return [*notes, Note("schedule", example.schedule)]


def witness(example: Counterexample) -> list[Note]:
    notes = [Note("counterexample", counterexample_tuple(example))] if example.dims or example.constants else []
    notes += _launch_witness(example)
    if example.schedule is not None:
        return notes
    for name, contents in example.tensors.items():
        text = str(contents)
        shown = text if len(text) <= _MAX_CONTENTS else f"{text[:_MAX_CONTENTS]}... (--json has the rest)"
        notes.append(Note("contents", f"{name} = {shown}"))
    if example.programs:
        ids = listed(str(tuple(program)) for program in example.programs)
        topic = "program" if len(example.programs) == 1 else "programs"
        notes.append(Note(topic, f"{ids} of `{example.kernel}`" if example.kernel else ids))
    if example.index is not None:
        size = "" if example.size is None else f", which has {counted(example.size, 'element')}"
        notes.append(
            Note("index", f"{example.index} of {f'`{example.buffer}`' if example.buffer else 'a buffer'}{size}")
        )
    return notes


def _shapes(result: Result) -> str:
    return f"for all {listed(result.inputs)}" if result.inputs else "for the given shapes"


def _compiled_claim(result: Result, claims: Sequence[str]) -> str:
    launch = result.compiled[0]
    shape = f"at {assignments(launch.dims)}" if launch.dims else "at the given shapes"
    if not result.all_shapes:
        return f"{listed(claims)} as PTX for {launch.target} {shape} only"
    general = [claim for claim in claims if claim not in (_CLAIMS["synchronization"], _CLAIMS["lifetime"])]
    parts = [f"{listed(general)} {_shapes(result)}"] if general else []
    if all(each.status == "proved" for each in result.compiled):
        parts.append(f"safe as PTX for {launch.target} {shape}")
    return ", and ".join(parts)


def _claim(result: Result) -> str | None:
    claims = [_CLAIMS.get(name, f"safe as to {name}") for name, status in result.checks.items() if status == "proved"]
    if not claims:
        return None
    if result.compiled:
        return _compiled_claim(result, claims)
    if "synchronization" in result.checks:
        return f"{listed(claims)} at this launch, for all contents and schedules"
    return f"{listed(claims)} {_shapes(result)}"


def verdict(result: Result) -> str:
    if result.status == "proved":
        return f"`{result.name}` is {_claim(result) or 'safe'}"
    if result.status == "refuted":
        return f"`{result.name}` has {counted(len(result.findings), 'fault')}"
    return f"`{result.name}` was neither proved nor refuted"


def _theorems(result: Result) -> list[Note]:
    if not result.theorems:
        return []
    notes = []
    if result.status != "proved" and (claim := _claim(result)):
        notes.append(Note("proved", claim))
    if result.scope:
        notes.append(Note("scope", "; ".join(result.scope)))
    names = [theorem.name for theorem in result.theorems]
    notes.append(Note("theorem" if len(names) == 1 else "theorems", some(names)))
    notes += [Note("file", file) for file in dict.fromkeys(theorem.file for theorem in result.theorems)]
    is_native = any("._native." in axiom for theorem in result.theorems for axiom in theorem.axioms)
    notes.append(Note("checked by", "Lean's kernel and its compiler" if is_native else "Lean's kernel alone"))
    return notes + [Note("assumes", assumption) for assumption in result.assumptions]


def _kernels(result: Result) -> list[Note]:
    if len({kernel.status for kernel in result.kernels}) == 1:
        names = listed(f"`{kernel.name}`" for kernel in result.kernels)
        return [Note("kernel" if len(result.kernels) == 1 else "kernels", names)]
    return [
        Note("kernel", f"`{kernel.name}` is {kernel.status}" + (f": {kernel.reason}" if kernel.reason else ""))
        for kernel in result.kernels
    ]


def _goals(result: Result) -> list[Note]:
    goals, notes = result.obligations, []
    if goals.total and (result.compiled or "synchronization" not in result.checks):
        methods = ", ".join(f"{number} by {method}" for method, number in goals.by.items())
        notes.append(Note("goals", f"{goals.proved} of {goals.total} proved" + (f" ({methods})" if methods else "")))
    notes += [Note("open goal", goal) for goal in result.open_goals[:_MAX_LISTED]]
    if len(result.open_goals) > _MAX_LISTED:
        notes.append(Note("note", f"--json lists all {len(result.open_goals)} open goals"))
    if result.goal_files:
        notes.append(Note("help", f"to prove one yourself, see {result.goal_files[0]}"))
    return notes


def _caveats(result: Result) -> list[Note]:
    notes = [Note("unchecked", sentence) for sentence in result.unchecked]
    if wraps := result.wraps_at:
        place = f" at {wraps.location}" if wraps.location else ""
        sizes = f"{assignments(wraps.dims)}, a tensor of {wraps.elements:,} elements"
        notes.append(Note("warning", f"beyond the scope, an integer wraps{place} with {sizes}"))
    return notes + [Note("warning", warning) for warning in result.warnings]


def reason_place(result: Result) -> Location | None:
    start = re.match(r"(.+?):(\d+): ", result.reason or "")
    return result.location or (Location(start[1], int(start[2])) if start and os.path.isfile(start[1]) else None)


def notes_of(result: Result) -> list[Note]:
    notes = [Note("reason", result.reason.removeprefix(f"{reason_place(result)}: "))] if result.reason else []
    if result.expect != "proved":
        notes.append(Note("expected", result.expect))
    if result.status == "refuted" and (still_open := [c for c, s in result.checks.items() if s == "inconclusive"]):
        notes.append(Note("undecided", listed(still_open)))
    notes += [*_kernels(result), *_theorems(result), *_goals(result)]
    notes += [Note("ptx", f"{launch.ptx} ({launch.status})") for launch in result.compiled]
    return notes + _caveats(result)
