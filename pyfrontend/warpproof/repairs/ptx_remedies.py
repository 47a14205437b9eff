"""Changes that might answer the checker's complaint about a PTX launch. None deletes or moves an instruction."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from warpproof.ptx.steps import Step
from warpproof.relaxation.code import Code
from warpproof.relaxation.edits import Edit, words
from warpproof.relaxation.removals import NAMED_BARRIERS, barrier_id
from warpproof.repairs import ptx_rings
from warpproof.repairs.ptx_places import Place, around, between, exits
from warpproof.schedules.subject import WARP

Statements = tuple[str, ...]

_WAITS: dict[str, list[Statements]] = {
    "copy": [("cp.async.wait_group 0;",), ("cp.async.wait_all;",)],
    "bulkStore": [
        (*commit, f"cp.async.bulk.wait_group{extent} 0;")
        for commit in ((), ("cp.async.bulk.commit_group;",))
        for extent in (".read", "")
    ],
    "groupMultiply": [
        (*commit, "wgmma.wait_group.sync.aligned 0;") for commit in ((), ("wgmma.commit_group.sync.aligned;",))
    ],
    "tensorLoad": [("tcgen05.wait::ld.sync.aligned;",)],
    "tensorStore": [("tcgen05.wait::st.sync.aligned;",)],
}
_GROUPS = {
    "copy": ("copyWait", "cp.async.commit_group;"),
    "bulkStore": ("bulkWait", "cp.async.bulk.commit_group;"),
    "groupMultiply": ("groupWait", "wgmma.commit_group.sync.aligned;"),
}
_SIGNALLED = ("bulkLoad", "storeAsync", "tryCancel", "tensorMultiply", "tensorCopy")
_CLUSTER_BARRIER = ("barrier.cluster.arrive;", "barrier.cluster.wait;")
_WARPGROUP = 128


class Remedy(NamedTuple):
    edits: tuple[Edit, ...]
    only_orders: bool = True
    """It makes threads wait longer or see more. Otherwise it changes which phase a wait is for."""


class Conflict(NamedTuple):
    """Two steps that need an order. Each is given by its indices; there are none for a block's start or exit."""

    first: Sequence[int]
    second: Sequence[int]
    distance: str
    """The smallest of `warp`, `block`, `cluster` and `grid` that holds both threads."""
    needs_fence: bool = False


def rewritten(step: Step, opcode: str | None = None, operands: Sequence[str] | None = None) -> Edit:
    said = words(step.origin.site)
    changed = said._replace(opcode=opcode or said.opcode, operands=tuple(operands or said.operands))
    return Edit(step.origin.site, instead=str(changed))


def _singly_and_together(edits: Sequence[Edit]) -> Iterator[Remedy]:
    yield from (Remedy((edit,)) for edit in edits)
    if len(edits) > 1:
        yield Remedy(tuple(edits))


def stricter_waits(code: Code, kind: str) -> Iterator[Remedy]:
    """Of the groups to which an operation of this kind belongs. Each leaves as much in flight as it can."""
    waits = code.of_kind(_GROUPS[kind][0]) if kind in _GROUPS else []
    for less in range(1, 1 + max((step.fields[0] for step in waits), default=0)):
        reducible = [step for step in waits if step.fields[0] >= less]
        yield from _singly_and_together([rewritten(step, None, [str(step.fields[0] - less)]) for step in reducible])
    reading = [step for step in waits if ".read" in step.origin.opcode]
    yield from _singly_and_together([rewritten(step, step.origin.opcode.replace(".read", "")) for step in reading])


def _stronger_signals(code: Code, distance: str) -> Iterator[Remedy]:
    edits = []
    for step in code.of_kind("mbarrierArrive", "mbarrierWait", "clusterArrive"):
        opcode = step.origin.opcode.replace(".relaxed", ".acquire" if step.kind == "mbarrierWait" else ".release")
        if distance == "cluster" and step.kind == "mbarrierArrive" and "cluster" not in opcode.split("."):
            plain = re.sub(r"\.(release|cta)\b", "", opcode)
            opcode = re.sub(r"(?=(\.shared[\w:]*)?\.b64)", ".release.cluster", plain, count=1)
        if opcode != step.origin.opcode:
            edits.append(rewritten(step, opcode))
    return _singly_and_together(edits)


def _wider_atomics(code: Code, conflict: Conflict) -> Iterator[Remedy]:
    steps = {code.steps[indices[0]] for indices in (conflict.first, conflict.second) if indices}
    if all(step.kind == "atomic" for step in steps):
        widened = [(step, re.sub(r"\.(cta|cluster)\b", ".gpu", step.origin.opcode)) for step in steps]
        if edits := [rewritten(step, opcode) for step, opcode in widened if opcode != step.origin.opcode]:
            yield Remedy(tuple(edits))


def _delayed_arrivals(code: Code, operation: Sequence[int]) -> Iterator[Remedy]:
    """An arrival that stands for the end of an operation must be made by that operation."""
    source = code.steps[operation[0]]
    if source.kind == "copy":
        opcode = "cp.async.mbarrier.arrive.noinc.shared::cta.b64"
    elif group := re.search(r"cta_group::\d", source.origin.opcode):
        opcode = f"tcgen05.commit.{group[0]}.mbarrier::arrive::one.shared::cluster.b64"
    else:
        return
    for step in code.next(operation, lambda each: each.kind == "mbarrierArrive"):
        said = words(step.origin.site)
        if len(said.operands) == 2 and ".shared" in said.opcode and not code.is_result_used(step):
            yield Remedy((rewritten(step, opcode, said.addresses),))


