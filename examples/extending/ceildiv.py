"""warpproof with one more TTIR operation: `python ceildiv.py check tiles.ttir --contract tiles.toml`."""

from warpproof.cli import main
from warpproof.spec.node import node
from warpproof.ttir.builder import Site, Value
from warpproof.ttir.lower import RULES


def ceildiv(site: Site) -> Value:
    """Division rounds towards zero, so 1 is added where the remainder has the divisor's sign."""
    a, b = site.take(2)
    site.require(a.type.kind == "int" and b.type == a.type)
    zero, one = site.constant(a.type, 0), site.constant(a.type, 1)
    quotient, rest = site.arith("divs", a, b), site.arith("rems", a, b)
    positive = site.compare("sgt", site.arith("mins", rest, b), zero)
    negative = site.compare("slt", site.arith("maxs", rest, b), zero)
    rounded_down = site.arith("or", positive, negative)
    return site.map(a.type, node("Fn.select"), rounded_down, site.arith("add", quotient, one), quotient)


if __name__ == "__main__":
    RULES["arith.ceildivsi"] = ceildiv
    main()
