"""What the source of a launcher says about the shapes and types of its tensors."""

import ast
import re
from collections.abc import Mapping
from dataclasses import dataclass, field

from warpproof.drafts.calls import SHORT_NAMES
from warpproof.drafts.definitions import Definition, definition_in

Axis = tuple[str, int]
"""A parameter of the launcher and a dimension of it, which counts from the end if negative."""

_MAX_DEPTH = 3
_KEEP_SHAPE = ("contiguous", "to", "float", "half", "clone", "detach", "cuda")
_OF_TENSORS = ("shape", "size", "stride", "numel", "dtype", "device", "dim", "ndim", "view", "reshape", "is_cuda")
_DOCUMENTED = re.compile(r"^\s*(?::param )?(\w+)\b[^:\n]*:\s*[^\[(\n]*[\[(]([\w, ]+)[\])]", re.MULTILINE)


@dataclass
class Hints:
    tensors: set[str] = field(default_factory=set)
    numbers: set[str] = field(default_factory=set)
    """Those that are used in arithmetic, or that a kernel takes as no address."""
    ranks: dict[str, int] = field(default_factory=dict)
    axes: set[Axis] = field(default_factory=set)
    names: dict[Axis, str] = field(default_factory=dict)
    equal: list[tuple[Axis, Axis]] = field(default_factory=list)
    alike: dict[str, str] = field(default_factory=dict)
    """Tensors that have the shape of another."""
    dtypes: dict[str, str] = field(default_factory=dict)


