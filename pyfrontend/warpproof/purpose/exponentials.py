"""Finds CUDA's `expf`, which the compiler inlines, and which works on the bits of a float.

j = fma.rm(cvt.sat(...), 252, 12582913)     an integer; its low bits are the exponent field of 2 ** u
u = j - 12583039
expf(x) = ex2(x * head - u + x * tail) * shl(j, 23)     where head + tail is log2 e
"""

from collections import defaultdict
from collections.abc import Iterator, Sequence

from warpproof.ptx.program import Register, Value
from warpproof.ptx.steps import Step
from warpproof.ptx.syntax import Real

_SIGN = 1 << 31
_HEAD, _TAIL = 0x3FB8AA3B, 0x32A57060
_RANGE, _BASE, _MINUS_BIAS = 0x437C0000, 0x4B400001, 0xCB40007F
_MOVES = ("mov.f32", "mov.b32")
_LONGEST_COPY = 8


class Exponentials:
    def __init__(self, steps: Sequence[Step]) -> None:
        self._steps = steps
        self._entered = {target.index for step in steps for target in step.targets}
        self._writers: dict[int, list[int]] = defaultdict(list)
        for site, step in enumerate(steps):
            for register in step.writes:
                self._writers[register].append(site)

    def _opcode(self, site: int) -> str:
        return self._steps[site].origin.opcode.replace(".ftz", "")

    def _sources(self, site: int) -> list[Value]:
        return self._steps[site].origin.operands[1:]

    def _origin(self, value: Value) -> tuple[Value, int | None]:
        """What the value is a copy of, and the instruction that makes it, if only one ever does."""
        for _ in range(_LONGEST_COPY):
            sites = self._writers.get(value.index, []) if isinstance(value, Register) else []
            if len(sites) != 1 or self._steps[sites[0]].guard or self._steps[sites[0]].kind != "compute":
                break
            if self._opcode(sites[0]) not in _MOVES:
                return value, sites[0]
            [value] = self._sources(sites[0])
        return value, None

    def _bits(self, value: Value) -> int | None:
        value, _ = self._origin(value)
        if isinstance(value, Real):
            return value.pattern if value.bits == 32 else None
        return value % (1 << 32) if isinstance(value, int) else None

    def _made_by(self, value: Value, *opcodes: str) -> list[Value]:
        """The operands of its instruction, or none if that has another opcode."""
        _, site = self._origin(value)
        return self._sources(site) if site is not None and self._opcode(site) in opcodes else []

    def _is_exponent(self, j: Value) -> bool:
        match self._made_by(j, "fma.rm.f32"):
            case [fraction, scale, base] if (self._bits(scale), self._bits(base)) == (_RANGE, _BASE):
                return bool(self._made_by(fraction, "cvt.sat.f32.f32"))
        return False

    def _is_minus_u(self, value: Value) -> bool:
        match [each for u in self._made_by(value, "neg.f32") for each in self._made_by(u, "add.f32", "add.rn.f32")]:
            case [j, bias]:
                return self._bits(bias) == _MINUS_BIAS and self._is_exponent(j)
        return False

    def _is_residue(self, site: int) -> bool:
        x, tail, rest = self._sources(site)
        bits, (_, first) = self._bits(tail), self._origin(rest)
        if bits not in (_TAIL, _TAIL | _SIGN) or first is None or first > site or self._opcode(first) != "fma.rn.f32":
            return False
        same, head, minus_u = self._sources(first)
        is_unchanged = isinstance(x, Register) and not any(
            x.index in self._steps[at].writes or at + 1 in self._entered for at in range(first, site)
        )
        return same == x and is_unchanged and self._bits(head) == _HEAD | bits & _SIGN and self._is_minus_u(minus_u)

    def parts(self) -> Iterator[tuple[int, str]]:
        """Each instruction that needs a `Detail`, with its name."""
        for site, step in enumerate(self._steps):
            opcode, sources = self._opcode(site), self._sources(site)
            if step.kind != "compute":
                continue
            if opcode == "shl.b32" and sources[1] == 23 and self._is_exponent(sources[0]):
                yield site, "powerOfTwo"
            elif opcode == "fma.rn.f32" and self._is_residue(site):
                yield site, "residue"
