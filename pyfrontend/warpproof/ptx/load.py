"""The whole front end for PTX."""

from collections.abc import Hashable, Mapping
from functools import cache
from pathlib import Path

from msgspec.structs import replace

from warpproof.errors import InputError
from warpproof.inputs.files import read_text
from warpproof.ptx import assumptions as narrowing
from warpproof.ptx import refine
from warpproof.ptx.allocations import allocations, bounds
from warpproof.ptx.binding import Binding
from warpproof.ptx.choices import Choice, decided_branches, describe, impose
from warpproof.ptx.comparisons import compare_arguments_exactly
from warpproof.ptx.contents import fill_buffers
from warpproof.ptx.errors import BadInput, MissingInput, NotModelled
from warpproof.ptx.facts import read_facts
from warpproof.ptx.flatten import flatten
from warpproof.ptx.instructions import lower
from warpproof.ptx.instructions.reader import Context
from warpproof.ptx.layout import Layout, lay_out
from warpproof.ptx.lowered import Lowered, Variant
from warpproof.ptx.magnitudes import bound_exponents
from warpproof.ptx.origins import index_copies
from warpproof.ptx.parse import parse
from warpproof.ptx.passing import place_arguments
from warpproof.ptx.peeks import find_peeks
from warpproof.ptx.pointers import ParameterUse
from warpproof.ptx.polls import find_waits
from warpproof.ptx.program import Target
from warpproof.ptx.replicas import as_replica, prepare_discarded_loads, statement_of
from warpproof.ptx.schema import KernelInput, read_input
from warpproof.ptx.shape import choose_entry, launch_shape
from warpproof.ptx.steps import Flow, Step, number
from warpproof.ptx.switches import settle
from warpproof.ptx.syntax import Module
from warpproof.ptx.tensor_maps import tensor_maps
from warpproof.spec.node import Node, Value, node, pair, render


def load(ptx: Path, input: Path, assumptions: Mapping[str, bool] | None = None) -> Lowered:
    """`assumptions` override those of the file."""
    text = _read(ptx, "invalid_ptx_syntax")
    given = read_input(_read(input, "invalid_configuration"), str(input))
    return lower_launch(parse(text, str(ptx), given.entry), given, assumptions)


def _read(path: Path, code: str) -> str:
    try:
        return read_text(path)
    except InputError as error:
        if path.is_file():
            raise BadInput(code, error.message) from None
        raise MissingInput("input_file_missing", error.message) from None


