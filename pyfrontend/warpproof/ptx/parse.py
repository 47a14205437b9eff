"""From the text of a PTX file to its module."""

import functools
import operator
import os
import re
import struct
import sys
import zlib
from collections.abc import Callable
from contextvars import ContextVar
from pathlib import Path
from typing import Any

from lark import Lark, Token, Transformer, UnexpectedCharacters, UnexpectedToken, __version__

from warpproof.errors import Location
from warpproof.lean.storage import cache_folder
from warpproof.ptx.errors import NotModelled, PtxError, malformed
from warpproof.ptx.syntax import (
    Address,
    Block,
    Directive,
    Function,
    Group,
    Item,
    Label,
    Module,
    Negated,
    Offset,
    Opaque,
    Operand,
    Pair,
    Real,
    Statement,
    Variable,
    Vector,
)

_current: ContextVar[tuple[Module, str]] = ContextVar("current")
_LARGE = 100_000
_LANDMARK = re.compile(r'//[^\n]*|/\*.*?(?:\*/|\Z)|"(?:[^"\\\n]|\\.)*+"?|\.entry\s+([\w$%]+)|[{};]', re.DOTALL)
_COMMENT = re.compile(r"//[^\n]*|/\*.*?\*/", re.DOTALL)


def _at(token: Token) -> Location:
    return _current.get()[0].at(token.line or 1, token.column)


def _number(token: Token) -> int | Real:
    text = token.lower().removesuffix("u")
    try:
        if text[:2] in ("0f", "0d"):
            bits = 32 if text[1] == "f" else 64
            if len(text) == 2 + bits // 4:
                return Real(int(text[2:], 16), bits)
        elif text[:2] != "0x" and ("." in text or "e" in text):
            return Real(struct.unpack("<Q", struct.pack("<d", float(text)))[0], 64)
        elif (value := int(text, 8 if text[0] == "0" and text.isdigit() else 0)) < 1 << 64:
            return value
    except ValueError:
        pass
    raise malformed(f"`{token[:40]}` is not a number of at most 64 bits", _at(token))


def _natural(token: Token) -> int:
    if isinstance(value := _number(token), int):
        return value
    raise malformed(f"`{token}` is not an integer", _at(token))


_OPERATORS: dict[str, tuple[int, Callable[[int, int], int]]] = {
    "*": (5, operator.mul),
    "/": (5, operator.floordiv),
    "+": (4, operator.add),
    "-": (4, operator.sub),
    "<<": (3, operator.lshift),
    ">>": (3, operator.rshift),
    "&": (2, operator.and_),
    "^": (1, operator.xor),
    "|": (0, operator.or_),
}


def _unbracket(term: Operand) -> Operand:
    while isinstance(term, Group) and len(term.items) == 1:
        term = term.items[0]
    return term


def _combine(left: Operand, sign: Token, right: Operand) -> Operand:
    left, right = _unbracket(left), _unbracket(right)
    if isinstance(left, int) and isinstance(right, int):
        # Division and shifts depend on whether a literal counts as signed, so they are evaluated only where it is moot.
        if sign in ("/", ">>") and not (0 <= left < 1 << 63 and 0 <= right < 1 << 63):
            return Opaque()
        if (sign == "/" and right == 0) or (sign in ("<<", ">>") and not 0 <= right < 64):
            return Opaque()
        return (_OPERATORS[sign][1](left, right) + (1 << 63)) % (1 << 64) - (1 << 63)
    if sign in ("+", "-") and isinstance(right, int) and isinstance(left, str | Offset):
        name, offset = (left, 0) if isinstance(left, str) else (left.name, left.offset)
        return Offset(name, offset + (right if sign == "+" else -right))
    return Pair(left, right) if sign == "|" and isinstance(right, str) else Opaque()


