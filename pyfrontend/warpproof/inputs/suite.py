"""One thing to check, from a suite file or from the command line."""

import re
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Annotated, Any, Literal, get_args

import msgspec

from warpproof.errors import InputError
from warpproof.inputs.files import read_toml, reject_unknown_keys

DEFAULT_MAX_ELEMENTS = 2**30

PtxTarget = Literal["sm_80", "sm_90a", "sm_100a"]
PTX_TARGETS: tuple[str, ...] = get_args(PtxTarget)


class Entry(msgspec.Struct, frozen=True, kw_only=True):
    name: str
    target: str
    """`FILE.py:FUNCTION`, `MODULE:FUNCTION`, `FILE.ttir` or `FILE.ptx`."""
    args: dict[str, Any] = {}
    """A string is in the argument language; any other value is a constant."""
    assume: tuple[str, ...] = ()
    max_elements: Annotated[int, msgspec.Meta(ge=1)] = DEFAULT_MAX_ELEMENTS
    reference: str | None = None
    expect: Literal["proved", "refuted", "inconclusive"] = "proved"
    native: bool = False
    """The proof needs native evaluation, so `--kernel-only` does not apply to it."""
    contract: str | None = None
    """The written contract of a `.ttir` target."""
    input: str | None = None
    """The launch of a `.ptx` target."""
    switches: dict[str, bool] = {}
    """These override the `assumptions` of `input`."""
    reference_binding: str | None = None
    ptx: PtxTarget | None = None
    """The GPU for which a launcher's kernels are also compiled and checked."""
    at: dict[str, int] = {}
    """The value of each dimension and symbolic integer in that check."""
    contents: str | dict[str, Any] | None = None
    """The values of integer tensors in that check, by argument, or a JSON file of them."""
    root: str = "."
    """The folder that relative paths start from."""

    @property
    def is_ttir(self) -> bool:
        return self.target.endswith((".ttir", ".mlir"))

    @property
    def is_ptx(self) -> bool:
        return self.target.endswith(".ptx") or self.input is not None

    def resolve(self, path: str) -> Path:
        return Path(self.root) / path


_KEYS = [field for field in Entry.__struct_fields__ if field != "root"]


def load_suite(path: str | Path) -> list[Entry]:
    path = Path(path)
    document = read_toml(path)
    reject_unknown_keys(document, ["kernel"], str(path))
    tables = document.get("kernel")
    if not tables or not isinstance(tables, list) or not all(isinstance(table, dict) for table in tables):
        raise InputError(f"{path}: a suite needs at least one [[kernel]] table")
    entries: dict[str, Entry] = {}
    for number, table in enumerate(tables, start=1):
        where = f"{path}: kernel `{table['name']}`" if "name" in table else f"{path}: kernel {number}"
        reject_unknown_keys(table, _KEYS, where)
        entry = _validated({**table, "root": str(path.parent)}, where)
        if entry.name in entries:
            raise InputError(f"{path}: two kernels are named `{entry.name}`")
        entries[entry.name] = entry
    return list(entries.values())


def _sizes(at: str | Sequence[str] | Mapping[str, int]) -> dict[str, int]:
    if isinstance(at, Mapping):
        return dict(at)
    sizes: dict[str, int] = {}
    for text in [at] if isinstance(at, str) else at:
        for part in text.split(","):
            if not (found := re.fullmatch(r"\s*(\w+)\s*=\s*([-+]?\d+(?:_\d+)*)\s*", part)):
                raise InputError(f"--at '{text}': expected NAME=INTEGER,..., such as M=256,N=1000")
            if found[1] in sizes:
                raise InputError(f"--at '{text}': `{found[1]}` is given twice")
            sizes[found[1]] = int(found[2])
    return sizes


