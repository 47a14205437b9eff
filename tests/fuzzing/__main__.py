"""`python -m fuzzing READER [libFuzzer's flags]` fuzzes one reader with atheris."""

import random
import sys
import tempfile
from contextlib import suppress
from pathlib import Path

import atheris

with atheris.instrument_imports(include=["warpproof"]):
    from warpproof.errors import WarpproofError

    from fuzzing.damage import damaged
    from fuzzing.readers import READERS

read, samples = READERS[sys.argv.pop(1)]
scratch = tempfile.TemporaryDirectory()


def split(data):
    """The first byte chooses the sample whose other files go with the text."""
    return samples[sum(data[:1]) % len(samples)], data[1:].decode(errors="replace")


def run(data):
    with suppress(WarpproofError):
        read(*split(data), Path(scratch.name))


def mutate(data, limit, seed):
    if seed % 4 == 0:
        return atheris.Mutate(data, limit)
    return (data[:1] + damaged(split(data)[1], random.Random(seed)).encode())[:limit]


seeds = Path(scratch.name, "seeds")
seeds.mkdir()
for number, sample in enumerate(samples[:256]):
    (seeds / str(number)).write_bytes(bytes([number]) + sample.read_bytes())
atheris.Setup([*sys.argv, "-timeout=20", "-max_len=20000", str(seeds)], run, custom_mutator=mutate)
atheris.Fuzz()
