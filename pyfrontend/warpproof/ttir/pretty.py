"""Gives the custom form of an operation, which Triton's dumps use, the structure of the generic form."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import TypeAlias

from lark import Token

from warpproof.ttir.syntax import Argument, Attribute, Block, Operation, Place, Region
from warpproof.ttir.types import Type, integer, parse_type


@dataclass(frozen=True)
class Group:
    """What stands between round or square brackets."""

    pieces: list["Piece"]


Piece: TypeAlias = Token | Group | Place | Region | dict[str, Attribute]

# The attributes that an operation prints by position, without their names.
_POSITIONAL = {
    "arith.constant": ["value"],
    "arith.cmpi": ["predicate"],
    "arith.cmpf": ["predicate"],
    "gpu.barrier": ["addrSpace"],
    "tt.assert": ["message"],
    "tt.atomic_cas": ["sem", "scope"],
    "tt.atomic_load": ["sem", "scope"],
    "tt.atomic_rmw": ["atomic_rmw_op", "sem", "scope"],
    "tt.atomic_store": ["sem", "scope"],
    "tt.call": ["callee"],
    "tt.descriptor_reduce": ["kind"],
    "tt.elementwise_inline_asm": ["asm_string"],
    "tt.get_num_programs": ["axis"],
    "tt.get_program_id": ["axis"],
    "tt.print": ["prefix"],
    "ttg.barrier": ["addrSpace"],
}

# Where there is no `->`, the result has the last type printed, except for these.
_RESULT_TYPES: dict[str, Callable[[list[Type]], list[Type]]] = {
    "arith.cmpf": lambda types: [integer(1, type_.shape) for type_ in types],
    "arith.cmpi": lambda types: [integer(1, type_.shape) for type_ in types],
    "arith.constant": lambda types: types or [integer(1)],
    "tt.addptr": lambda types: types[:1],
    "tt.load": lambda types: [type_.pointee for type_ in types],
    "tt.split": lambda types: types[-1:] * 2,
    "tt.unsplat": lambda types: [type_.shaped(()) for type_ in types],
}

_WITHOUT_RESULTS = re.compile(
    r"scf\.(yield|condition)|tt\.(\w+\.)?return|tt\.(assert|print|(atomic_|descriptor_)?store|descriptor_reduce)"
    r"|llvm\.intr\.assume|\w+\.barrier"
)


def unquote(token: str) -> str:
    """A string or symbol without its `@`, quotes and escapes."""
    text = token.removeprefix("@")
    if not text.startswith('"'):
        return str(text)

    def unescape(match: re.Match[bytes]) -> bytes:
        return bytes.fromhex(match[1].decode()) if match[1] else {b"n": b"\n", b"t": b"\t"}.get(match[2], match[2])

    return re.sub(rb"\\(?:([0-9A-Fa-f]{2})|(.))", unescape, text[1:-1].encode(errors="replace")).decode(
        errors="replace"
    )


def _tokens(pieces: list[Piece]) -> Iterator[Token]:
    for piece in pieces:
        if isinstance(piece, Group):
            yield from _tokens(piece.pieces)
        elif isinstance(piece, Token):
            yield piece


def _of_kind(kind: str, pieces: list[Piece]) -> list[str]:
    return [str(token) for token in _tokens(pieces) if token.type == kind]


def _types(pieces: list[Piece]) -> list[Type]:
    return [parse_type(atom) for atom in _of_kind("ATOM", pieces)]


def _split(pieces: list[Piece], mark: str, last: bool = False) -> tuple[list[Piece], list[Piece]]:
    """What stands before the mark and after it; without the mark, everything and nothing."""
    positions = [index for index, piece in enumerate(pieces) if piece == mark] or [len(pieces)]
    position = positions[-1 if last else 0]
    return pieces[:position], pieces[position + 1 :]


def _read_keywords(operation: Operation, pieces: list[Piece], syntax: tuple[str, ...] = ()) -> None:
    """Every word but `syntax` becomes an attribute, so that lowering notices one that it does not know."""
    words = [token for token in _tokens(pieces) if token.type in ("ATOM", "STRING", "SYMBOL") or token == "="]
    positional = list(_POSITIONAL.get(operation.name, []))
    while words:
        word = words.pop(0)
        if len(words) > 1 and words[0] == "=" and word != "=":
            operation.attributes[str(word)] = unquote(words[1])
            del words[:2]
        elif positional:
            operation.attributes[positional.pop(0)] = unquote(word)
        elif word not in syntax:
            name, _, value = word.partition("<")
            operation.attributes[name] = f"<{value}" if value else "true"


def _read_plain(operation: Operation, pieces: list[Piece]) -> None:
    before, signature = _split(pieces, ":", last=True)
    if operation.name == "tt.print":
        before = _split(before, ":")[0]
    _read_keywords(operation, before)
    operation.operands = _of_kind("VALUE", pieces)
    if operation.name in ("tt.descriptor_store", "tt.descriptor_reduce") and len(operation.operands) > 1:
        operation.operands.insert(1, operation.operands.pop())
    if operation.name == "tt.make_tensor_descriptor":
        operation.types = [
            parse_type(f"!tt.tensordesc{block[block.find('<') :]}") for block in _of_kind("ATOM", signature)[-1:]
        ]
    elif rule := _RESULT_TYPES.get(operation.name):
        operation.types = rule(_types(signature))
    elif "->" in signature:
        operation.types = _types(_split(signature, "->")[1])
    elif not _WITHOUT_RESULTS.fullmatch(operation.name):
        operation.types = _types(signature)[-1:]


def _enter(operation: Operation, arguments: list[Argument]) -> None:
    """The custom forms print the arguments of the first block ahead of its region."""
    if operation.regions:
        operation.regions[0] = operation.regions[0] or [Block("", [], [])]
        operation.regions[0][0].arguments += arguments


def _arguments(operation: Operation, names: list[str], types: list[Type]) -> list[Argument]:
    if len(names) != len(types):
        raise operation.malformed(f"has {len(names)} arguments, but types for {len(types)}")
    return [Argument(name, type_) for name, type_ in zip(names, types, strict=True)]


def _add_implicit_yields(operation: Operation) -> None:
    for region in operation.regions:
        for block in region:
            if not block.operations or block.operations[-1].name != "scf.yield":
                block.operations.append(Operation("scf.yield", operation.at))


def _read_function(operation: Operation, pieces: list[Piece]) -> None:
    visibility, symbols = _of_kind("ATOM", pieces[:1]), _of_kind("SYMBOL", pieces)
    declared = next((piece.pieces for piece in pieces if isinstance(piece, Group)), None)
    if not symbols or declared is None:
        raise operation.malformed("needs a name and a list of parameters")
    operation.attributes |= {"sym_name": unquote(symbols[0]), "sym_visibility": (visibility or ["public"])[0]}
    operation.attributes["arg_attrs"] = tuple(piece for piece in declared if isinstance(piece, dict))
    arguments: list[Argument] = []
    while declared:
        one, declared = _split(declared, ",")
        place = next((piece for piece in one if isinstance(piece, Place)), None)
        arguments += [
            Argument(a.name, a.type, place) for a in _arguments(operation, _of_kind("VALUE", one), _types(one))
        ]
    _enter(operation, arguments)


def _read_for(operation: Operation, pieces: list[Piece]) -> None:
    before, counter = _split(pieces, ":")
    before, carried = _split(before, "->")
    _read_keywords(operation, [token for token in _tokens(before) if token != "="], ("to", "step", "iter_args"))
    if operation.attributes.pop("unsigned", None):
        operation.attributes["unsignedCmp"] = "true"
    values = _of_kind("VALUE", before)
    operation.operands = values[1:4] + values[5::2]
    operation.types = _types(carried)
    types = (_types(counter) or [parse_type("index")]) + operation.types
    _enter(operation, _arguments(operation, values[:1] + values[4::2], types))
    _add_implicit_yields(operation)


def _read_while(operation: Operation, pieces: list[Piece]) -> None:
    assignments, signature = _split([piece for piece in pieces if piece not in ("do", "attributes")], ":")
    inputs, outputs = _split(signature, "->")
    values = _of_kind("VALUE", assignments)
    operation.operands = values[1::2]
    operation.types = _types(outputs)
    _enter(operation, _arguments(operation, values[::2], _types(inputs)))


def _read_if(operation: Operation, pieces: list[Piece]) -> None:
    operation.operands = _of_kind("VALUE", pieces)
    operation.types = _types([piece for piece in _split(pieces, "->")[1] if piece != "else"])
    if len(operation.regions) == 1:
        operation.regions.append([])
    _add_implicit_yields(operation)


def _read_jump(operation: Operation, pieces: list[Piece]) -> None:
    operation.operands = _of_kind("VALUE", pieces)
    operation.successors = _of_kind("LABEL", pieces)


_READERS: dict[str, Callable[[Operation, list[Piece]], None]] = {
    "cf.br": _read_jump,
    "cf.cond_br": _read_jump,
    "scf.for": _read_for,
    "scf.if": _read_if,
    "scf.while": _read_while,
    "tt.func": _read_function,
}


def read_pretty(operation: Operation, pieces: list[Piece]) -> Operation:
    """Fills in `operation` from what follows its name."""
    others: list[Piece] = []
    for piece in pieces:
        if isinstance(piece, Place):
            operation.place = piece
        elif isinstance(piece, dict):
            operation.attributes |= piece
        elif isinstance(piece, list):
            operation.regions.append(piece)
        else:
            others.append(piece)
    _READERS.get(operation.name, _read_plain)(operation, others)
    return operation
