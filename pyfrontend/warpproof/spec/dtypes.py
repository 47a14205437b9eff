"""The element types of `--arg`, and how the semantics reads them."""

import struct


def integer_width(dtype: str) -> int | None:
    """Bits in memory; None for a float."""
    if dtype == "bool":
        return 8
    return int(dtype[1:]) if dtype[0] in "iu" and dtype[1:].isdigit() else None


def float_constant(dtype: str, value: float) -> str:
    """The name of the float function that has this constant value."""
    (bits,) = struct.unpack("<Q", struct.pack("<d", value))
    return f"constant {dtype} {dtype} {bits}"
