"""`warpproof capture` on programs that the pinned nvcc builds, and `check` on what it writes."""

import json
import subprocess
import sys
import tomllib
from pathlib import Path

import pytest
from cuda_toolkit import nvcc

SCENARIOS = Path(__file__).parent / "capture/scenarios.cu"
TINY = "__global__ void fill(int* out) { *out = 1; }\nint main() { int* x; cudaMalloc(&x, 4); fill<<<1, 1>>>(x); }\n"


def warpproof(*words):
    command = [sys.executable, "-m", "warpproof", *map(str, words)]
    finished = subprocess.run(command, capture_output=True, text=True, timeout=900)
    assert "Traceback" not in finished.stderr
    return finished


@pytest.fixture(scope="module")
def link_flags():
    return warpproof("capture", "--link-flags").stdout.split()


@pytest.fixture(scope="module")
def program(tmp_path_factory, link_flags):
    file = tmp_path_factory.mktemp("built") / "scenarios"
    real_runtime = "-l:libcudart.so.13"
    nvcc("-gencode=arch=compute_90,code=compute_90", SCENARIOS, "-o", file, real_runtime, *link_flags, "-lcuda")
    return file


@pytest.fixture
def tiny(tmp_path):
    def build(*flags):
        (tmp_path / "tiny.cu").write_text(TINY)
        nvcc(tmp_path / "tiny.cu", "-o", tmp_path / "tiny", *flags)
        return tmp_path / "tiny"

    return build


def inputs(folder):
    entries = tomllib.loads((folder / "suite.toml").read_text())["kernel"]
    return {entry["name"]: json.loads((folder / entry["input"]).read_text()) for entry in entries}


def verdicts(folder, *names):
    only = [word for name in names for word in ("--only", name)]
    finished = warpproof("check", folder / "suite.toml", "--json", "--no-cache", "--timeout", 600, "--jobs", 1, *only)
    return {result["name"]: result["status"] for result in json.loads(finished.stdout)["results"]}


def test_sizes_offsets_and_structs_reach_the_verdicts(program, tmp_path):
    finished = warpproof("capture", "-o", tmp_path, "--", program, "arguments")
    assert finished.returncode == 0 and "8 launches (6 distinct)" in finished.stdout
    assert "warning" not in finished.stderr
    fields = {each["offset"]: each["value"] for each in inputs(tmp_path)["by_struct"]["arguments"]}
    assert {at: value for at, value in fields.items() if at <= 32} == {0: 1, 16: 2, 32: 50}, "padding is left out"
    assert verdicts(tmp_path) == {
        "scale": "proved",
        "scale_2": "refuted",  # One element past its buffer.
        "by_struct": "proved",
        "by_block": "proved",
        "one_based": "proved",
        "one_based_2": "refuted",  # A freed buffer.
    }


def test_what_the_host_and_earlier_launches_put_in_memory(program, tmp_path):
    finished = warpproof("capture", "-o", tmp_path, "--", program, "memory")
    assert "`gather` takes indices from `arg2`" in finished.stderr
    assert "contents" not in inputs(tmp_path)["gather"]
    assert warpproof("capture", "-o", tmp_path, "--contents", "--", program, "memory").returncode == 0
    assert inputs(tmp_path)["gather_2"]["preconditions"] == ["`arg2` holds what an earlier launch computed"]
    assert verdicts(tmp_path, "gather", "batched", "limited", "limited_2", "append", "append_2") == {
        "gather": "proved",
        "batched": "proved",
        "limited": "proved",
        "limited_2": "refuted",  # The host has raised the constant.
        "append": "proved",
        "append_2": "inconclusive",  # Nothing is known of the cursor after the first.
    }


def test_tensor_maps_and_clusters(program, tmp_path):
    assert warpproof("capture", "-o", tmp_path, "--", program, "tensor_map").returncode == 0
    launch = inputs(tmp_path)["tile"]
    assert (launch["launch"]["cluster_dim"], launch["launch"]["dynamic_shared_bytes"]) == ([2, 1, 1], 256)
    [found] = launch["tma_descriptors"]
    assert (found["bytes"], found["global_shape"], found["box_shape"]) == (768, [16, 12], [16, 8])
    assert verdicts(tmp_path) == {"tile": "proved"}