def _barriers(code: Code, distance: str) -> list[Statements]:
    """The cheapest first."""
    if distance in ("cluster", "grid"):
        return [_CLUSTER_BARRIER] * (distance == "cluster")
    x, y, z = code.lowered.shape.block
    named = code.of_kind(*NAMED_BARRIERS)
    spare = max(set(range(16)) - {barrier_id(code, step) for step in named}, default=0)
    found: list[Statements] = [("bar.warp.sync -1;",), ("bar.sync 0;",)] if distance == "warp" else [("bar.sync 0;",)]
    if x * y * z > _WARPGROUP + WARP - 1 and code.of_kind("mbarrierWait"):
        # The warps may have roles, of which only one gets here.
        found += [(f"bar.sync {spare}, {count};",) for count in range(_WARPGROUP, x * y * z, _WARPGROUP)[:2]]
    return found


def _with_tensor_fences(barrier: Statements) -> Statements:
    """The ISA asks for them, although the model does not."""
    return "tcgen05.fence::before_thread_sync;", *barrier, "tcgen05.fence::after_thread_sync;"


def _insertions(code: Code, conflict: Conflict, first: Sequence[int]) -> list[Statements]:
    """What may order the step `first` before the other, the least first."""
    kind = code.steps[first[0]].kind
    barriers = _barriers(code, conflict.distance)
    if any(code.steps[index].kind.startswith("tensor") for index in (*conflict.first, *conflict.second)):
        barriers = [_with_tensor_fences(barrier) for barrier in barriers]
    in_loop = any(code.is_in_loop(code.steps[index]) for index in (*conflict.first, *conflict.second))
    waits = list(ptx_rings.waits(code, in_loop))
    if kind in _SIGNALLED:
        return [*barriers, *waits]
    leads = _WAITS.get(kind, [("fence.proxy.async;",)] * conflict.needs_fence)
    return [*leads, *barriers, *((*lead, *barrier) for lead in leads for barrier in barriers), *waits]


def _inserted(code: Code, places: Sequence[Place], statements: Statements) -> Remedy:
    if not places or not any(ptx_rings.TURN in statement for statement in statements):
        return Remedy(tuple(place.edit(code, statements) for place in places))
    turn = f"{ptx_rings.TURN}{code.steps[places[0].at].origin.site.line}"
    counting = [statement.replace(ptx_rings.TURN, turn) for statement in statements]
    start = Place(0).edit(code, (f".reg .b32 {turn};", f"mov.u32 {turn}, 0;"))
    return Remedy((*(place.edit(code, counting) for place in places), start))


def _at_the_edges(code: Code, conflict: Conflict) -> Iterator[Remedy]:
    """For an access that may come before a block's start, or after its exit."""
    user = conflict.first or conflict.second
    for statements in _insertions(code, conflict, user):
        yield _inserted(code, exits(code, user), statements)
        yield _inserted(code, exits(code, [0]), statements)
    if conflict.distance == "cluster":
        yield from (_inserted(code, [place], _CLUSTER_BARRIER) for place in between(code, [0], user)[:4])


def for_conflict(code: Code, conflict: Conflict) -> Iterator[Remedy]:
    sides = [side for side in (conflict.first, conflict.second) if side]
    yield from _wider_atomics(code, conflict)
    if conflict.distance == "grid" or not sides:
        return
    for side in sides:
        kind = code.steps[side[0]].kind
        yield from stricter_waits(code, kind)
        yield from _delayed_arrivals(code, side)
        if kind in _GROUPS:
            yield _inserted(code, [Place(side[0], True)], (_GROUPS[kind][1],))
    yield from _stronger_signals(code, conflict.distance)
    if len(sides) == 1:
        yield from _at_the_edges(code, conflict)
        return
    ways = [(first, between(code, first, second)) for first, second in (sides, sides[::-1])]
    joined = [places[0] for _, places in ways if places]
    ways += [] if joined else [(first, around(code, first, second)) for first, second in (sides, sides[::-1])]
    options = [
        (rank + size, _inserted(code, [place], statements))
        for first, places in ways
        for size, statements in enumerate(_insertions(code, conflict, first))
        for rank, place in enumerate(places)
    ]
    yield from (remedy for _, remedy in sorted(options, key=lambda option: option[0]))
    if len(joined) == 2:
        yield from (_inserted(code, joined, barrier) for barrier in _barriers(code, conflict.distance))


def for_fault(code: Code, site: Sequence[int], message: str) -> Iterator[Remedy]:
    """The messages are those of `Spec/Ptx/Instructions/`."""
    step, here = code.steps[site[0]], [Place(site[0])]
    if "no wgmma.fence" in message:
        yield _inserted(code, here, ("wgmma.fence.sync.aligned;",))
    elif "register of a wgmma" in message:
        yield from stricter_waits(code, "groupMultiply")
        yield from (_inserted(code, here, statements) for statements in _WAITS["groupMultiply"])
    elif "initialised again" in message:
        said = words(step.origin.site)
        yield _inserted(code, here, (f"{said.guard}{said.opcode.replace('.init', '.inval')} {said.operands[0]};",))
    elif "mbarrier is not initialised" in message:
        distances = ["block", "cluster"] if code.lowered.shape.cluster != (1, 1, 1) else ["block"]
        for other in code.next(site, lambda each: each.kind == "mbarrierInit", backwards=True):
            for distance in distances:
                yield from for_conflict(code, Conflict(code.indices(other), site, distance))
