"""The two expressions that did not meet, short enough to read."""

import math
from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from warpproof.inputs.polynomial import from_expr
from warpproof.purpose.answers import Applied, Loaded, Unequal
from warpproof.purpose.claim import Claim
from warpproof.reference.kernels import from_bits
from warpproof.spec import expr
from warpproof.spec.node import Node

_INFIX = {"Binary.add": ("+", 1), "Binary.sub": ("-", 1), "Binary.mul": ("*", 2), "Binary.div": ("/", 2)}
_LONGEST = 200
_COUNTERS = "ijklmn"


class _Text(NamedTuple):
    text: str
    level: int = 3
    """How tightly it binds."""

    def within(self, level: int) -> str:
        return f"({self.text})" if self.level < level else self.text


_ELIDED = _Text("...")
_Load = Callable[[int, Node], _Text]


def _bound(e: Node, values: Sequence[Node]) -> Node:
    if e.head == "Expr.bound":
        return values[int(str(e.args[0]))]
    return Node(e.head, tuple(_bound(arg, values) if isinstance(arg, Node) else arg for arg in e.args))


class _Counters(Sequence[str]):
    def __getitem__(self, depth: Any) -> Any:
        return _COUNTERS[depth % len(_COUNTERS)] + "'" * (depth // len(_COUNTERS))

    def __len__(self) -> int:
        return len(_COUNTERS)


def _shown(formula: Node, load: _Load, values: Sequence[Node], names: Sequence[str], depth: int = 0) -> _Text:
    args: Any = formula.args

    def part(inner: Node, level: int = 0) -> str:
        return _shown(inner, load, values, names, depth).within(level)

    def integer(index: Node) -> Node:
        e = _bound(expr.children(index)[0], values)
        return from_expr(e).expr if index.head == "Index.number" else e

    def spelt(index: Node) -> str:
        return expr.show(integer(index), _Counters(), names)

    match formula.head.removeprefix("Formula."):
        case "load":
            return load(args[0], integer(args[1]))
        case "ratio" | "literal" | "infinity" as kind:
            value = (
                args[0] / args[1] if kind == "ratio" else from_bits(args[1]) if args[1:] else math.inf * (args[0] - 0.5)
            )
            return _Text(f"{value:.8g}", 2 + (value >= 0))
        case "ofInt":
            return _Text(spelt(args[0]), 0)
        case "unary" if args[0].head in ("Unary.neg", "Unary.inv"):
            return _Text(("-" if args[0].head == "Unary.neg" else "1 / ") + part(args[1], 3), 2)
        case "binary" if args[0].head in _INFIX:
            symbol, level = _INFIX[args[0].head]
            return _Text(f"{part(args[1], level)} {symbol} {part(args[2], level + (symbol != '+'))}", level)
        case "unary" | "binary":
            name = args[0].args[0] if args[0].args else args[0].head.partition(".")[2]
            return _Text(f"{name}({', '.join(map(part, args[1:]))})")
        case "choose" | "ifLess":
            test = spelt(args[0]) if len(args) == 3 else f"{part(args[0], 1)} < {part(args[1], 1)}"
            return _Text(f"{part(args[-2], 1)} if {test} else {part(args[-1])}", 0)
        case "fold":
            body = _shown(args[2], load, [expr.input_(depth), *values], names, depth + 1).text
            return _Text(f"{args[0].head.partition('.')[2]}({body} for {_Counters()[depth]} < {spelt(args[1])})")
    return _Text("undefined")


def kernel_expression(claim: Claim, unequal: Unequal) -> str:
    names, texts = list(claim.inputs), list[_Text]()
    for node in unequal.nodes:
        if isinstance(node, Applied):
            operands = [texts[operand] for operand in node.operands]
            # The last steps say the most, so the earlier ones give way.
            while sum(len(each.text) for each in operands) > _LONGEST:
                operands[operands.index(max(operands, key=lambda each: len(each.text)))] = _ELIDED
            texts.append(_shown(node.formula, lambda k, _, given=operands: given[k], (), names))  # type: ignore[misc]
        else:
            texts.append(_Text(f"{names[node.buffer]}[{node.element}]" if isinstance(node, Loaded) else "undefined"))
    return texts[-1].text if texts else "nothing"


def reference_expression(claim: Claim, unequal: Unequal) -> str:
    """Subscripts count elements from the start of a tensor. `t0`, `t1` and so on are intermediate tensors."""
    names = [*claim.inputs, *(f"t{number}" for number in range(len(claim.stages)))]
    destination, formula = claim.outputs[unequal.output]

    def load(buffer: int, offset: Node) -> _Text:
        return _Text(f"{names[buffer]}[{expr.show(offset, _Counters(), names)}]")

    text = _shown(formula, load, [expr.lit(i) for i in destination.taken.index(unequal.number)], names).text
    return text if len(text) <= 2 * _LONGEST else f"{text[: 2 * _LONGEST]}..."
