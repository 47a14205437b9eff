"""The executor of equivalence proves a kernel of each kind that it follows, and not that kernel's faulty twin.

The search for a counterexample is left out, so that the proof alone must tell the two apart.
"""

import time
from dataclasses import replace
from pathlib import Path

import pytest
from warpproof.equivalence.attempt import prove
from warpproof.errors import Unsupported
from warpproof.goals.generate import Generator, launches_of
from warpproof.inputs.suite import load_suite
from warpproof.prove.paths import begin_path, prove_launch
from warpproof.prove.search import Memory
from warpproof.reference import trace_reference
from warpproof.trace import trace_launcher

KERNELS = Path(__file__).parent / "kernels" / "executor.py"
VECTOR, MATRIX = 'x = "f32[N]"', 'x = "f32[M,N]"'
INDEXED = 'x = "f32[N]", index = "i64[N]"'

# The reference, the arguments, an assumption, and what stops the proof of the faulty twin.
CASES = {
    "early_return": ("doubled", VECTOR, "N >= 2", "every element of the result is stored"),
    "branch_values": ("doubled", VECTOR, "N >= 2", "the stored value"),
    "branch_stores": ("doubled", VECTOR, "N >= 2", "the stored value"),
    "float_tests": ("clamped", VECTOR, "N >= 2", "the stored value"),
    "masked_indices": ("gathered", INDEXED, "0 <= index[i] < N", "the stored value"),
    "in_place_loop": ("doubled", MATRIX, "N >= 2", "never loads what it has stored"),
    "swap_pairs": ("swapped", 'x = "f32[M,32,2]"', "M >= 2", "the stored value"),
    "running_sum": ("cumulated", MATRIX, "2 <= N <= 128", "the stored value"),
    "counted_while": ("summed", VECTOR, "2 <= N <= 1000000", "the stored value"),
    "pooled_sum": ("summed", VECTOR, "N >= 2", "the stored value"),
    "column_sums": ("summed", MATRIX, "N >= 2", "the stored value"),
    "split_k": ("product", 'a = "f32[M,K]", b = "f32[K,N]"', "N >= 2", "the stored value"),
    "scatter_add": ("scattered", INDEXED, "0 <= index[i] < 16", "the stored value"),
}


def write_suite(folder, name, reference, arguments, assumption, fault):
    suite = folder / "suite.toml"
    suite.write_text(
        f'[[kernel]]\nname = "{name}"\ntarget = "{KERNELS}:{name}"\nreference = "{KERNELS}:{reference}"\n'
        f'args = {{ {arguments}, fault = {fault} }}\nassume = ["{assumption}"]\n'
    )
    return suite


def search_proof(suite):
    (entry,) = load_suite(suite)
    deadline = time.monotonic() + 600
    launcher = trace_launcher(entry, deadline)
    launcher = replace(launcher, reference=trace_reference(entry, launcher, deadline))
    assert not launcher.reference.problem
    generator, memory = Generator(launcher, deadline), Memory()
    paths = [begin_path(path, generator, memory, deadline) for path in launcher.paths]
    for owner in paths:
        launches = enumerate(launches_of(owner.path))
        owner.launches += [prove_launch(owner, number, launch, lambda *_: True) for number, launch in launches]
    return prove(launcher, paths, kernel_only=False)


@pytest.mark.parametrize("name", CASES)
def test_a_proof_is_found(tmp_path, name):
    proof = search_proof(write_suite(tmp_path, name, *CASES[name][:3], fault=0))
    assert any(block.startswith("theorem equivalent") for block in proof.blocks)


@pytest.mark.parametrize("name", CASES)
def test_no_proof_is_found_of_a_faulty_twin(tmp_path, name):
    with pytest.raises(Unsupported, match=CASES[name][3]):
        search_proof(write_suite(tmp_path, name, *CASES[name][:3], fault=1))


def test_the_executor_says_what_it_does_not_follow(tmp_path):
    with pytest.raises(Unsupported, match=r"executor\.py:\d+.*a branch whose condition"):
        search_proof(write_suite(tmp_path, "float_branch", "rectified", VECTOR, "N >= 2", fault=0))


@pytest.mark.parametrize("name", ["in_place_loop", "split_k"])
def test_lean_accepts_the_proof(workspace, command, name):
    finished = command("check", write_suite(workspace, name, *CASES[name][:3], fault=0), "--json")
    assert finished.returncode == 0, finished.stdout
    assert ".equivalent" in finished.stdout