class _Tree(Transformer[Token, Any]):
    """One method for each rule of `grammar.lark`."""

    def _list(self, items: list[Any]) -> list[Any]:
        return items

    start = parameters = qualifiers = extents = operands = _list

    def name(self, items: list[Token]) -> str:
        return str(items[0].value)

    def number(self, items: list[Token]) -> int | Real:
        return _number(items[0])

    def unary(self, items: list[Any]) -> Operand:
        match str(items[0]), _unbracket(items[1]):
            case "!", str(name):
                return Negated(name)
            case "!", int(value):
                return int(value == 0)
            case "-", int(value):
                return -value
            case "~", int(value):
                return ~value
            case "-", Real(pattern, bits):
                return Real(pattern ^ 1 << bits - 1, bits)
            case "+", int() | Real() as term:
                return term
        return Opaque()

    def expression(self, items: list[Any]) -> Operand:
        terms: list[Operand] = [items[0]]
        signs: list[Token] = []

        def reduce(strength: int) -> None:
            while signs and _OPERATORS[signs[-1]][0] >= strength:
                terms[-2:] = [_combine(terms[-2], signs.pop(), terms[-1])]

        for sign, term in zip(items[1::2], items[2::2], strict=True):
            if sign not in _OPERATORS:
                raise malformed(f"`{sign}` cannot stand between two operands", _at(sign))
            reduce(_OPERATORS[sign][0])
            signs.append(sign)
            terms.append(term)
        reduce(0)
        return terms[0]

    def application(self, _: list[Any]) -> Opaque:
        return Opaque()

    def address(self, items: list[list[Operand]]) -> Address:
        return Address(_unbracket(items[0][0]), tuple(items[0][1:]))

    def vector(self, items: list[list[Operand]]) -> Vector:
        return Vector(tuple(items[0]))

    def group(self, items: list[list[Operand] | None]) -> Operand:
        inside = items[0] or []
        return inside[0] if len(inside) == 1 and isinstance(inside[0], int | Real) else Group(tuple(inside))

    def instruction(self, items: list[Any]) -> Statement:
        guard, opcode, operands, end = items
        first = guard or opcode
        text = _current.get()[1][first.start_pos : end.end_pos]
        text = " ".join((_COMMENT.sub(" ", text) if "/" in text else text).split())
        if guard:
            name = guard.lstrip("@! \t")
            guard = Negated(name) if "!" in guard else name
        return Statement(opcode.value, operands or [], guard, first.line, first.column, text)

    def label(self, items: list[Token]) -> Label:
        return Label(str(items[0]), items[0].line or 1)

    def pragma(self, _: list[Token]) -> list[Any]:
        """Pragmas only steer the optimiser: the ISA gives them no effect on meaning."""
        return []

    def block(self, items: list[Any]) -> Block:
        flat: list[Item] = []
        for item in items:
            if isinstance(item, list):
                flat += item
            elif not isinstance(item, Token):
                flat.append(item)
            elif item.type == "FILE":
                _note_source(item)
            else:
                flat.append(Directive(_COMMENT.sub(" ", item), item.line or 1))
        return Block(flat)

    def extent(self, items: list[Operand | None]) -> Operand | None:
        return items[0]

    def declarator(self, items: list[Any]) -> Variable:
        name, count, extents, initial = items
        if not all(extent is None or (isinstance(extent, int) and extent >= 0) for extent in extents):
            raise malformed(f"the size of `{name}` must be a natural number", _at(name))
        return Variable(str(name), name.line, int(count.strip("<> \t")) if count else None, extents, initial)

    def qualifier(self, items: list[Any]) -> tuple[str, int | None]:
        word, argument = items
        if word == ".align" and argument is None:
            raise malformed("`.align` takes a number", _at(word))
        if word != ".align" and argument is not None:
            raise NotModelled("unsupported_ptx_directive", f"`{word} {argument[:40]}` is not modelled", _at(word))
        if word != ".align":
            return "managed" if word.endswith(")") else word[1:], None
        if (alignment := _natural(argument)).bit_count() != 1:
            raise malformed("an alignment must be a power of two", _at(word))
        return "align", alignment

    def variables(self, items: list[Any]) -> list[Variable]:
        return [_qualify(variable, items[0]) for variable in items[1:-1]]

    def parameter(self, items: list[Any]) -> Variable:
        return _qualify(items[2], [items[0], *items[1]])

    def tuning(self, items: list[Token]) -> list[tuple[str, list[int]]]:
        return [(items[0][1:], list(map(_natural, items[1:])))]

    def tunings(self, items: list[list[tuple[str, list[int]]]]) -> dict[str, list[int]]:
        return dict(pair for pairs in items for pair in pairs)

    def function(self, items: list[Any]) -> Function:
        _, kind, results, name, parameters, tuning, body = items
        body = body if isinstance(body, Block) else None
        return Function(str(name), name.line, kind == ".entry", results or [], parameters or [], tuning, body)


