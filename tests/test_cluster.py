"""`--ray`, on a cluster that the test starts on loopback and ends."""

import json
import secrets
import socket
import subprocess
import sys
import time
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

import psutil
import pytest
from warpproof.cluster import node
from warpproof.cluster.driver import accept
from warpproof.cluster.shipment import pack
from warpproof.inputs.suite import Entry, load_suite
from warpproof.run.options import Options

PTX = Path(__file__).parents[1] / "corpus/ptx/built/transpose_no_barrier"
SUITE = f"""\
kernel = [
    {{ name = "fill", target = "fill.ttir", contract = "fill.toml" }},
    {{ name = "spill", target = "spill.ttir", contract = "fill.toml", expect = "refuted" }},
    {{ name = "racy", target = "{PTX}.ptx", input = "{PTX}.json" }},
    {{ name = "absent", target = "absent.ttir", contract = "fill.toml" }},
]
"""


@pytest.fixture
def cluster(workspace, monkeypatch):
    monkeypatch.setenv("RAY_AUTH_MODE", "token")
    monkeypatch.setenv("RAY_AUTH_TOKEN", secrets.token_hex())
    words = [sys.executable, Path(__file__).with_name("ray_cluster.py")]
    with subprocess.Popen(words, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as process:
        family = psutil.Process(process.pid)
        try:
            yield process.stdout.readline().strip(), family
        finally:
            members = family.children(recursive=True)
            process.communicate(timeout=300)
            for member in members:
                with suppress(psutil.NoSuchProcess):
                    member.kill()


def busy_workers(family):
    """Each worker of Ray whose checker has forked for an entry, with those two."""
    for process in family.children(recursive=True):
        with suppress(psutil.Error):
            if "node._serve()" in " ".join(process.cmdline()) and process.cmdline() == process.parent().cmdline():
                yield process.parent().parent(), process.parent(), process


def is_gone(process):
    with suppress(psutil.NoSuchProcess):
        return process.status() == psutil.STATUS_ZOMBIE
    return True


def verdicts(output):
    timings = ("seconds", "peak_mib", "stages")
    return [{key: result[key] for key in result if key not in timings} for result in json.loads(output)["results"]]


def test_the_results_and_files_are_those_of_a_local_run_though_a_worker_is_killed(cluster, command, workspace):
    address, family = cluster
    (workspace / "suite.toml").write_text(SUITE)
    flags = ["check", "suite.toml", "--json", "--no-cache", "--out", "out", "--timeout", "600"]
    words = [sys.executable, "-m", "warpproof", *flags, "--ray", address]
    with subprocess.Popen(words, stdout=subprocess.PIPE, text=True) as driver:
        while not (victims := next(busy_workers(family), None)):
            assert driver.poll() is None
            time.sleep(0.02)
        victims[2].suspend()  # Lest it finish first.
        victims[0].kill()
        with suppress(psutil.NoSuchProcess):
            victims[2].resume()
        output, _ = driver.communicate(timeout=900)
    assert all(map(is_gone, victims))
    listening = [
        c.laddr.ip for p in family.children(True) if not is_gone(p) for c in p.net_connections() if not c.raddr
    ]
    assert listening and all(ip.endswith("127.0.0.1") for ip in listening)
    kept = {file: file.read_bytes() for file in Path("out").rglob("*.lean")}
    for file in kept:
        file.unlink()
    local = command(*flags)
    assert [result["status"] for result in verdicts(output)] == ["proved", "refuted", "refuted", "inconclusive"]
    assert (driver.returncode, verdicts(output)) == (local.returncode, verdicts(local.stdout))
    assert kept and kept == {file: file.read_bytes() for file in Path("out").rglob("*.lean")}


def test_a_node_checks_the_drivers_files_and_not_its_own(workspace):
    (workspace / "suite.toml").write_text(SUITE)
    spill = load_suite(workspace / "suite.toml")[1]
    shipment, options = pack([spill]), Options(timeout=600)
    assert shipment.unpack() == ""
    (workspace / "spill.ttir").write_text((workspace / "fill.ttir").read_text())
    try:
        answer = node.check_on_node(spill, options, shipment, {})
    finally:
        node._checker().communicate()
        node._checker.cache_clear()
    result = accept(answer, spill, shipment, options)
    assert (result.status, result.findings[0].location.file) == ("refuted", str(workspace / "spill.ttir"))
    other = accept(replace(answer, versions={"warpproof": "older", "triton": None}), spill, shipment, options)
    assert other.status == "inconclusive" and "another version of `warpproof` and `triton`" in other.reason


def test_a_launcher_travels_with_what_it_may_import(workspace):
    for name in (
        "src/k.py",
        "src/ops/helper.py",
        "src/venv/pyvenv.cfg",
        "src/venv/big.py",
        "src/.git/hook.py",
        "far.py",
    ):
        (workspace / name).parent.mkdir(parents=True, exist_ok=True)
        (workspace / name).touch()
    shipment = pack([Entry(name="k", target="src/k.py:run"), Entry(name="installed", target="json.tool:main")])
    assert sorted(shipment.files) == [str(workspace / "src/k.py"), str(workspace / "src/ops/helper.py")]


def test_an_address_without_a_cluster_is_bad_input_and_starts_none(command):
    with socket.socket() as silent:
        silent.bind(("127.0.0.1", 0))
        addresses = {f"127.0.0.1:{silent.getsockname()[1]}": "nothing answers", "local": "expected HOST:PORT"}
        for address, message in addresses.items():
            finished = command("check", "fill.ttir", "--contract", "fill.toml", "--ray", address)
            assert finished.returncode == 2 and message in finished.stderr
