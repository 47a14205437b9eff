"""Drafts the entry of a launcher from its source. What the source leaves open is guessed, and marked as a guess."""

import ast
import re
from collections.abc import Mapping, Sequence

from warpproof.drafts.definitions import definition_of
from warpproof.drafts.shapes import Axis, Hints, hints_of, parameters_of
from warpproof.drafts.suite_text import Draft, unused
from warpproof.errors import InputError
from warpproof.inputs.files import suggestion

_INDICES = re.compile(
    r"(^|_)(ids?|idx|index|indices|lens?|lengths|seqlens|offsets|targets?|labels?|slots|positions|cu)$|_table$|(row_|ind)ptr$"
)
_VECTORS = re.compile(r"(^|_)(w|b|weight|bias|gamma|beta|scale)$")
_BY_NAME = {
    r"(^|_)eps(ilon)?$": "1e-5",
    r"(^|_)(scale|alpha|beta|p|lr|temperature|offset)$": "0.5",
    r"^(is|use|has)_|causal|in_?place": "False",
    r"^(block|tile|chunk)(_size|_\w)?$": "64",
    r"^ignore_index$": "-100",
    r"_mode$": "None",
    r"^(n|num|max)_|_(size|len|dim)$": "i32",
}
_BY_ANNOTATION = {"float": "1.0", "int": "i32", "bool": "False", "str": "''", "torch.dtype": "torch.float32"}


class _Shapes:
    """Gives axes that are equal one name."""

    def __init__(self, hints: Hints, tensors: Sequence[str], taken: Sequence[str]) -> None:
        self._hints = hints
        self.ranks = {name: rank for name in tensors if (rank := self._rank(name)) is not None}
        self._classes: dict[Axis, set[Axis]] = {}
        self._names: dict[Axis, str] = {}
        self._taken = {*taken, *hints.names.values()}
        pairs = list(hints.equal)
        for name, other in hints.alike.items():
            if rank := self.ranks.get(name) or self.ranks.get(other):
                self.ranks[name] = self.ranks[other] = rank
                pairs += [((name, axis), (other, axis)) for axis in range(rank)]
        for pair in pairs:
            merged = {member for axis in pair for member in self._class(axis)}
            self._classes |= dict.fromkeys(merged, merged)
        for axis, name in sorted(hints.names.items(), key=lambda item: not item[1].isdigit()):
            for member in self._class(axis):
                self._names.setdefault(member, name)

    def _rank(self, name: str) -> int | None:
        used = [index + 1 if index >= 0 else max(2, -index) for tensor, index in self._hints.axes if tensor == name]
        return self._hints.ranks.get(name, max(used, default=None))

    def _class(self, axis: Axis) -> set[Axis]:
        axis = axis[0], axis[1] % (self.ranks.get(axis[0]) or 1)
        return self._classes.get(axis, {axis})

    def named(self, name: str) -> int:
        return sum((name, index) in self._names for index in range(self.ranks[name]))

    def of(self, name: str, model: Sequence[str] = ()) -> list[str]:
        """An axis of which nothing is known borrows a dimension of `model`, as in a product of matrices."""
        rank = self.ranks[name]
        for index in range(rank):
            if (name, index) not in self._names:
                used = {self._names.get((name, other)) for other in range(rank)}
                borrowed = [*(model[-1:] if rank <= 2 else ()), *model[index - rank :][:1], *model]
                fresh = unused("BHMN"[max(-4, index - rank)], self._taken, "")
                self._taken.add(chosen := next((each for each in borrowed if each not in used), fresh))
                self._names |= dict.fromkeys(self._class((name, index)), chosen)
        return [self._names[name, index] for index in range(rank)]


def _scalar(parameter: ast.arg, hints: Hints) -> str | None:
    """None for a tensor."""
    annotation = ast.unparse(parameter.annotation) if parameter.annotation else ""
    kind, name = re.sub(r"^Optional\[(.*)\]$| \| None$", r"\1", annotation), parameter.arg.lower()
    if "Tensor" in kind or (parameter.arg in hints.tensors and kind not in _BY_ANNOTATION):
        return None
    by_name = next((guess for pattern, guess in _BY_NAME.items() if re.search(pattern, name)), None)
    if not kind:
        return by_name or ("i32" if parameter.arg in hints.numbers else None)
    return by_name if by_name and kind == _kind(by_name) else _BY_ANNOTATION.get(kind, "None")


def _kind(value: str) -> str:
    return "int" if value == "i32" else type(ast.literal_eval(value)).__name__


def _tensors(hints: Hints, names: Sequence[str], others: Sequence[str], draft: Draft) -> None:
    shapes = _Shapes(hints, names, others)
    best = max(shapes.ranks, key=shapes.named, default=None)
    model = (best and shapes.of(best)) or ["N"]
    for name in names:
        is_index = bool(_INDICES.search(name.lower()))
        is_known = name in hints.ranks and shapes.named(name) == shapes.ranks[name]
        doubts = [] if is_known else ["the shape is a guess"]
        if name in shapes.ranks:
            shape = shapes.of(name, model)
        else:
            shape = model[:1] if is_index else model[-1:] if _VECTORS.search(name.lower()) else model
        dtype = hints.dtypes.get(name, "i64" if is_index else "f32")
        if dtype in ("i32", "i64"):
            doubts.append(
                f"if these are indices, assume their range, as in 0 <= {name}[{','.join('ijkl'[: len(shape)])}] < ..."
            )
        draft.args[name] = f"{dtype}[{','.join(shape)}]"
        draft.doubts |= {name: "; ".join(doubts)} if doubts else {}


def draft_of(target: str, given: Mapping[str, str], assume: Sequence[str]) -> Draft:
    definition = definition_of(target)
    hints, arguments, parameters = hints_of(definition), definition.function.args, parameters_of(definition)
    names = [parameter.arg for parameter in parameters]
    for name in given:
        if name not in names and not arguments.kwarg:
            raise InputError(f"{target} has no parameter `{name}`{suggestion(name, names)}")
    positional = [*arguments.posonlyargs, *arguments.args][::-1]
    pairs = [
        *zip(positional, arguments.defaults[::-1], strict=False),
        *zip(arguments.kwonlyargs, arguments.kw_defaults, strict=True),
    ]
    defaults = {parameter.arg: ast.unparse(value) for parameter, value in pairs if value}
    needed = {parameter.arg: _scalar(parameter, hints) for parameter in parameters if parameter.arg not in defaults}
    draft = Draft(target.rpartition(":")[2].removesuffix(".apply"), target, {}, list(assume))
    _tensors(hints, [name for name, value in needed.items() if value is None], names, draft)
    for name, value in needed.items():
        if value:
            draft.args[name] = value
            draft.doubts[name] = "any integer; give a number, or assume its range" if value == "i32" else "a guess"
    values = draft.args | dict(given)
    draft.args = {name: values[name] for name in dict.fromkeys([*names, *given]) if name in values}
    draft.doubts = {name: doubt for name, doubt in draft.doubts.items() if name not in given}
    if left := [f"{name}={defaults[name]}" for name in names if name in defaults and name not in given]:
        draft.remarks.append(f"Left at their defaults: {', '.join(left)}")
    if definition.is_forward:
        last = max((names.index(name) for name in draft.args if name in names), default=-1)
        items = [draft.args.get(name) or defaults[name] for name in names[: last + 1]]
        draft.remarks += [f"args_{names.index(name)} is {name}: {doubt}" for name, doubt in draft.doubts.items()]
        draft.args, draft.doubts = {"args": f"[{', '.join(items)}]"}, {}
    return draft