def lower_launch(
    module: Module,
    given: KernelInput,
    assumptions: Mapping[str, bool] | None = None,
    chosen: Mapping[int, Choice] | None = None,
) -> Lowered:
    """`chosen` is by position among the instructions of the flattened entry."""
    switches = settle(("$.assumptions.", given.assumptions), ("", assumptions or {}))
    if module.header.get("address_size") != "64":
        raise NotModelled("unsupported_ptx_directive", "only `.address_size 64` is modelled", module.at(1))
    entry = choose_entry(module, given.entry)
    shape = launch_shape(module, entry, given.launch)
    binding = Binding(module, entry, given)

    program = flatten(module, entry)
    place_arguments(program, module)
    instructions = program.instructions()
    use = ParameterUse(instructions, binding)
    use.infer_pointers()
    fill_buffers(given, binding)
    unknown_scalars, facts = use.unknown_scalars(), read_facts(given, binding)
    layout = lay_out(module, instructions, binding, shape.dynamic_shared_bytes)
    maps, omitted_maps = tensor_maps(binding, layout)
    objects = allocations(module, binding, layout)

    clustered = given.launch.cluster_dim is not None or "reqnctapercluster" in entry.tuning
    context = Context(module.file, program, layout, shape, clustered)
    items: list[Step | Target] = []
    for item in program.items:
        items += [item] if isinstance(item, Target) else lower(context, item)
    unknown_lines = {load.line for load in use.unknown_loads()}
    flow = Flow(number(items))
    items = bound_exponents(compare_arguments_exactly(items, flow, unknown_lines, program), flow)
    choices = decided_branches(number(items), given.branch_decisions)
    choices |= {instructions[position]: choice for position, choice in (chosen or {}).items()}
    if choices:
        items = impose(items, choices, refine.unknown_registers(Flow(number(items)), unknown_lines), program)
    if given.replicated_layouts:
        items = prepare_discarded_loads(items, Flow(number(items)), use.loads, binding, program)
    flow = Flow(number(items))
    known = {holder for holder, _, _ in facts.ranges} | {each for each in binding.buffers.values() if each.runs}
    indexing = set(index_copies(flow, use.loads, binding, [each for each in binding.buffers.values() if each in known]))
    find_waits(flow)
    refine.absorb_fences(flow)
    refine.loosen_shuffles(flow)
    items, peeks = find_peeks(flow, items, program)
    steps = number(items)

    for step in steps:
        if step.kind == "tryCancel" and not switches["clc_always_fails"]:
            message = "a launch that is cancelled is not modelled, so `clc_always_fails` must be true"
            raise NotModelled("unsupported_ptx_instruction", message, module.at(step.origin.site.line))
        if omitted_maps and not maps and step.kind in ("bulkLoad", "bulkStore") and ".tensor" in step.origin.opcode:
            raise NotModelled("unsupported_tma_descriptor", omitted_maps[0], module.at(step.origin.site.line))

    @cache
    def code(replicas: frozenset[Hashable], repeated_stores: bool) -> str:
        def final(step: Step) -> Step:
            if step in indexing:
                return replace(step, operation=node("Operation.copyData", *step.fields))
            if repeated_stores and step.is_bulk_write:
                return replace(step, operation=node("Operation.repeatedStore", *step.fields[:3]))
            return (as_replica(step) if replicas and statement_of(step) in replicas else None) or step

        return _column(tuple(final(step).as_node() for step in steps))

    specials = tuple(pair(index, which) for which, index in context.specials.items())
    sizes = [node("Shape.mk", *each) for each in (shape.grid, shape.block, shape.cluster)]

    def text(variant: Variant) -> str:
        memory = tuple(each.as_node(index, variant.lower_bounds) for index, each in enumerate(objects))
        fields: list[Value] = [program.registers, specials, *sizes, memory]
        fields += _variables(layout, "shared"), _variables(layout, "local"), maps
        fields += bounds(facts, binding, objects, variant.lower_bounds), variant.elected_lane
        fields += variant.fence_reads, variant.tensor_in_order, variant.wide_releases
        instructions = code(variant.replicas, variant.repeated_stores)
        return "\n  ".join(["(Launch.mk", instructions, *map(_column, fields)]) + ")"

    def narrow(site: int) -> Lowered | None:
        if not (switches["representative_branches"] or switches["bounded_computation_loops"]):
            return None
        from warpproof.ptx.representatives import choose  # It imports networkx, which is slow to load.

        flow = Flow(steps)
        unknown = refine.unknown_registers(flow, unknown_lines)
        if not (found := choose(flow, site, unknown, switches, given.data_branch_loop_iterations)):
            return None
        return lower_launch(module, given, assumptions, {**(chosen or {}), instructions.index(found[0]): found[1]})

    narrowed = (
        *narrowing.about_memory(binding, layout, objects, facts),
        *narrowing.about_code(steps, peeks, context),
        *(describe(instruction, choice) for instruction, choice in choices.items()),
    )
    return Lowered(
        file=module.file,
        entry=entry.name,
        shape=shape,
        sites=tuple(step.origin.site for step in steps),
        given=given,
        binding=binding,
        steps=tuple(steps),
        objects=tuple(each.object for each in objects),
        shared=layout.shared_names(),
        unknown_scalars=unknown_scalars,
        assumptions=narrowed,
        switches=switches,
        unused_facts=tuple(facts.unused),
        omitted_maps=omitted_maps,
        elects=any(step.kind == "elect" for step in steps),
        ordering_lines=refine.ordering_lines(steps),
        render=text,
        narrow=narrow,
    )


def _variables(layout: Layout, space: str) -> tuple[Node, ...]:
    places = enumerate(sorted(layout.of_space(space)))
    return tuple(node("Variable.mk", f"{space[0]}{index}", *place[1:]) for index, place in places)


def _column(value: Value) -> str:
    """A list with one item to a line."""
    return "[" + ",\n   ".join(map(render, value)) + "]" if isinstance(value, tuple) else render(value)
