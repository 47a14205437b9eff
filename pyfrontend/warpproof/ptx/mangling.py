"""The names that C++ source has for the symbols of its PTX."""

import re


def own_name(symbol: str) -> str:
    """Without namespaces and types, such as `smem` for `_ZN7cutlass4smemE`."""
    name, rest = symbol, re.sub(r"^(__nv_static_\w+?_)?_ZN?", "", symbol)
    is_nested = "_ZN" in symbol[: len(symbol) - len(rest)]
    while rest != symbol and (found := re.match(r"L?(\d+)", rest)):
        end = found.end() + int(found[1])
        name, rest = rest[found.end() : end], rest[end:] if is_nested else ""
    return name


def variable_name(name: str) -> str:
    """The same for a variable, which may be a function's, as in `_ZZ9transposeE4tile`, and be followed by `+offset`."""
    symbol, plus, offset = name.partition("+")
    if symbol.startswith("_ZZ"):
        for found in re.finditer(r"E(\d+)(?=(\w+?)(_\d+)?$)", symbol):
            if len(found[2]) == int(found[1]):
                return found[2] + plus + offset
    return own_name(symbol) + plus + offset
