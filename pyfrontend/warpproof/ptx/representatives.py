"""Finds the branch or loop on data that an instruction depends on, and says how input.json allows it to be decided."""

from collections.abc import Iterator, Mapping

import networkx

from warpproof.ptx.choices import Choice
from warpproof.ptx.program import Instruction
from warpproof.ptx.steps import Flow, Step


def _graph(steps: list[Step]) -> networkx.DiGraph:
    end = len(steps)
    graph = networkx.DiGraph()
    for index, step in enumerate(steps):
        graph.add_edges_from((index, target.index) for target in step.targets)
        if step.falls_through:
            graph.add_edge(index, index + 1)
        if step.kind in ("exit", "trap"):
            graph.add_edge(index, end)
    graph.add_node(end)
    return graph


def _reaches(graph: networkx.DiGraph, start: int, goal: int, avoided: int) -> bool:
    without = networkx.restricted_view(graph, [avoided], [])
    return avoided not in (start, goal) and networkx.has_path(without, start, goal)


def _deciders(backwards: networkx.DiGraph, end: int, site: int) -> Iterator[int]:
    """The instruction itself, then the branches that decide whether it runs, the nearest first."""
    frontiers = networkx.dominance_frontiers(backwards, end)
    order = [site]
    for index in order:
        yield index
        order += sorted(frontiers.get(index, set()).difference(order), key=lambda other: abs(other - site))


def _watches_others(step: Step) -> bool:
    is_strong = step.kind == "load" and not {"volatile", "relaxed", "acquire"}.isdisjoint(step.origin.opcode.split("."))
    return is_strong or step.kind in ("atomic", "mbarrierWait")


def _past_jumps(flow: Flow, index: int) -> int:
    step = flow.steps[index]
    return step.targets[0].index if step.kind == "branch" and not step.guard else index


def choose(
    flow: Flow, site: int, unknown: set[int], switches: Mapping[str, bool], iterations: int
) -> tuple[Instruction, Choice] | None:
    graph, end = _graph(flow.steps), len(flow.steps)
    if site >= end:
        return None
    joins = networkx.immediate_dominators(graph.reverse(copy=False), end)
    for index in _deciders(graph.reverse(copy=False), end, site):
        step = flow.steps[index]
        if (
            not step.guard
            or step.guard.register not in unknown
            or step.guard != step.origin.guard
            or index not in joins
        ):
            continue
        jumps = step.kind in ("branch", "exit", "trap")
        staying = [after for after in graph[index] if jumps and _reaches(graph, after, index, joins[index])]
        if len(staying) != 1:
            if switches["representative_branches"]:
                return step.origin, Choice("representative_branches", runs=not jumps)
        elif switches["bounded_computation_loops"]:
            inside = networkx.descendants(graph, index) & networkx.ancestors(graph, index)
            watched = (each for at in inside if _watches_others(flow.steps[at]) for each in flow.steps[at].writes)
            if step.guard.register not in flow.dependents(watched):
                # If the body comes before the test, it has run once already.
                stays = iterations - _reaches(graph, 0, _past_jumps(flow, staying[0]), index)
                return step.origin, Choice("bounded_computation_loops", staying == [index + 1], stays)
    return None