def _qualify(variable: Variable, qualifiers: list[tuple[str, int | None]]) -> Variable:
    words: list[str] = []
    for word, alignment in qualifiers:
        if alignment is None:
            words.append(word)
        # After `.ptr`, an alignment is that of what the parameter points to.
        elif "ptr" not in words:
            variable.alignment = alignment
    variable.qualifiers = tuple(words)
    return variable


def _note_source(token: Token) -> None:
    name = token[token.index('"') + 1 : token.rindex('"')]
    _current.get()[0].sources[int(token.split()[1])] = re.sub(r"\\([\\\"])", r"\1", name)


@functools.cache
def _parser() -> Lark:
    grammar = Path(__file__).with_name("grammar.lark").read_text(encoding="utf-8")
    build = functools.partial(Lark, grammar, parser="lalr", lexer="basic", transformer=_Tree())
    # Compiling the grammar takes longer than parsing a kernel. Lark checks that saved tables are its own and current.
    tables = cache_folder() / f"ptx-grammar-{zlib.crc32(f'{grammar}{__version__}{sys.version}'.encode()):08x}"
    if tables.is_file():
        return build(cache=str(tables))
    draft = tables.with_name(f".{tables.name}.{os.getpid()}")
    try:
        tables.parent.mkdir(parents=True, exist_ok=True)
        draft.touch()
        draft.unlink()
        parser = build(cache=str(draft))
        draft.replace(tables)
    except OSError:
        return build()
    return parser


def _syntax_error(error: UnexpectedCharacters | UnexpectedToken, module: Module) -> PtxError:
    if isinstance(error, UnexpectedCharacters):
        message = "this comment is never closed" if error.char == "/" else f"unexpected character {error.char!r}"
        return malformed(message, module.at(error.line, error.column))
    token = error.token
    if token.type == "$END":
        return malformed("the file ends too early", module.at(token.end_line or 1))
    if token.type == "DIRECTIVE" and "TUNING" in error.expected and "SEMICOLON" in error.expected:
        return NotModelled("unsupported_ptx_directive", f"`{token}` is not modelled", module.at(token.line or 1))
    hint = "; is a `;` missing before it?" if "SEMICOLON" in error.expected else ""
    return malformed(f"unexpected `{token.split()[0][:40]}`{hint}", module.at(token.line or 1, token.column))


def _without_other_entries(text: str, wanted: str) -> str:
    """Empties their bodies, and keeps the lines. Nothing can call an entry."""
    kept: list[str] = []
    copied, depth, entry = 0, 0, wanted
    for found in _LANDMARK.finditer(text):
        if found[1] and not depth:
            entry = found[1]
        elif found[0] == ";" and not depth:
            entry = wanted
        elif found[0] == "{":
            depth += 1
            if depth == 1 and entry != wanted:
                kept.append(text[copied : found.end()])
                copied = found.end()
        elif found[0] == "}":
            depth -= 1
            if not depth and entry != wanted:
                kept.append("\n" * text.count("\n", copied, found.start()))
                copied, entry = found.start(), wanted
    return "".join(kept) + text[copied:]


def parse(text: str, file: str, entry: str | None = None) -> Module:
    """In a large file, such as a whole library, entries other than `entry` are left empty."""
    module = Module(file)
    if entry and len(text) > _LARGE:
        text = _without_other_entries(text, entry)
    # NVRTC ends its output with a NUL.
    text = text.rstrip("\0\n")
    _current.set((module, text))
    try:
        items: Any = _parser().parse(text)
    except (UnexpectedCharacters, UnexpectedToken) as error:
        raise _syntax_error(error, module) from None
    for item in items:
        if isinstance(item, Function):
            known = module.functions.get(item.name)
            if known and known.body and item.body:
                raise malformed(f"`{item.name}` is defined twice", module.at(item.line))
            if not (known and known.body):
                module.functions[item.name] = item
        elif isinstance(item, list):
            for variable in item:
                earlier = module.variables.get(variable.name)
                if earlier and "extern" not in earlier.qualifiers + variable.qualifiers:
                    raise malformed(f"`{variable.name}` is declared twice", module.at(variable.line))
                if not earlier or "extern" in earlier.qualifiers:
                    module.variables[variable.name] = variable
        elif item.type == "FILE":
            _note_source(item)
        elif item.type == "HEADER":
            word, *rest = item.split()
            module.header[word[1:]] = " ".join(rest)
    for word in ("version", "target"):
        if not module.header.get(word):
            raise malformed(f"this is not PTX: it has no `.{word}`", module.at(1))
    return module
