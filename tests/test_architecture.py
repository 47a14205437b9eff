"""The package keeps to the table of docs/architecture.md."""

import ast
import re
from importlib.util import resolve_name
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]
PACKAGE = ROOT / "pyfrontend/warpproof"
ROWS = re.findall(r"^\| `(\w+)(?:/|\.py)` \|[^|]+\|([^|]*)\|$", (ROOT / "docs/architecture.md").read_text(), re.M)
ORDER = [part for part, _ in ROWS]
ADAPTED = {part: re.findall(r"\w+", libraries) for part, libraries in ROWS}


def imported(source, package):
    """Each name in full, also of the imports inside functions."""
    for statement in ast.walk(ast.parse(source)):
        if isinstance(statement, ast.Import):
            yield from (alias.name for alias in statement.names)
        elif isinstance(statement, ast.ImportFrom):
            module = resolve_name("." * statement.level + (statement.module or ""), package)
            yield from (f"{module}.{alias.name}" for alias in statement.names)


def is_allowed(part, name):
    top, _, rest = name.partition(".")
    if top == "warpproof":
        return rest.partition(".")[0] in ORDER[: ORDER.index(part) + 1]
    return top not in ("torch", "triton") or top in ADAPTED[part]


def files_by_part():
    for file in PACKAGE.rglob("*.py"):
        part = file.relative_to(PACKAGE).parts[0].removesuffix(".py")
        if part not in ("__init__", "__main__"):
            yield part, file


def test_the_table_has_each_part_once():
    assert sorted(ORDER) == sorted({part for part, _ in files_by_part()})


def test_imports_point_up_the_table_and_only_adapters_import_torch_or_triton():
    forbidden = [
        f"{file.relative_to(PACKAGE)} imports {name}"
        for part, file in files_by_part()
        for name in imported(file.read_bytes(), ".".join(file.relative_to(PACKAGE.parent).parts[:-1]))
        if not is_allowed(part, name)
    ]
    assert forbidden == []


@pytest.mark.parametrize(
    "source",
    ["from warpproof import check", "from ..run import batch", "def f():\n    import triton.language"],
)
def test_a_forbidden_import_is_noticed(source):
    [name] = imported(source, "warpproof.ptx")
    assert not is_allowed("ptx", name)
