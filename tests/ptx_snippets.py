"""Small PTX kernels around a few lines under test."""

import json
import re

from warpproof.ptx.load import lower_launch
from warpproof.ptx.parse import parse
from warpproof.ptx.schema import read_input

PARAMETERS = ".param .u64 x, .param .u32 n, .param .align 64 .b8 blob[256]"
REGISTERS = (
    ".reg .pred %p<9>; .reg .b16 %h<9>; .reg .b32 %r<99>; .reg .b64 %d<9>; .reg .b128 %q<2>;"
    " .reg .f32 %f<99>; .reg .f64 %g<9>; .shared .align 8 .b8 bar[16];"
)
EXPF = (
    "fma.rn.f32 %f3, %f1, 0f3BBB989D, 0f3F000000; cvt.sat.f32.f32 %f4, %f3; mov.f32 %f5, 0f4B400001;"
    " fma.rm.f32 %f6, %f4, 0f437C0000, %f5; add.f32 %f7, %f6, 0fCB40007F; neg.f32 %f8, %f7;"
    " fma.rn.f32 %f10, %f1, 0f3FB8AA3B, %f8; mov.f32 %f11, 0f32A57060; fma.rn.f32 %f12, %f1, %f11, %f10;"
    " mov.b32 %r2, %f6; shl.b32 %r3, %r2, 23; mov.b32 %f13, %r3; ex2.approx.ftz.f32 %f14, %f12;"
    " mul.f32 %f2, %f14, %f13;"
)
"""From `%f1` to `%f2`, as nvcc writes it."""
FIRST_LINE = 4
"""Of the body."""


def module(body, *, before="", parameters=PARAMETERS, tuning="", target="sm_100a"):
    head = f".version 8.8\n.target {target}\n.address_size 64 // one line for all that comes before the body\n"
    opening = f"{before} .visible .entry k({parameters}) {tuning} {{ {REGISTERS}"
    return f"{head}{opening} {body}\n}}\n"


def launch(**fields):
    shape = {"grid_dim": [2, 1, 1], "block_dim": [32, 1, 1]} | fields.pop("launch", {})
    return {"schema": "spverify.kernel-input/v1", "launch": shape} | fields


def lower(body="ret;", *, given=None, overrides=None, **options):
    text = json.dumps(launch(**(given or {})))
    return lower_launch(parse(module(body, **options), "k.ptx"), read_input(text, "input.json"), overrides)


def code(lowered):
    """Each instruction in short: `@!r8 branch 3`, `compute 9 (add s32) r8 1 0`."""
    lines = [line.strip(" [],") for line in lowered.text().splitlines() if "Instruction.mk" in line]
    return [shorten(line) for line in lines]


def shorten(text):
    text = re.sub(r"\(Operand\.register (\d+)\)", r"r\1", text)
    text = re.sub(r"\(Operand\.constant (?:(\d+)|\((-\d+)\))\)", r"\1\2", text)
    text = re.sub(r"\(Ty\.mk (\d+) (\w+)\)", lambda found: "us"[found[2] == "true"] + found[1], text)
    text = re.sub(r"\b[A-Z]\w*\.(mk )?", "", text)
    found = re.fullmatch(r"\((?:none|\(some \((r\d+) (\w+)\)\)) (?:\((.*)\)|(\w+))\)", text)
    if not found:
        return text
    guard = f"@{'!' * (found[2] == 'true')}{found[1]} " if found[1] else ""
    return guard + (found[3] or found[4])