class _Reader(ast.NodeVisitor):
    def __init__(self, definition: Definition, hints: Hints, parameters: Mapping[str, str], depth: int) -> None:
        """`parameters` gives, for each local name, the launcher's parameter whose shape it has."""
        self._file, self._hints, self._depth = definition.file, hints, depth
        self._tensors = dict(parameters)
        self._sizes: dict[str, Axis] = {}
        for name, dimensions in _DOCUMENTED.findall(ast.get_docstring(definition.function) or ""):
            if name in parameters and ("," in dimensions or dimensions.isupper()):
                self._unpack(parameters[name], [part.strip() for part in dimensions.split(",") if part.strip()], True)
        for statement in definition.function.body:
            self.visit(statement)

    def _tensor(self, node: ast.expr) -> str | None:
        match node:
            case ast.Name(name):
                return self._tensors.get(name)
            case ast.Call(ast.Attribute(value, method)) if method in _KEEP_SHAPE:
                return self._tensor(value)
        return None

    def _shape(self, node: ast.expr) -> str | None:
        match node:
            case ast.Attribute(value, "shape") | ast.Call(ast.Attribute(value, "size"), []):
                return self._tensor(value)
        return None

    def _axis(self, node: ast.expr) -> Axis | None:
        match node:
            case ast.Name(name):
                return self._sizes.get(name)
            case ast.Subscript(value, index):
                tensor = self._shape(value)
            case ast.Call(ast.Attribute(value, "size" | "stride"), [index]):
                tensor = self._tensor(value)
            case _:
                return None
        return (tensor, int(ast.unparse(index))) if tensor and re.fullmatch(r"-?\d", ast.unparse(index)) else None

    def _name(self, axis: Axis, name: str, is_documented: bool = False) -> None:
        self._hints.axes.add(axis)
        if name.strip("_") and (is_documented or name.isidentifier()):
            self._hints.names.setdefault(axis, name)
            self._sizes[name] = axis

    def _unpack(self, tensor: str, names: list[str], is_documented: bool = False) -> None:
        star = next((index for index, name in enumerate(names) if name.startswith("*")), None)
        if star is None:
            self._hints.ranks.setdefault(tensor, len(names))
        self._hints.tensors.add(tensor)
        for index, name in enumerate(names):
            if index != star:
                self._name((tensor, index if star is None or index < star else index - len(names)), name, is_documented)

    def _assign(self, target: ast.expr, value: ast.expr) -> None:
        match target, value:
            case ast.Tuple(targets), _ if tensor := self._shape(value):
                self._unpack(tensor, [*map(ast.unparse, targets)])
            case ast.Tuple(targets), ast.Tuple([ast.Starred(shape), *rest]) if tensor := self._shape(shape):
                cut = len(targets) - len(rest)
                self._unpack(tensor, [*map(ast.unparse, targets[:cut])])
                self._assign(ast.Tuple(targets[cut:]), ast.Tuple(rest))
            case ast.Tuple(targets), ast.Tuple(values) if len(targets) == len(values):
                for pair in zip(targets, values, strict=True):
                    self._assign(*pair)
            case ast.Name(name), _ if axis := self._axis(value):
                self._name(axis, name)
            case ast.Name(name), _ if tensor := self._tensor(value):
                self._tensors[name] = tensor
            case ast.Name(name), _:
                self._tensors.pop(name, None)

    def visit_Assign(self, node: ast.Assign) -> None:
        self.visit(node.value)
        self._assign(node.targets[0], node.value)

    def _equate(self, left: ast.expr, right: ast.expr) -> None:
        hints = self._hints
        match left, right:
            case _ if (first := self._axis(left)) and (second := self._axis(right)):
                hints.equal.append((first, second))
            case _ if (tensor := self._shape(left)) and (other := self._shape(right)):
                hints.alike.setdefault(other, tensor)
            case _, ast.Tuple(sizes) if tensor := self._shape(left):
                hints.ranks.setdefault(tensor, len(sizes))
                hints.equal += [(axis, (tensor, i)) for i, size in enumerate(sizes) if (axis := self._axis(size))]
            case _, ast.Constant(int(size)) if first := self._axis(left):
                hints.names[first] = str(size)
            case ast.Attribute(value, "ndim") | ast.Call(ast.Attribute(value, "dim")), ast.Constant(int(rank)):
                hints.ranks |= {tensor: rank} if (tensor := self._tensor(value)) else {}
            case ast.Attribute(value, "dtype"), _ if (tensor := self._tensor(value)) and ast.unparse(
                right
            ) in SHORT_NAMES:
                hints.dtypes.setdefault(tensor, SHORT_NAMES[ast.unparse(right)])

    def _learn(self, condition: ast.expr, holds: bool) -> None:
        match condition:
            case ast.BoolOp(connective, parts) if isinstance(connective, ast.And) == holds:
                for part in parts:
                    self._learn(part, holds)
            case ast.Compare(left, operators, others):
                for first, operator, second in zip([left, *others], operators, others, strict=False):
                    if isinstance(operator, ast.Eq if holds else ast.NotEq) and "stride" not in ast.unparse(first):
                        self._equate(first, second)
                    elif holds and isinstance(operator, ast.In) and isinstance(second, ast.Tuple | ast.List | ast.Set):
                        for choice in second.elts[:1]:
                            self._equate(first, choice)

    def visit_Assert(self, node: ast.Assert) -> None:
        self.visit(node.test)
        self._learn(node.test, True)

    def visit_If(self, node: ast.If) -> None:
        if isinstance(node.body[0], ast.Raise):
            self._learn(node.test, False)
        self.generic_visit(node)

    def visit_Attribute(self, node: ast.Attribute) -> None:
        if (tensor := self._tensor(node.value)) and node.attr in (*_OF_TENSORS, *_KEEP_SHAPE):
            self._hints.tensors.add(tensor)
        self.generic_visit(node)

    def visit_BinOp(self, node: ast.BinOp) -> None:
        self._hints.numbers.update(filter(None, map(self._tensor, (node.left, node.right))))
        self.generic_visit(node)

    def visit_Subscript(self, node: ast.Subscript) -> None:
        self._hints.axes.update(filter(None, [self._axis(node)]))
        self._hints.tensors.update(filter(None, [self._tensor(node.value)]))
        self.generic_visit(node)

    def visit_Call(self, node: ast.Call) -> None:
        self._hints.axes.update(filter(None, [self._axis(node)]))
        self.generic_visit(node)
        is_launch = isinstance(node.func, ast.Subscript)
        name = ast.unparse(node.func.value if isinstance(node.func, ast.Subscript) else node.func)
        if name.endswith("_like") and node.args:
            self._hints.tensors.update(filter(None, [self._tensor(node.args[0])]))
        if isinstance(node.func, ast.Attribute) and node.func.attr in ("view", "reshape") and len(node.args) > 1:
            self._hints.axes.update((tensor, -1) for tensor in filter(None, [self._tensor(node.func.value)]))
        passed = [*node.args, *(keyword.value for keyword in node.keywords)]
        if self._depth and any(map(self._tensor, passed)) and (callee := definition_in(self._file, name)):
            given = dict(zip((each.arg for each in parameters_of(callee)), node.args, strict=False))
            given |= {keyword.arg: keyword.value for keyword in node.keywords if keyword.arg}
            tensors = {local: tensor for local, value in given.items() if (tensor := self._tensor(value))}
            if is_launch:
                self._hints.numbers |= {*tensors.values()}
                self._hints.tensors |= {tensors[local] for local in _pointers(callee.function) & tensors.keys()}
            else:
                _Reader(callee, self._hints, tensors, self._depth - 1)


def _pointers(kernel: ast.FunctionDef) -> set[str]:
    """The names with which the addresses of a kernel start."""

    def base(node: ast.expr) -> str:
        return base(node.left) if isinstance(node, ast.BinOp) else ast.unparse(node)

    found, sources = set(), {}
    for node in ast.walk(kernel):
        match node:
            case ast.Call(ast.Attribute(_, name), [address, *_]) if re.match(r"load|store|atomic_|make_", name):
                found.add(base(address))
            case ast.Assign([ast.Name(name)], ast.BinOp() as value):
                sources[name] = base(value)
    for _ in sources:
        found |= {sources[name] for name in found & sources.keys()}
    return found


def parameters_of(definition: Definition) -> list[ast.arg]:
    arguments = definition.function.args
    parameters = [*arguments.posonlyargs, *arguments.args, *arguments.kwonlyargs]
    return parameters[1:] if definition.is_forward and parameters and parameters[0].arg == "ctx" else parameters


def hints_of(definition: Definition) -> Hints:
    hints = Hints()
    _Reader(definition, hints, {each.arg: each.arg for each in parameters_of(definition)}, _MAX_DEPTH)
    return hints
