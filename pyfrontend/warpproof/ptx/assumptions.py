"""What narrows the theorem about one launch, in the words of the report."""

from collections.abc import Iterable, Iterator

from warpproof.ptx.allocations import Allocation
from warpproof.ptx.binding import Binding, Buffer
from warpproof.ptx.facts import Facts
from warpproof.ptx.instructions.reader import Context
from warpproof.ptx.layout import BUFFER_ALIGNMENT, Layout
from warpproof.ptx.lowered import Assumption
from warpproof.ptx.specials import THREAD_REGISTERS
from warpproof.ptx.steps import Step


def _listed(words: Iterable[object]) -> str:
    items = list(dict.fromkeys(map(str, words)))
    if len(items) > 12:
        items[11:] = [f"{len(items) - 11} more"]
    return " and ".join(filter(None, [", ".join(items[:-1]), items[-1]]))


def _names(names: Iterable[str]) -> str:
    return _listed(f"`{name}`" for name in names)


def _lines(steps: list[Step]) -> str:
    lines = sorted({step.origin.site.line for step in steps})
    return f"line{'s' * (len(lines) > 1)} {_listed(lines)}"


def about_memory(binding: Binding, layout: Layout, objects: list[Allocation], facts: Facts) -> Iterator[Assumption]:
    buffers = binding.buffers.values()
    if unsized := [buffer.name for buffer in buffers if buffer.size is None]:
        text = f"Accesses past the end of {_names(unsized)} are unchecked: input.json gives no `bytes`."
        yield Assumption("unchecked_sizes", text)
    text = "Buffers and variables lie at fixed addresses, far apart; objects of different names do not overlap."
    if any(buffer.alignment is None for buffer in buffers):
        text += f" A buffer without an `alignment` is aligned to {BUFFER_ALIGNMENT} bytes."
    yield Assumption("placement", text)
    if layout.dynamic:
        start, page = layout.dynamic.address % layout.dynamic.alignment, layout.dynamic.alignment
        where = f"{start} bytes past" if start else "at"
        yield Assumption("placement", f"Dynamic shared memory starts {where} a multiple of {page}.")
    if binding.inferred:
        places = _listed(f"{index}+{offset}" if offset else index for index, offset in binding.inferred)
        text = f"These undeclared parameters are pointers, each to the start of a buffer of its own: {places}."
        yield Assumption("inferred_pointers", text)
    # The host cannot name the compiler's own constants.
    named = [each.object.name for each in objects if each.zeroed]
    if initialised := [name for name in named if "$" not in name and not name.startswith("__unnamed_")]:
        yield Assumption("initial_values", f"Nothing has written to {_names(initialised)} before the launch.")
    if tables := [buffer.name for buffer in buffers if buffer.contents or buffer.table or buffer.runs]:
        yield Assumption("tables", f"The contents of {_names(tables)} are those that input.json gives.")
    for (holder, type, offset), (least, most) in facts.ranges.items():
        if isinstance(holder, Buffer):
            subject = f"Every {type} in" if offset is None else f"The {type} at byte {offset} of"
            subject += f" `{holder.name}`"
        else:
            subject = f"Parameter {holder}"
        yield Assumption("address_invariants", f"{subject} is between {least} and {most}.")


def _narrow_waits(steps: list[Step]) -> list[Step]:
    """If an arrival may go to another block, the waits whose scope is only their own block."""
    remote = [step for step in steps if step.kind == "mbarrierArrive" and step.fields[1].args[0].head != "Space.shared"]
    waits = [step for step in steps if remote and step.kind == "mbarrierWait"]
    return [step for step in waits if "cluster" not in step.origin.opcode.split(".")]


def about_code(steps: list[Step], peeks: list[Step], context: Context) -> Iterator[Assumption]:
    if context.shape.cluster != (1, 1, 1) and (waits := _narrow_waits(steps)):
        text = f"A wait of scope `.cta` acquires from other blocks too ({_lines(waits)})."
        yield Assumption("mbarrier_scopes", text)
    if elects := [step for step in steps if step.kind == "elect"]:
        text = f"elect.sync picks the lowest lane that takes part ({_lines(elects)})."
        yield Assumption("representative_election", text)
    if cancels := [step for step in steps if step.kind == "tryCancel"]:
        yield Assumption("clc_always_fails", f"No cluster's launch is ever cancelled ({_lines(cancels)}).")
    if peeks:
        text = f"An early test of an mbarrier succeeds only on the phase that the wait after it sees ({_lines(peeks)})."
        yield Assumption("early_tests", text)
    if prints := [step for step in steps if step.origin.opcode == "#vprintf"]:
        yield Assumption("printf", f"What printf reads is unchecked ({_lines(prints)}).")
    if overlaps := [step for step in steps if step.origin.opcode.startswith("griddepcontrol")]:
        yield Assumption("other_grids", f"No other grid touches this one's memory while it runs ({_lines(overlaps)}).")
    if any(step.kind == "mapReplace" for step in steps):
        text = "A tensor map that the kernel builds needs its acquiring proxy fence; the releasing one is unchecked."
        yield Assumption("built_maps", text)
    if THREAD_REGISTERS["%warpid"] in context.specials:
        yield Assumption("warpid", "%warpid is the warp's position in its block.")
