"""The vocabulary of cases.py: what to compile, how to launch it, and the input.json that says so."""

from typing import NamedTuple

ELEMENT_BYTES = {"f16": 2, "f32": 4}


class Cuda(NamedTuple):
    arch: str
    file: str
    defines: tuple[str, ...] = ()

    def given(self, *defines):
        return self._replace(defines=self.defines + defines)


class Triton(NamedTuple):
    arch: str
    function: str
    types: tuple[str, ...]
    """Of the run-time arguments."""
    constants: tuple[tuple[str, int], ...]
    stages: int = 3

    def given(self, **constants):
        return self._replace(constants=tuple((dict(self.constants) | constants).items()))


class Buffer(NamedTuple):
    name: str
    bytes: int | None = None


class Matrix(NamedTuple):
    """A tensor map over a row-major matrix. `shape` and `box` are (rows, columns)."""

    name: str
    dtype: str
    shape: tuple[int, int]
    box: tuple[int, int]
    swizzle: str = "128B"

    def descriptor(self):
        width = ELEMENT_BYTES[self.dtype]
        return {
            "object": self.name,
            "element_type": self.dtype,
            "global_shape": self.shape[::-1],
            "box_shape": self.box[::-1],
            "coordinate_strides_bytes": [width, width * self.shape[1]],
            "element_strides": [1, 1],
            "swizzle": self.swizzle,
            "interleave": "none",
            "oob_fill": "zero",
        }


class Wide(int):
    """A 64-bit argument."""


class Launch(NamedTuple):
    grid: list[int]
    block: list[int]
    arguments: tuple
    shared: int
    cluster: list[int] | None

    def input_json(self):
        def three(dimensions):
            return [*dimensions, 1, 1][:3]

        shape = {"grid_dim": three(self.grid), "block_dim": three(self.block)}
        if self.cluster:
            shape["cluster_dim"] = three(self.cluster)
        if self.shared:
            shape["dynamic_shared_bytes"] = self.shared
        lists = {"declarations": [], "arguments": [], "tma_descriptors": []}
        for index, argument in enumerate(self.arguments):
            if isinstance(argument, Buffer):
                size = {} if argument.bytes is None else {"bytes": argument.bytes}
                lists["declarations"].append({"parameter": index, "type": "pointer", "object": argument.name, **size})
            elif isinstance(argument, Matrix):
                lists["tma_descriptors"].append({"parameter": index, **argument.descriptor()})
            else:
                type = {float: "f32", int: "u32", Wide: "u64"}[argument.__class__]
                lists["arguments"].append({"parameter": index, "type": type, "value": argument})
        return {"schema": "spverify.kernel-input/v1", "launch": shape} | {k: v for k, v in lists.items() if v}


def launch(grid, block, *arguments, shared=0, cluster=None):
    """A string is a buffer of unknown size, an int is a u32, and a float is an f32."""
    return Launch(grid, block, tuple(Buffer(a) if isinstance(a, str) else a for a in arguments), shared, cluster)


class Reference(NamedTuple):
    """A function of references.py, and what the launch does not say of its arguments."""

    function: str
    args: dict[str, str]


def reference(function, **args):
    return Reference(function, args)


class Case(NamedTuple):
    source: Cuda | Triton
    launch: Launch
    kinds: tuple[str, ...]
    """Fair names for the fault, the best first. A safe kernel has none."""
    why: str
    reference: Reference | None = None

    @property
    def is_safe(self):
        return self.kinds in ((), ("not_equivalent",))
