"""warpproof with one more PTX instruction: `python absdiff.py check mirror.ptx --input mirror.json`."""

from warpproof.cli import main
from warpproof.ptx.instructions import HANDLERS
from warpproof.ptx.instructions.arithmetic import compute, special
from warpproof.ptx.instructions.reader import Reader
from warpproof.spec.node import Node


def absdiff(reader: Reader) -> Node:
    """`vabsdiff.u32.u32.u32 d, a, b` is `sad.u32 d, a, b, 0`. Any modifier that is not read here is refused."""
    for _ in range(3):
        reader.need("u32")
    destination, *sources = reader.operands(3)
    a, b = (reader.source(source, "u32") for source in sources)
    return compute(reader.target(destination, "u32"), special("distance", "u32"), a, b)


if __name__ == "__main__":
    HANDLERS["vabsdiff"] = absdiff
    main()