def entry_from_command_line(
    target: str,
    args: Sequence[str] = (),
    assume: Sequence[str] = (),
    max_elements: int | None = None,
    reference: str | None = None,
    contract: str | Path | None = None,
    input: str | Path | None = None,
    reference_binding: str | Path | None = None,
    ptx: str | None = None,
    at: str | Sequence[str] | Mapping[str, int] = (),
    contents: str | Path | Mapping[str, Any] | None = None,
) -> Entry:
    """Each of `args` is `NAME=VALUE`, and each string of `at` is `NAME=INTEGER,...`."""
    values: dict[str, str] = {}
    for argument in args:
        name, equals, value = (part.strip() for part in argument.partition("="))
        if not (equals and name.isidentifier() and value):
            raise InputError(f"--arg '{argument}': expected NAME=VALUE, such as 'x=f32[M,N]' or 'eps=1e-6'")
        if name in values:
            raise InputError(f"--arg '{argument}': `{name}` is given twice")
        values[name] = value
    table = {
        "name": target.rpartition(":")[2] if ":" in target and input is None else Path(target).stem,
        "target": target,
        "args": values,
        "assume": list(assume),
        "max_elements": DEFAULT_MAX_ELEMENTS if max_elements is None else max_elements,
        "reference": reference,
        "contract": None if contract is None else str(contract),
        "input": None if input is None else str(input),
        "reference_binding": None if reference_binding is None else str(reference_binding),
        "ptx": ptx,
        "at": _sizes(at),
        "contents": dict(contents) if isinstance(contents, Mapping) else contents and str(contents),
    }
    return _validated(table, target)


def _validate_ptx(entry: Entry, where: str) -> None:
    if entry.input is None:
        raise InputError(f"{where}: PTX needs a launch (--input input.json, or `input` in a suite)")
    if entry.is_ttir or ".py:" in entry.target:
        raise InputError(f"{where}: only a .ptx file takes an input.json")
    if entry.args and entry.reference_binding:
        raise InputError(f"{where}: describe the reference's arguments either in the binding or with --arg, not both")
    has_own_args = entry.args and not entry.reference
    if has_own_args or entry.assume or entry.contract or entry.max_elements != DEFAULT_MAX_ELEMENTS:
        raise InputError(f"{where}: the arguments and the assumptions of a PTX kernel belong in its input.json")


def _validate_compiled(entry: Entry, where: str) -> None:
    if entry.ptx is None and (entry.at or entry.contents is not None):
        raise InputError(f"{where}: --at and --contents describe the launch that --ptx checks, and it is not given")
    if entry.ptx and (entry.is_ptx or entry.is_ttir):
        raise InputError(f"{where}: --ptx compiles a launcher, and this is not one")


def _validated(table: dict[str, Any], where: str) -> Entry:
    if table.get("ptx") not in (None, *PTX_TARGETS):
        raise InputError(f"{where}: --ptx takes {', '.join(PTX_TARGETS)}, not `{table['ptx']}`")
    try:
        entry = msgspec.convert(table, Entry)
    except msgspec.ValidationError as error:
        raise InputError(f"{where}: {str(error).replace('`$.', '`')}") from None
    _validate_compiled(entry, where)
    if entry.is_ptx:
        _validate_ptx(entry, where)
    elif entry.switches or entry.reference_binding:
        raise InputError(f"{where}: only a .ptx file takes switches or a reference binding")
    elif entry.is_ttir:
        if entry.contract is None:
            raise InputError(f"{where}: TTIR needs a written contract (--contract K.toml, or `contract` in a suite)")
        if entry.args:
            raise InputError(f"{where}: the arguments of a TTIR kernel belong in its contract")
    elif entry.contract is not None:
        raise InputError(f"{where}: only a .ttir file takes a contract; a launcher takes arguments and assumptions")
    elif not all(entry.target.rpartition(":")[::2]):
        raise InputError(f"{where}: the target must be FILE.py:FUNCTION, MODULE:FUNCTION, FILE.ttir or FILE.ptx")
    return entry