def test_graphs_threads_children_and_the_driver_launch_too(program, tmp_path):
    finished = warpproof("capture", "-o", tmp_path, "--", "sh", "-c", f"'{program}' ways")
    assert finished.returncode == 0 and "6 launches (5 distinct)" in finished.stdout
    found = inputs(tmp_path)
    assert [each["launch"]["block_dim"][0] for each in found.values()] == [2, 1, 3, 4, 5]
    assert (found["poke"]["arguments"][0]["value"], found["poke"]["declarations"][0]["bytes"]) == (99, 400)


def test_launches_after_a_result_was_read_are_named(program, tmp_path):
    finished = warpproof("capture", "-o", tmp_path, "--", program, "read_back")
    assert finished.returncode == 0
    assert "read results of `scale` with cudaMemcpy" in finished.stderr
    assert "others may be missing: `one_based`." in finished.stderr, "reading an input back casts no doubt"
    assert (tmp_path / "suite.toml").read_text().count("never computed") == 1


def test_managed_memory_may_be_read_without_a_call(program, tmp_path):
    finished = warpproof("capture", "-o", tmp_path, "--", program, "managed")
    assert "could read results of `add_one` in managed memory" in finished.stderr
    assert inputs(tmp_path)["one_based"]["launch"]["block_dim"] == [7, 1, 1]


def test_the_device_is_the_one_asked_for(program, tmp_path):
    finished = warpproof("capture", "-o", tmp_path, "--arch", "sm_100a", "--multiprocessors", 3, program, "device")
    assert finished.stdout.startswith("10.0 32 3 2048 49152 232448 1 1\n")
    finished = warpproof("capture", "-o", tmp_path, "--arch", "sm_80", "--", program, "device")
    assert finished.returncode == 2 and "PTX only for sm_90" in finished.stderr
    assert inputs(tmp_path)["one_based"]["launch"]["grid_dim"] == [3, 1, 1], "a failure keeps the earlier capture"


@pytest.mark.parametrize(
    ("trouble", "message"),
    [
        ("block", "a GPU would refuse to launch `one_based`"),
        ("lacking", "called cudaGraphAddNode, which capture lacks"),
        ("crash", "ended by SIGABRT"),
        ("exit", "exited with 4"),
    ],
)
def test_no_launch_is_lost_silently(program, tmp_path, trouble, message):
    finished = warpproof("capture", "-o", tmp_path, "--", program, "trouble", trouble)
    assert finished.returncode == 3 and message in finished.stderr
    assert ("cudaErrorInvalidConfiguration" in finished.stdout) == (trouble == "block")
    assert list(inputs(tmp_path)) == ["one_based"] and "# Incomplete" in (tmp_path / "suite.toml").read_text()


def test_an_endless_program_is_stopped(program, tmp_path):
    assert "stopped after 0.2 s" in warpproof("capture", "-o", tmp_path, "--timeout", 0.2, program, "endless").stderr


@pytest.mark.parametrize(
    ("flags", "advice"),
    [
        (["-arch=compute_80"], "nvcc -cudart shared"),
        (["-gencode=arch=compute_80,code=sm_80", "shared"], "nvcc -gencode arch=compute_80,code=compute_80"),
    ],
)
def test_a_program_that_needs_a_rebuild_is_given_the_flags(tiny, link_flags, tmp_path, flags, advice):
    finished = warpproof("capture", "-o", tmp_path / "out", "--", tiny(flags[0], *link_flags * ("shared" in flags)))
    assert finished.returncode == 2 and advice in finished.stderr
    assert not (tmp_path / "out/suite.toml").exists()


def test_other_ways_to_build(tiny, link_flags, tmp_path):
    built = tiny("-arch=sm_90a", "-rdc=true", "--default-stream=per-thread", "--compress-mode=speed", *link_flags)
    assert warpproof("capture", "-o", tmp_path, "--", built).returncode == 0
    assert ".target sm_90a" in (tmp_path / "module1.ptx").read_text()


def test_only_an_earlier_capture_is_replaced(program, tmp_path):
    (tmp_path / "one_based.json").write_text("mine")
    warpproof("capture", "-o", tmp_path, "--", program, "tensor_map")
    warpproof("capture", "-o", tmp_path, "--", program, "device")
    assert {file.name for file in tmp_path.iterdir()} == {
        "one_based.json",
        "one_based.2.json",
        "module1.ptx",
        "suite.toml",
    }
    assert (tmp_path / "one_based.json").read_text() == "mine"
    (tmp_path / "suite.toml").write_text("# mine")
    finished = warpproof("capture", "-o", tmp_path, "--", program, "device")
    assert finished.returncode == 2 and "was not written by capture" in finished.stderr
    assert warpproof("capture", "-o", tmp_path / "new", "--", tmp_path / "absent").returncode == 2
