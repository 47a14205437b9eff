"""Finds out whether a launch goes round its pipelines, by a replay of its first block with counters added.

A stage is an address in shared memory that an asynchronous copy fills or drains, or an mbarrier that is signalled."""

import time
from collections.abc import Iterator, Sequence
from dataclasses import replace

from warpproof.errors import WarpproofError
from warpproof.ptx.program import Memory, Register
from warpproof.ptx.steps import Step
from warpproof.relaxation.code import Code
from warpproof.relaxation.edits import Edit, edited, with_zeros, words
from warpproof.relaxation.launch import Launch
from warpproof.relaxation.removals import ARRIVALS, CATEGORIES
from warpproof.relaxation.snippets import THREAD
from warpproof.report.wording import counted
from warpproof.schedules import questions
from warpproof.schedules.answers import Object
from warpproof.schedules.concessions import Reading
from warpproof.schedules.subject import listed

_COPIES = ("copy", "bulkLoad", "bulkStore")
_SLOTS = 1 << 15
"""One for each 8 bytes of shared memory. Instructions that have no address get the slots after these."""
_CELL = 8
"""Bytes for each slot. Two name the last user, and two the last in a loop; one says that a thread has used the slot
twice, and one that it did so in loops."""
_COUNTERS = "$counters"


def _slot(step: Step) -> str:
    """Sets `%slot` from the step's address in shared memory."""
    position = step.kind == "bulkStore"
    address = [each for each in step.origin.operands if isinstance(each, Memory)][position]
    base = words(step.origin.site).addresses[position].strip("[]").partition("+")[0]
    is_wide = isinstance(address.base, Register) and address.base.bits == 64
    return (
        f"{'cvt.u32.u64' if is_wide else 'mov.u32'} %slot, {base};"
        f" add.s32 %slot, %slot, {address.offset * isinstance(address.base, Register)};"
        f" shr.u32 %slot, %slot, 3; and.b32 %slot, %slot, {_SLOTS - 1};"
    )


def _counting(step: Step, number: int, in_loop: bool, slots: int) -> Edit:
    guard = words(step.origin.site).guard
    parts = [
        "{ .reg .b32 %thread, %part, %slot; .reg .b64 %cell, %own; .reg .pred %skip;",
        f"setp.eq.u32 %skip, 0, 0; {guard}setp.ne.u32 %skip, 0, 0; @%skip bra $counted;",
        *(f"mov.u32 %part, %ctaid.{axis}; setp.ne.u32 %skip, %part, 0; @%skip bra $counted;" for axis in "xyz"),
        _slot(step) if step.kind in (*_COPIES, *ARRIVALS) else f"mov.u32 %slot, {_SLOTS + number - 1};",
        f"{THREAD} add.u32 %thread, %thread, 1; mov.u64 %cell, {_COUNTERS};",
        f"mad.wide.u32 %cell, %slot, {_CELL}, %cell; mad.wide.u32 %own, %thread, {_CELL * slots}, %cell;",
    ]
    for level in range(1 + in_loop):
        parts += [
            f"st.global.u16 [%cell+{2 * level}], {number}; ld.global.u8 %part, [%own+{level}];",
            f"setp.eq.u32 %skip, %part, 0; @!%skip st.global.u8 [%cell+{4 + level}], 1;",
            f"st.global.u8 [%own+{level}], 1;",
        ]
    return Edit(step.origin.site, (" ".join([*parts, "$counted: }"]),))


def _unrepeated(launch: Launch, model: Reading, text: str, code: Code, watched: Sequence[Step]) -> list[str]:
    slots = _SLOTS + len(watched)
    edits = [_counting(step, number, code.is_in_loop(step), slots) for number, step in enumerate(watched, 1)]
    lowered = launch.lower(with_zeros(edited(text, edits), _COUNTERS, _CELL * slots * 1025))
    counters = Object("global", [each.name for each in lowered.objects].index(_COUNTERS))
    seconds = launch.deadline() - time.monotonic()
    subject = replace(model.subject, lowered=lowered)
    replay = questions.replay(subject.text, [0], seconds=seconds * 0.8, dumped=[(counters, 0, _CELL * slots)])
    memory = bytes(byte or 0 for byte in replay.memory[0])
    cells = [cell for start in range(0, len(memory), _CELL) if any(cell := memory[start : start + _CELL])]

    def user(cell: bytes, level: int) -> Step | None:
        number = int.from_bytes(cell[2 * level : 2 * level + 2], "little")
        return watched[number - 1] if number else None

    def lines(steps: Sequence[Step]) -> str:
        numbers = sorted({step.origin.site.line for step in steps})
        return f"line{'s' * (len(numbers) > 1)} {listed(numbers, 4)}"

    copied = [cell for cell in cells if (step := user(cell, 0)) and step.kind in _COPIES]
    once = [cell for cell in cells if user(cell, 1) and not cell[4]]
    looping_copies = [step for step in watched if step.kind in _COPIES and code.is_in_loop(step)]
    if looping_copies and not any(cell[5] for cell in copied):
        # The loop has not come round to its first stage, so what was filled before it may be stages too.
        once += [cell for cell in copied if not user(cell, 1) and not cell[4]]
    if once and not replay.complete:
        raise TimeoutError
    staged = [step for cell in once if (step := user(cell, 0)) and step.kind in (*_COPIES, *ARRIVALS)]
    plain = [step for cell in once if (step := user(cell, 0)) and step.kind not in (*_COPIES, *ARRIVALS)]
    found = [f"a buffer or an mbarrier of {lines(staged)} is used only once"] if staged else []
    return found + ([f"the loop around {lines(plain)} gets there only once"] if plain else [])


def warnings(
    launches: Sequence[tuple[Launch, Reading]], text: str, code: Code, removed: Sequence[Step]
) -> Iterator[str]:
    """`text` and `code` are the original's."""
    stages = code.of_kind(*_COPIES, *ARRIVALS)
    plain = [step for step in removed if step.kind not in ARRIVALS and CATEGORIES[step.kind] == "barrier"]
    watched = [*stages, *filter(code.is_in_loop, plain)]
    if not any(map(code.is_in_loop, watched)):
        return
    reasons = []
    for launch, model in launches:
        try:
            if not (found := _unrepeated(launch, model, text, code, watched)):
                return
        except (TimeoutError, WarpproofError):
            found = ["the uses could not be counted"]
        reasons.append(f"with {launch.name}, {' and '.join(found)}")
    yield (
        f"no input makes every pipeline stage be reused: {'; '.join(reasons)}. The {counted(len(removed), 'removal')}"
        " may break a longer launch; add an --input that goes round every pipeline at least twice"
    )
