"""Which entry is launched, and in what shape."""

from math import prod

from warpproof.inputs.files import suggestion
from warpproof.ptx.errors import NotModelled, malformed, wrong
from warpproof.ptx.lowered import Shape, Triple
from warpproof.ptx.schema import Launch
from warpproof.ptx.syntax import Function, Module

_LARGEST_GRID = (2**31 - 1, 65535, 65535)
_LARGEST_CLUSTER = 16
_MOST_THREADS = 2**32
"""The checker runs every thread, and would need hours for this many."""


def choose_entry(module: Module, name: str | None) -> Function:
    entries = {each.name: each for each in module.functions.values() if each.is_entry and each.body}
    if not entries:
        raise malformed("the file defines no `.entry`", module.at(1))
    listing = "; the entries are " + ", ".join(list(entries)[:10]) + (" ..." if len(entries) > 10 else "")
    if name is None:
        if len(entries) > 1:
            raise wrong("entry_required", "$.entry", f"name the kernel to check{listing}")
        return next(iter(entries.values()))
    if name not in entries:
        raise wrong("unknown_entry", "$.entry", f"there is no entry `{name}`{suggestion(name, entries) or listing}")
    return entries[name]


def launch_shape(module: Module, entry: Function, launch: Launch) -> Shape:
    """Refuses what the driver would refuse."""

    def directive(word: str) -> Triple | None:
        if (numbers := entry.tuning.get(word)) is None:
            return None
        if not 1 <= len(numbers) <= 3 or 0 in numbers:
            raise malformed(f"`.{word}` takes one to three positive numbers", module.at(entry.line))
        x, y, z, *_ = *numbers, 1, 1
        return x, y, z

    def require(holds: bool, field: str, message: str) -> None:
        if not holds:
            raise wrong("invalid_launch", f"$.launch.{field}", message)

    if "blocksareclusters" in entry.tuning:
        raise NotModelled("unsupported_ptx_directive", "`.blocksareclusters` is not modelled", module.at(entry.line))
    grid, block = launch.grid_dim, launch.block_dim
    require(prod(block) <= 1024, "block_dim", f"a block has at most 1024 threads, not {prod(block)}")
    require(block[2] <= 64, "block_dim", "a block is at most 64 threads deep")
    fits = all(size <= most for size, most in zip(grid, _LARGEST_GRID, strict=True))
    require(fits, "grid_dim", f"a grid is at most {list(_LARGEST_GRID)}")
    if (threads := prod(grid) * prod(block)) > _MOST_THREADS:
        message = f"the launch has {threads} threads, and at most {_MOST_THREADS} are checked; give a smaller grid"
        raise NotModelled("unsupported_launch", message, module.at(entry.line))
    if exact := directive("reqntid"):
        require(block == exact, "block_dim", f"the kernel's `.reqntid` requires {list(exact)}")
    if most := directive("maxntid"):
        require(prod(block) <= prod(most), "block_dim", f"the kernel's `.maxntid` allows {prod(most)} threads")

    required = directive("reqnctapercluster")
    given = launch.cluster_dim or required
    require(bool(given) or "explicitcluster" not in entry.tuning, "cluster_dim", "`.explicitcluster` requires it")
    cluster = given or (1, 1, 1)
    if required:
        require(cluster == required, "cluster_dim", f"the kernel's `.reqnctapercluster` requires {list(required)}")
    largest = min(_LARGEST_CLUSTER, prod(directive("maxclusterrank") or (_LARGEST_CLUSTER,)))
    require(prod(cluster) <= largest, "cluster_dim", f"a cluster of this kernel has at most {largest} blocks")
    divides = all(size % part == 0 for size, part in zip(grid, cluster, strict=True))
    require(divides, "cluster_dim", f"the cluster {list(cluster)} does not divide the grid {list(grid)}")
    return Shape(grid, block, cluster, launch.dynamic_shared_bytes)
