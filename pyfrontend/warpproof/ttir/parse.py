"""From the text of a module to its operations."""

import functools
import re
from contextvars import ContextVar
from importlib.resources import files
from typing import Any

from lark import Lark, Token, Transformer, UnexpectedCharacters, UnexpectedToken, v_args

from warpproof.errors import InputError, Location, Unsupported
from warpproof.ttir.pretty import Group, Piece, read_pretty, unquote
from warpproof.ttir.syntax import Argument, Attribute, Block, Module, Operation, Place, Region
from warpproof.ttir.types import parse_type

_source: ContextVar[str] = ContextVar("source")
_MOST_RESULTS = 10_000


def _at(token: Token) -> Location:
    return Location(_source.get(), token.line or 1, token.column)


@v_args(inline=True)
class _Tree(Transformer[Token, Any]):
    """One method for each rule of `grammar.lark`."""

    def _list(self, *items: Any) -> list[Any]:
        return list(items)

    start = results = values = successors = regions = types = operations = arguments = _list

    def alias(self, name: Token, value: Place | Attribute) -> tuple[str, Place | Attribute]:
        return str(name), value

    def operation(self, results: list[list[str]] | None, operation: Operation) -> Operation:
        operation.results = [name for names in results or [] for name in names]
        return operation

    def result(self, name: Token, count: Token | None) -> list[str]:
        if count is None:
            return [str(name)]
        if not re.fullmatch("[0-9]{1,5}", count) or int(count) > _MOST_RESULTS:
            raise InputError(f"column {count.column}: `{count}` is not a number of results", _at(count))
        return [f"{name}#{index}" for index in range(int(count))]

    def generic(
        self,
        name: Token,
        operands: list[Token],
        successors: list[Token] | None,
        properties: dict[str, Attribute] | None,
        regions: list[Region] | None,
        attributes: dict[str, Attribute] | None,
        signature: tuple[tuple[str, ...], tuple[str, ...]],
        place: Place | None,
    ) -> Operation:
        operation = Operation(unquote(name), _at(name), list(map(str, operands)), place=place)
        operation.attributes = (properties or {}) | (attributes or {})
        operation.types = list(map(parse_type, signature[1]))
        operation.regions = regions or []
        operation.successors = list(map(str, successors or []))
        if len(signature[0]) != len(operands):
            raise operation.malformed(f"has {len(operands)} operands, but types for {len(signature[0])}")
        return operation

    def signature(self, inputs: list[Token], outputs: list[Token] | Token) -> tuple[tuple[str, ...], ...]:
        return tuple(map(str, inputs)), tuple(map(str, outputs if isinstance(outputs, list) else [outputs]))

    def pretty(self, name: Token, *pieces: Piece) -> Operation:
        return read_pretty(Operation(str(name), _at(name)), list(pieces))

    def group(self, *pieces: Piece) -> Group:
        return Group(list(pieces))

    def region(self, entry: list[Operation], *blocks: Block) -> Region:
        return [Block("", [], entry), *blocks] if entry else list(blocks)

    def block(self, label: Token, arguments: list[Argument] | None, operations: list[Operation]) -> Block:
        return Block(str(label), arguments or [], operations)

    def argument(self, name: Token, type_: Token, place: Place | None) -> Argument:
        return Argument(str(name), parse_type(str(type_)), place)

    def dictionary(self, *entries: tuple[str, Attribute]) -> dict[str, Attribute]:
        return dict(entries)

    def entry(self, name: Token, value: Attribute | None) -> tuple[str, Attribute]:
        return unquote(name), "true" if value is None else value

    def literal(self, value: Token, _type: Token | None) -> str:
        return unquote(value)

    def text(self, value: Token) -> str:
        return unquote(value)

    def items(self, *items: Attribute) -> Attribute:
        return items

    def reference(self, alias: Token) -> Place:
        return Place(alias=str(alias))

    def frames(self, *frames: Place) -> Place:
        return Place(frames=frames)

    def position(self, file: Token, line: Token, column: Token | None, *_extent: Token) -> Place:
        return Place(Location(unquote(file), int(line), int(column) if column else None))

    def named(self, name: Token, inner: Place | None) -> Place:
        return Place(name=unquote(name), frames=(inner,) if inner else ())


@functools.cache
def _parser() -> Lark:
    return Lark((files(__package__) / "grammar.lark").read_text(), parser="lalr", transformer=_Tree())


def _syntax_error(error: UnexpectedCharacters | UnexpectedToken, text: str, source: str) -> InputError:
    if isinstance(error, UnexpectedCharacters):
        found = repr(error.char)
    elif error.token.type == "$END":
        lines = text.rstrip().split("\n")
        end = Location(source, len(lines), len(lines[-1]) + 1)
        return InputError(f"column {end.column}: the Triton IR ends inside a region", end)
    else:
        found = "end of line" if error.token.type == "_NL" else repr(error.token.strip()[:40])
    at = Location(source, error.line, error.column)
    return InputError(f"column {error.column}: unexpected {found} in Triton IR", at)


def _functions(operations: list[Operation]) -> dict[str, Operation]:
    functions: dict[str, Operation] = {}
    if len(operations) == 1 and operations[0].name in ("module", "builtin.module"):
        operations = [inner for region in operations[0].regions for block in region for inner in block.operations]
    for operation in operations:
        name = operation.attributes.get("sym_name")
        if operation.name != "tt.func" and "." in operation.name:
            raise Unsupported(f"`{operation.name}` outside a function has no meaning in the semantics", operation.at)
        if operation.name != "tt.func" or not isinstance(name, str):
            raise operation.malformed("stands where a named `tt.func` should")
        if name in functions:
            raise operation.malformed(f"defines `{name}` again")
        functions[name] = operation
    return functions


def parse_module(text: str, source: str) -> Module:
    _source.set(source)
    try:
        items: Any = _parser().parse(text + "\n")
    except (UnexpectedCharacters, UnexpectedToken) as error:
        raise _syntax_error(error, text, source) from None
    aliases = [item for item in items if isinstance(item, tuple)]
    functions = _functions([item for item in items if isinstance(item, Operation)])
    return Module(functions, {name: value for name, value in aliases if isinstance(value, Place)})
