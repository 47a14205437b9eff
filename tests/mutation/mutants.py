"""Seeded changes to the lines of a tiny kernel that lie between `// mutable` and `// fixed`."""

import re
from pathlib import Path

HERE = Path(__file__).parent
# Each kernel's blocks, which form one cluster, and the threads of a block.
SHAPES = {
    "exchange": (1, 3),
    "warp": (1, 3),
    "named": (1, 33),
    "ring": (1, 3),
    "reuse": (1, 2),
    "groups": (1, 2),
    "bulk": (1, 2),
    "cluster": (2, 1),
}
SYNCHRONISES = re.compile(r"\b(bar|barrier|fence|shfl)\.|\bmbarrier\.|_group")
# A barrier's name, count, mask or parity, or the groups that a wait leaves in flight.
NUMBER = re.compile(r"(?<= )(\d+|%full|%empty)(?=[,;])")
OFFSET = re.compile(r"(?<=\+)\d+(?=\])")


def pick(random, lines, pattern):
    """The index of a line that matches. Every operator may fail to find one, and then raises IndexError."""
    return random.choice([index for index, line in enumerate(lines) if re.search(pattern, line)])


def rewrite(random, lines, index, pattern, choices):
    match = random.choice(list(pattern.finditer(lines[index])))
    lines[index] = f"{lines[index][: match.start()]}{random.choice(choices(match[0]))}{lines[index][match.end() :]}"


def drop(random, lines):
    del lines[pick(random, lines, SYNCHRONISES)]


def move(random, lines):
    index = pick(random, lines, SYNCHRONISES)
    lines.insert(max(0, index + random.choice([-3, -2, -1, 1, 2, 3])), lines.pop(index))


def repeat(random, lines):
    lines.insert(random.randrange(len(lines) + 1), lines[pick(random, lines, SYNCHRONISES)])


def renumber(random, lines):
    def others(old):
        if not old.isdigit():
            return [other for other in ("0", "1", "%full", "%empty") if other != old]
        step = int(old) // 2 if int(old) >= 32 else 1
        return [abs(int(old) - step), int(old) + step]

    rewrite(random, lines, pick(random, lines, SYNCHRONISES), NUMBER, others)


def shift(random, lines):
    index = pick(random, lines, OFFSET)
    step = 16 if ".bulk" in lines[index] else 8 if "mbarrier" in lines[index] else 4
    rewrite(random, lines, index, OFFSET, lambda old: [int(old) - step, int(old) + step])


def relax(random, lines):
    ordering = re.compile(r"\.(release|acquire)")
    rewrite(random, lines, pick(random, lines, ordering), ordering, lambda _: [".relaxed"])


def reguard(random, lines):
    guard = re.compile(r"^(@\S+ )?(?=[a-z])(?!.*bra)")  # A loop keeps its count, so that every mutant ends.
    choices = ("", "@%first ", "@!%first ")
    rewrite(random, lines, pick(random, lines, guard), guard, lambda old: [new for new in choices if new != old])


OPERATORS = (drop, move, move, repeat, renumber, renumber, shift, relax, reguard)


def original(name):
    return (HERE / f"{name}.ptx").read_text()


def mutants(name, random, count):
    """Distinct texts, each one or two changes away from the original."""
    head, body, tail = re.split(r"// (?:mutable|fixed)\n", original(name))
    seen = {body}
    while len(seen) <= count:
        lines = body.splitlines(keepends=True)
        try:
            for _ in range(random.choice([1, 1, 2])):
                random.choice(OPERATORS)(random, lines)
        except IndexError:
            continue
        if "".join(lines) not in seen:
            seen.add("".join(lines))
            yield head + "".join(lines) + tail


def input_json(name):
    blocks, threads = SHAPES[name]
    return {
        "schema": "spverify.kernel-input/v1",
        "launch": {"grid_dim": [blocks, 1, 1], "cluster_dim": [blocks, 1, 1], "block_dim": [threads, 1, 1]},
        "declarations": [{"parameter": 0, "type": "pointer", "object": "data", "bytes": 64}],
    }
