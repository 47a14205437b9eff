"""Damaged files get a message: no traceback and no hang. `make fuzz` looks further, guided by coverage."""

import random
from contextlib import suppress

import pytest
from fuzzing.damage import damaged
from fuzzing.readers import READERS
from warpproof.errors import WarpproofError

TRIALS = 250


@pytest.mark.parametrize("name", READERS)
def test_a_reader_accepts_or_explains(name, tmp_path):
    read, samples = READERS[name]
    accepted = 0
    for seed in range(TRIALS):
        generator = random.Random(seed)
        sample = generator.choice(samples)
        with suppress(WarpproofError):
            read(sample, damaged(sample.read_text(), generator), tmp_path)
            accepted += 1
    assert 0 < accepted < TRIALS
