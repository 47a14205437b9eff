"""Generalises recorded calls into entries: sizes become names, and what held in every call becomes an assumption."""

import re
from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from typing import Any

from warpproof.drafts.calls import Call, Constant, Indices, Integer, Items, Tensor, Value
from warpproof.drafts.sizes import Column, Sizes, Varies, constant, factor, times
from warpproof.drafts.suite_text import Draft

_SETTING = re.compile(r"(?i)block|tile|chunk|warps|stages|^(dim|axis)$|_dim_index$|^B[A-Z]$")


@dataclass
class General:
    draft: Draft
    grid: list[str] | None = None
    """For a kernel without a launcher. Its formulas are over `places`."""
    places: dict[str, str] = field(default_factory=dict)
    """For each named size, a Python expression for it over the arguments."""


def _order(tensor: Tensor) -> list[int]:
    strides = tensor.strides or ()
    return sorted(range(len(strides)), key=lambda axis: (strides[axis], -axis))


def _form(value: Value) -> Hashable:
    """Calls that differ in this may take other paths, or get other kernels."""
    match value:
        case Tensor(dtype, shape, strides, storage, indices):
            layout = tuple((axis, min(strides[axis], 2)) for axis in _order(value)) if strides else None
            return dtype, len(shape), layout, storage, indices is None
        case Items(brackets, items):
            return brackets, tuple(map(_form, items))
        case Constant(_, kind):
            return kind
    return int


def _leaves(args: Iterable[tuple[str, Value]]) -> Iterator[tuple[str, Value]]:
    for name, value in args:
        if isinstance(value, Items):
            yield from _leaves((f"{name}_{index}", item) for index, item in enumerate(value.items))
        else:
            yield name, value


def _columns(rows: Iterable[Sequence[int]]) -> list[Column]:
    return list(zip(*rows, strict=True))


