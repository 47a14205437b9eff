"""The integer instructions of the PTX semantics agree with a host build of the same source."""

import itertools
import json
import random
import shutil
import struct
import subprocess
from pathlib import Path

import pytest
from warpproof.ptx.load import load
from warpproof.schedules.answers import Object
from warpproof.schedules.questions import Contents, replay

SOURCES = Path(__file__).parent / "integers"
WIDTHS = (8, 16, 32, 64)
AMOUNTS = (0, 1, 2, 3, 7, 8, 15, 16, 17, 24, 31, 32, 33, 63, 64, 65, 128, 255, 256, 264, 2**31, 2**64 - 1)


def edge_triples(generator):
    """Every pair of 0, 1, -1 and one width's extremes, and shifts and fields that begin or end at each boundary."""
    for bits in WIDTHS:
        edges = (0, 1, 2**64 - 1, 2 ** (bits - 1) - 1, 2 ** (bits - 1))
        for a, b in itertools.product(edges, edges):
            yield a, b, generator.choice(edges)
    for first, second in itertools.product(AMOUNTS, repeat=2):
        if generator.random() < 0.2 or first + second in (32, 64):
            yield generator.getrandbits(64), first, second


def seeded_triples(generator):
    def value():
        magnitude = generator.getrandbits(generator.choice([5, 64, 64, generator.randint(1, 64)]))
        return generator.choice([magnitude, -magnitude]) % 2**64

    for _ in range(100):
        yield value(), value(), value()


@pytest.fixture(scope="module")
def host_program(tmp_path_factory):
    compiler = shutil.which("c++") or pytest.skip("needs a C++ compiler")
    program = tmp_path_factory.mktemp("host") / "operations"
    subprocess.run([compiler, "-std=c++17", "-x", "c++", SOURCES / "operations.cu", "-o", program], check=True)
    return program


def on_host(program, triples):
    """Each result with the name of its function, triple after triple."""
    text = "".join(f"{a} {b} {c}\n" for a, b, c in triples)
    lines = subprocess.run([program], input=text, capture_output=True, text=True, check=True).stdout.splitlines()
    return [(int(value), name) for value, name in (line.split(" ", 1) for line in lines)]


def in_lean(triples, functions, launch_file):
    data = b"".join(struct.pack("<3Q", *triple) for triple in triples)
    size = 8 * functions * len(triples)
    given = {
        "schema": "spverify.kernel-input/v1",
        "launch": {"grid_dim": [1, 1, 1], "block_dim": [len(triples), 1, 1]},
        "declarations": [
            {"parameter": 0, "type": "pointer", "object": "triples", "bytes": len(data)},
            {"parameter": 1, "type": "pointer", "object": "results", "bytes": size},
        ],
        "arguments": [{"parameter": 2, "type": "u32", "value": functions}],
    }
    launch_file.write_text(json.dumps(given))
    lowered = load(SOURCES / "operations.ptx", launch_file)
    objects = {each.name: Object("global", index) for index, each in enumerate(lowered.objects)}
    contents = Contents(chosen=((objects["triples"], 0, data),))
    run = replay(lowered.text(), [0], contents=contents, dumped=[(objects["results"], 0, size)], seconds=600)
    assert run.complete and not run.findings
    (results,) = run.memory
    words = (results[start : start + 8] for start in range(0, len(results), 8))
    return [None if None in word else int.from_bytes(word, "little") for word in words]


@pytest.mark.parametrize("inputs", [edge_triples, seeded_triples])
def test_every_function_gives_the_result_of_the_host(host_program, inputs, tmp_path):
    triples = list(inputs(random.Random(0)))
    expected = on_host(host_program, triples)
    functions = len(expected) // len(triples)
    assert functions > 350
    computed, differences = in_lean(triples, functions, tmp_path / "input.json"), {}
    for index, ((wanted, name), found) in enumerate(zip(expected, computed, strict=True)):
        if found != wanted:
            differences.setdefault(name, f"{triples[index // functions]} gives {found}, not {wanted}")
    assert differences == {}
