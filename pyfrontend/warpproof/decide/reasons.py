"""Says why a goal is open, and what no theorem covers."""

from collections.abc import Sequence

from warpproof.goals.generate import Obligation
from warpproof.goals.readable import Namer, source_namer, statement
from warpproof.prove.lanes import lane_conflicts
from warpproof.prove.paths import LaunchProof
from warpproof.refute.counterexamples import awaits_atomic, unknown_registers
from warpproof.spec.launcher import Launcher

SUBJECTS = {
    "bounds": "an access stays in bounds",
    "race": "two programs never touch the same element",
    "defined": "a division, a gather or a `tl.assume` is defined",
    "plain": "arithmetic on `tl.constexpr` sizes agrees with Python's",
    "pointer": "a pointer stays with one tensor",
    "evolution": "a loop's variable evolves as guessed",
    "invariant": "a loop keeps its invariant",
    "well_formed": "the control flow has a form that the generator follows",
}


def why_open(proof: LaunchProof, goal: Obligation) -> str:
    origins = proof.launch.kernel.origins
    origin = origins.get(goal.reg)
    place = f"{origin.location}: " if origin and origin.location else ""
    if goal.purpose == "race" and awaits_atomic(proof, goal):
        return f"{place}the programs may synchronise through atomics, which the race theorem does not credit"
    reason = f"{place}neither proved nor refuted that {SUBJECTS[goal.purpose]}"
    unknown = [origins[reg] for reg in unknown_registers(proof, goal) if reg in origins]
    if unknown and goal.purpose in ("bounds", "race", "defined"):
        line = f" at line {unknown[0].location.line}" if unknown[0].location else ""
        reason += f"; nothing is known of the integer that `{unknown[0].operation}`{line} gives"
    return reason


def namer(launcher: Launcher, proof: LaunchProof, goal: Obligation) -> Namer:
    buffers = [buffer.name for buffer in proof.owner.path.buffers]
    loops = {loop.id for loop in proof.goals.loops}
    return source_namer(launcher.inputs, buffers, proof.launch.kernel, goal.purpose == "race", loops)


def readable_goal(launcher: Launcher, proof: LaunchProof, goal: Obligation) -> str:
    return statement(proof.owner.given, goal.hyps, goal.claim, namer(launcher, proof, goal))


def unchecked(proofs: Sequence[LaunchProof]) -> list[str]:
    """Where the lanes of one program, which run on different threads, may meet at an element."""
    places: dict[tuple[str, str], set[int]] = {}
    for proof in proofs:
        origins = proof.launch.kernel.origins
        for a, b in lane_conflicts(proof):
            lines = places.setdefault((proof.launch.kernel.name, proof.owner.path.buffers[a.buffer].name), set())
            lines.update(place.line for site in (a, b) if (place := origins[site.reg].location))
    return [
        f"the threads of one program of `{kernel}` may meet in `{buffer}` with no barrier between them "
        f"(line{'s' * (len(lines) > 1)} {', '.join(map(str, sorted(lines)))}); "
        "that takes a check of the compiled PTX, which --ptx makes for a launcher"
        for (kernel, buffer), lines in places.items()
    ]