class _Generaliser:
    def __init__(self, calls: Sequence[Call], fixed: frozenset[Column]) -> None:
        self._calls, self._fixed = calls, fixed
        rows = [dict(_leaves(call.args)) for call in calls]
        values: dict[str, list[Any]] = {name: [row[name] for row in rows] for name in rows[0]}
        self._tensors = {name: each for name, each in values.items() if isinstance(each[0], Tensor)}
        self._integers = {n: tuple(x.value for x in each) for n, each in values.items() if isinstance(each[0], Integer)}
        self._settings = {name for name in self._integers if _SETTING.search(name) or name in calls[0].constexprs}
        self._telling = {n: each for n, each in self._integers.items() if n not in self._settings and "stride" not in n}
        self._sizes = Sizes(values)
        self._texts = {name: each[0].text for name, each in values.items() if isinstance(each[0], Constant)}
        self._assume: list[str] = []
        self._places: dict[str, str] = {}

    def _name(self, column: Column, place: str, stem: str | None = None) -> str:
        """After the integer argument that tells the launcher this size, if there is one."""
        telling = (name for name, each in self._telling.items() if each == column)
        name = self._sizes.add(column, next(telling, stem and self._sizes.fresh(stem)))
        self._places[name] = place
        return name

    def _dimension(self, column: Column, place: str, tensor: Tensor) -> str:
        if set(column) == {1} or column in self._fixed:
            return constant(column)
        is_flat = len(tensor.shape) == 1
        text = self._sizes.known(column, products=(is_flat and not tensor.indices) or len(set(column)) > 1)
        text = text or self._sizes.related(column, is_flat and tensor.indices is not None)
        owners = {self._places.get(name, "").partition(".")[0] for name in re.findall(r"[A-Za-z_]\w*", text or "")}
        if column not in self._sizes.formulas and place.partition(".")[0] in owners:
            text = None  # Within one tensor, such a relation is chance.
        if text and (divided := re.fullmatch(r"(\w+)//(\d+)", text)):
            self._assume.append(f"{divided[1]} % {divided[2]} == 0")
        return self._sizes.formulas.setdefault(column, text or self._name(column, place))

    def _strides(self, name: str, tensors: Sequence[Tensor], shape: Sequence[str]) -> list[str]:
        sizes, steps = _columns(each.shape for each in tensors), _columns(each.strides or () for each in tensors)
        texts = [""] * len(shape)
        span, spanned = (1,) * len(tensors), "1"
        for axis in _order(tensors[0]):
            step = steps[axis]
            if max(step) <= 1:
                texts[axis] = constant(step)
            elif step == span:
                texts[axis] = spanned
            else:
                texts[axis] = self._stride(step, f"{name}.stride({axis})")
                if all(a >= b for a, b in zip(step, span, strict=True)) and spanned != "1":
                    self._assume.append(f"{texts[axis]} >= {spanned}")
            if max(step):
                span = times(step, sizes[axis])
                spanned = "*".join(factor(text) for text in (texts[axis], shape[axis]) if text != "1") or "1"
        return texts

    def _stride(self, step: Column, place: str) -> str:
        if step in self._fixed:
            return constant(step)
        return self._sizes.formulas.get(step) or self._name(step, place, "S")

    def _contents(self, name: str, rank: int, seen: Sequence[Indices]) -> Iterator[str]:
        element = f"{name}[{','.join(self._sizes.fresh(letter) for letter in 'ijklmnpq'[:rank])}]"
        marks = {each.least for each in seen if each.least < 0}
        if len(marks) > 1 or any(each.least < 0 and not each.has_one_negative for each in seen):
            return
        unless = "".join(f"{element} == {mark} or " for mark in marks)
        bounds = {
            size: "<" if all(each.most < n for each, n in zip(seen, column, strict=True)) else "<="
            for column, size in self._sizes.formulas.items()
            if all(each.most <= n for each, n in zip(seen, column, strict=True))
        }
        yield from [f"{unless}0 <= {element} {sign} {size}" for size, sign in bounds.items()] or [
            f"{unless}0 <= {element}"
        ]
        if not any(each.least < each.most for each in seen):
            return
        if rank == 1 and all(each.is_sorted for each in seen):
            index = self._sizes.fresh("i")
            yield f"{name}[{index}] <= {name}[{index}+1]"
            if all(each.first == 0 for each in seen) and (end := self._sizes.known(tuple(each.last for each in seen))):
                yield from (f"{name}[0] == 0", f"{name}[-1] == {end}")
        if all(each.is_distinct for each in seen):
            yield f"distinct({name})"

    def _text(self, name: str, value: Value) -> str:
        if not isinstance(value, Items):
            return self._texts[name]
        items = [self._text(f"{name}_{index}", item) for index, item in enumerate(value.items)]
        return value.brackets[0] + ", ".join(items) + "," * (len(items) == 1) + value.brackets[1]

    def _arguments(self) -> None:
        shapes = {}
        for name, tensors in sorted(self._tensors.items(), key=lambda item: -len(item[1][0].shape)):
            columns = enumerate(_columns(each.shape for each in tensors))
            shapes[name] = [self._dimension(column, f"{name}.shape[{axis}]", tensors[0]) for axis, column in columns]
        for name, tensors in self._tensors.items():
            strides = f" strides({','.join(self._strides(name, tensors, shapes[name]))})" if tensors[0].strides else ""
            self._texts[name] = f"{tensors[0].dtype}[{','.join(shapes[name])}]{strides}"
        for name, column in self._integers.items():
            size = None if name in self._settings or max(column) <= 1 else self._sizes.known(column)
            self._texts[name] = "i64" if size else constant(column)
            self._assume += [f"{name} == {size}"] if size and size != name else []
        for name, tensors in self._tensors.items():
            if tensors[0].indices:
                self._assume += self._contents(name, len(shapes[name]), [each.indices for each in tensors])

    def _grid(self) -> list[str]:
        """A size that reaches the kernel neither as an argument nor through the grid cannot vary."""
        told = {
            name
            for argument, column in self._telling.items()
            if self._texts[argument] == "i64"
            for name in re.findall(r"\w+", self._sizes.known(column) or "")
        }
        blocks = [column[0] for name, column in self._integers.items() if self._texts[name] != "i64" and column[0] > 1]
        texts = []
        for column in _columns(call.grid or () for call in self._calls):
            found = None if set(column) == {1} else self._sizes.grid(column, blocks)
            text, tiled = found or (constant(column), [])
            for size, values, block in tiled:
                if not told >= set(re.findall(r"[A-Za-z_]\w*", size)) and not any(n % block for n in values):
                    self._assume.append(f"{size} % {block} == 0")
            if found is None and column[0] > 1 and self._sizes.names:
                raise _Untold(self._sizes.names.values())
            texts.append(text)
        told |= set(re.findall(r"\w+", " ".join(texts)))
        told |= {
            name
            for name, place in self._places.items()
            if ".stride(" in place and self._sizes.names[name] in self._integers.values()
        }
        if untold := [column for name, column in self._sizes.names.items() if name not in told]:
            raise _Untold(untold)
        return texts

    def general(self) -> General:
        self._arguments()
        call = self._calls[0]
        args = {name: self._text(name, value) for name, value in call.args}
        grid = None if call.grid is None else self._grid()
        name = call.target.rpartition(":")[2].removesuffix(".apply")
        general = General(Draft(name, call.target, args, list(dict.fromkeys(self._assume))), grid, self._places)
        if steady := [f"{size} = {each[0]}" for size, each in self._sizes.names.items() if len(set(each)) == 1]:
            general.draft.remarks.append(f"The tests only tried {', '.join(steady)}.")
        owners: dict[int, str] = {}
        for name, tensors in self._tensors.items():
            if (owner := owners.setdefault(tensors[0].storage, name)) != name:
                general.draft.remarks.append(
                    f"The tests passed `{owner}` and `{name}` in one storage; here they are apart."
                )
        return general


class _Untold(Exception):
    def __init__(self, columns: Iterable[Column]) -> None:
        self.columns = frozenset(columns)


def _parted(calls: Sequence[Call], key: Callable[[int], Hashable]) -> Iterator[General]:
    groups: dict[Hashable, list[Call]] = {}
    for index, call in enumerate(calls):
        groups.setdefault(key(index), []).append(call)
    for group in groups.values():
        yield from _generalised(group, frozenset())


def _generalised(calls: Sequence[Call], fixed: frozenset[Column]) -> list[General]:
    try:
        return [_Generaliser(calls, fixed).general()]
    except _Untold as untold:
        return _generalised(calls, fixed | untold.columns)
    except Varies as varies:
        return list(_parted(calls, varies.values.__getitem__))


def generalise(calls: Sequence[Call]) -> list[General]:
    def form(index: int) -> Hashable:
        call = calls[index]
        return call.target, tuple((name, _form(value)) for name, value in call.args), call.grid and len(call.grid)

    distinct = {
        repr((general.draft.target, general.draft.args, general.draft.assume, general.grid)): general
        for general in _parted(calls, form)
    }
    return list(distinct.values())
