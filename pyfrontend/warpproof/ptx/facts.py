"""The facts about unknown memory that input.json asks us to trust: `tensor_properties` and `address_invariants`."""

from typing import NamedTuple

from msgspec import UNSET, Struct

from warpproof.inputs.files import suggestion
from warpproof.ptx import schema
from warpproof.ptx.binding import SCALAR_BYTES, Binding, Buffer, integer_range
from warpproof.ptx.errors import wrong


class Subject(NamedTuple):
    holder: Buffer | int
    """A buffer, or the index of a parameter."""
    type: str
    offset: int | None
    """Of one integer; `None` for all that the buffer holds."""


class Facts(Struct):
    ranges: dict[Subject, tuple[int, int]] = {}
    """Inclusive. Some memory satisfies them all: none is empty, and those that share bytes are nested."""
    unused: list[str] = []
    _types: dict[Buffer | int, str] = {}

    def bound(self, subject: Subject, lower: int | None, upper: int | None, path: str) -> None:
        holder, type, _ = subject
        if isinstance(holder, Buffer) and (holder.contents or holder.table or holder.runs):
            self.unused.append(f"{path}: the contents of `{holder.name}` are given")
        elif self._types.setdefault(holder, type) != type:
            self.unused.append(f"{path}: an earlier fact reads the same bytes as {self._types[holder]}")
        else:
            whole = integer_range(type)
            known = self.ranges.get(subject) or self.ranges.get(Subject(holder, type, None))
            least, most = known or (whole[0], whole[-1])
            least, most = least if lower is None else max(least, lower), most if upper is None else min(most, upper)
            if least > most:
                raise wrong("invalid_value", path, f"no {type} satisfies this together with the facts before it")
            self.ranges[subject] = least, most


def _check_term(term: schema.Term | int, path: str) -> None:
    pending = [(term, path)]
    while pending:
        term, path = pending.pop()
        if isinstance(term, int):
            continue
        needed = {"param": {"symbol"}, "gather": {"symbol", "args"}}.get(term.operator, {"operands"})
        if needed != {key for key in ("symbol", "args", "operands") if getattr(term, key) is not None}:
            raise wrong("invalid_value", path, f"`{term.operator}` takes {' and '.join(sorted(needed))}")
        if term.operands == [] or (term.operator == "neg" and len(term.operands or []) != 1):
            raise wrong("invalid_value", f"{path}.operands", "the number of operands is wrong")
        pending += [(operand, f"{path}.operands[{index}]") for index, operand in enumerate(term.operands or [])]


def _table(symbol: str, binding: Binding) -> Subject | None:
    kind, _, rest = symbol.partition(":")
    name, _, type = rest.rpartition(":")
    known = kind == "tensor_property" and name in binding.buffers and type in ("s32", "u32", "s64", "u64")
    return Subject(binding.buffers[name], type, None) if known else None


def _subject(invariant: schema.Invariant, binding: Binding) -> Subject | None:
    """The integers in memory that the invariant bounds, if it is that simple."""
    if invariant.gather is not UNSET:
        return _table(invariant.gather, binding)
    match invariant.term:
        case schema.Term(operator="gather", symbol=str(symbol), args=[offset]) if table := _table(symbol, binding):
            if 0 <= offset < 1 << 32 and offset % SCALAR_BYTES[table.type] == 0:
                return table._replace(offset=offset)
        case schema.Term(operator="param", symbol=str(symbol)):
            return _parameter(symbol, invariant.lower_bound, invariant.upper_bound, binding)
    return None


def _parameter(name: str, lower: int | None, upper: int | None, binding: Binding) -> Subject | None:
    """PTX does not say whether an integer is signed, so a range is used only if both its ends are given."""
    names = [parameter.name for parameter in binding.parameters]
    if name not in names or lower is None or upper is None:
        return None
    index = names.index(name)
    declared = binding.storage[index]
    type = ("s" if lower < 0 else "u") + declared.type[1:]
    if declared.type[0] not in "usb" or SCALAR_BYTES.get(type) != declared.size:
        return None
    fixed = any(place.parameter == index for place in (*binding.scalars, *binding.pointers))
    return None if fixed or not all(end in integer_range(type) for end in (lower, upper)) else Subject(index, type, 0)


def read_facts(given: schema.KernelInput, binding: Binding) -> Facts:
    facts = Facts(unused=list(given.preconditions))
    for index, fact in enumerate(given.tensor_properties):
        path = f"$.tensor_properties[{index}]"
        if fact.object not in binding.buffers:
            hint = suggestion(fact.object, binding.buffers)
            raise wrong("invalid_value", f"{path}.object", f"no pointer leads to `{fact.object}`{hint}")
        if (fact.value is None) != (fact.property == "injective"):
            raise wrong("invalid_value", f"{path}.value", "a bound needs a value, and `injective` takes none")
        buffer = binding.buffers[fact.object]
        buffer.read_only = True
        if fact.property == "injective":
            facts.unused.append(f"{path}: the elements of `{fact.object}` differ")
        else:
            lower, upper = (fact.value, None) if fact.property == "lower_bound" else (None, fact.value)
            facts.bound(Subject(buffer, fact.element_type, None), lower, upper, path)

    bounds = []
    for index, invariant in enumerate(given.address_invariants):
        path = f"$.address_invariants[{index}]"
        forms = [key for key in _FORMS if getattr(invariant, key) is not UNSET]
        stated = {key for key in _PROPERTIES if getattr(invariant, key) is not None}
        if len(forms) != 1:
            raise wrong("invalid_value", path, f"expected exactly one of {', '.join(_FORMS)}")
        allowed = _FORMS[forms[0]]
        if not stated <= set(allowed) or (allowed and not stated):
            raise wrong("invalid_value", path, f"`{forms[0]}` goes with {' or '.join(allowed) or 'no other field'}")
        if invariant.term is not UNSET:
            _check_term(invariant.term, f"{path}.term")
        # Objects of different names never overlap anyway.
        if invariant.distinct_allocations is not UNSET and set(invariant.distinct_allocations) <= set(binding.buffers):
            continue
        subject = _subject(invariant, binding) if stated & {"lower_bound", "upper_bound"} else None
        if subject:
            bounds.append((subject, invariant.lower_bound, invariant.upper_bound, path))
            stated -= {"lower_bound", "upper_bound"}
        if stated or not subject:
            facts.unused.append(f"{path}: {', '.join(sorted(stated)) or forms[0]}")
    # Whole tables come first, so that the range of one element lies within its table's.
    for bound in sorted(bounds, key=lambda bound: bound[0].offset is not None):
        facts.bound(*bound)
    return facts


_PROPERTIES = ("lower_bound", "upper_bound", "multiple_of", "injective")
_FORMS: dict[str, tuple[str, ...]] = {
    "term": ("lower_bound", "upper_bound", "multiple_of"),
    "gather": ("lower_bound", "upper_bound", "injective"),
    "joint_injective": (),
    "distinct_allocations": (),
}
