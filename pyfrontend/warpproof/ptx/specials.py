"""PTX's special registers."""

import re
from collections.abc import Callable
from math import prod

from warpproof.ptx.lowered import Shape
from warpproof.spec.node import Node, node

THREAD_REGISTERS: dict[str, Node] = {
    "%cluster_ctarank": node("SpecialRegister.clusterCtarank"),
    "%laneid": node("SpecialRegister.laneid"),
    "%warpid": node("SpecialRegister.warpid"),
    **{
        f"%lanemask_{relation}": node("SpecialRegister.lanemask", node(f"Relation.{relation}"))
        for relation in ("eq", "le", "lt", "ge", "gt")
    },
    **{
        f"%{name}.{axis}": node(f"SpecialRegister.{name.replace('_c', 'C')}", node(f"Axis.{axis}"))
        for name in ("tid", "ctaid", "clusterid", "cluster_ctaid")
        for axis in "xyz"
    },
}


def _along(axis: int) -> dict[str, Callable[[Shape], int]]:
    letter = "xyz"[axis]
    return {
        f"%ntid.{letter}": lambda shape: shape.block[axis],
        f"%nctaid.{letter}": lambda shape: shape.grid[axis],
        f"%cluster_nctaid.{letter}": lambda shape: shape.cluster[axis],
        f"%nclusterid.{letter}": lambda shape: shape.grid[axis] // shape.cluster[axis],
    }


CONSTANTS: dict[str, Callable[[Shape], int]] = {
    "%cluster_nctarank": lambda shape: prod(shape.cluster),
    "%dynamic_smem_size": lambda shape: shape.dynamic_shared_bytes,
    **_along(0),
    **_along(1),
    **_along(2),
}

_UNPREDICTABLE = re.compile(
    r"%(clock(64|_hi)?|globaltimer(_lo|_hi)?|n?smid|nwarpid|gridid|envreg\d\d?|pm[0-7](_64)?|(total|aggr)_smem_size"
    r"|current_graph_exec)"
)


def is_unpredictable(name: str) -> bool:
    return bool(_UNPREDICTABLE.fullmatch(name))
