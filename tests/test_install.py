"""The product as it is installed, away from the checkout, and the first use that sets Lean up."""

import json
import os
import shutil
import signal
import socket
import subprocess
import sys
from pathlib import Path

import psutil
import pytest
from warpproof.lean.toolchain import fingerprint, toolchain

ROOT = Path(__file__).parents[1]
PIP = [sys.executable, "-m", "pip", "--disable-pip-version-check", "--quiet"]

LAUNCHER = """\
import torch, triton, triton.language as tl

@triton.jit
def kernel(out, n, BLOCK: tl.constexpr):
    offsets = tl.program_id(0) * BLOCK + tl.arange(0, BLOCK)
    tl.store(out + offsets, 1.0, mask=offsets < n)

def run(x):
    kernel[(triton.cdiv(x.numel(), 64),)](x, x.numel(), BLOCK=64)
"""


def succeed(*command, **options):
    finished = subprocess.run(list(map(str, command)), capture_output=True, text=True, timeout=1500, **options)
    assert finished.returncode == 0, finished.stdout + finished.stderr
    return finished


def with_lean(**variables):
    inherited = {name: value for name, value in os.environ.items() if name not in ("WARPPROOF_NO_BUILD", "PYTHONPATH")}
    return inherited | {"PATH": toolchain().environment["PATH"]} | {key: str(value) for key, value in variables.items()}


@pytest.fixture(scope="module")
def repository(tmp_path_factory):
    """What the package is made of, in a repository of its own."""
    folder = tmp_path_factory.mktemp("repository")
    for name in ("Lean", "pyfrontend"):
        shutil.copytree(ROOT / name, folder / name, ignore=shutil.ignore_patterns("__pycache__", "*.egg-info"))
    for name in (
        "pyproject.toml",
        "setup.py",
        "MANIFEST.in",
        "lakefile.lean",
        "lean-toolchain",
        "README.md",
        "LICENSE",
    ):
        shutil.copy(ROOT / name, folder)
    for words in (
        ["init"],
        ["add", "."],
        ["-c", "user.name=test", "-c", "user.email=test@invalid", "commit", "-m", "."],
    ):
        succeed("git", *words, cwd=folder)
    return folder


@pytest.fixture(scope="module")
def cache(tmp_path_factory):
    """Holds the checkout's build but not its stamp, so Lake runs on the shipped sources and has little left to do."""
    folder = tmp_path_factory.mktemp("cache")
    shutil.copytree(ROOT / ".lake/build", folder / "library" / fingerprint(ROOT)[:16] / ".lake/build")
    return folder


def proves(python, environment, *words):
    (result,) = json.loads(succeed(python, "-m", "warpproof", "check", *words, "--json", env=environment).stdout)[
        "results"
    ]
    return result["status"] == "proved" and bool(result["theorems"])


def ptx_words():
    built = ROOT / "corpus/ptx/built"
    return built / "tcgemm.ptx", "--input", built / "tcgemm.json", "--timeout", 600


def test_a_wheel_proves_ptx_and_ttir_without_torch_or_triton(repository, cache, workspace):
    succeed(*PIP, "wheel", "--no-deps", "--no-build-isolation", "--wheel-dir", "dist", repository)
    succeed(sys.executable, "-m", "venv", "--without-pip", "venv")
    python = workspace / "venv/bin/python"
    pins = ["--constraint", ROOT / "requirements.txt"]
    succeed(*PIP, "--python", python, "install", "--no-compile", *pins, *workspace.glob("dist/*.whl"))
    environment = with_lean(WARPPROOF_CACHE=cache)
    absent = "from importlib.util import find_spec as found; assert not found('torch') and not found('triton')"
    succeed(python, "-c", absent, env=environment)

    assert str(cache) in succeed(workspace / "venv/bin/warpproof", "setup", env=environment).stdout
    assert proves(python, environment, "fill.ttir", "--contract", "fill.toml", "--timeout", 600)
    assert proves(python, environment, *ptx_words())
    (workspace / "ones.py").write_text(LAUNCHER)
    words = [python, "-m", "warpproof", "check", "ones.py:run", "--arg", "x=f32[N]"]
    refused = subprocess.run(words, capture_output=True, text=True, env=environment)
    assert refused.returncode in (2, 3) and "Traceback" not in refused.stderr
    assert "warpproof[triton]" in refused.stdout + refused.stderr


def test_a_git_url_proves_a_launcher_and_ptx(repository, cache, workspace):
    succeed(*PIP, "install", "--no-deps", "--no-build-isolation", "--target", "site", f"git+{repository.as_uri()}")
    environment = with_lean(WARPPROOF_CACHE=cache, PYTHONPATH=workspace / "site")
    (workspace / "ones.py").write_text(LAUNCHER)

    assert str(cache) in succeed(sys.executable, "-m", "warpproof", "setup", env=environment).stdout
    assert proves(sys.executable, environment, "ones.py:run", "--arg", "x=f32[N]", "--timeout", 600)
    assert proves(sys.executable, environment, *ptx_words(), "--no-cache")


@pytest.fixture
def first_use(tmp_path):
    """Starts processes that set up a tiny library, whose build waits for the file `go`."""
    sources = tmp_path / "sources"
    (sources / "Lean/Oracle").mkdir(parents=True)
    for name in ("lakefile.lean", "lean-toolchain"):
        shutil.copy(ROOT / name, sources)
    waiting = f'#eval show IO Unit from do\n  while !(← System.FilePath.pathExists "{tmp_path}/go") do IO.sleep 20\n'
    (sources / "Lean/Warpproof.lean").write_text(waiting)
    (sources / "Lean/Oracle/Main.lean").write_text('def main : IO Unit := IO.println "built"\n')
    program = (
        "import sys; from pathlib import Path; from warpproof.lean.toolchain import prepare;"
        "print(prepare(*map(Path, sys.argv[1:])).oracle)"
    )
    started = []

    def start():
        command = [sys.executable, "-c", program, sources, tmp_path / "project"]
        started.append(
            subprocess.Popen(command, env=with_lean(), stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True)
        )
        return started[-1]

    yield start
    (tmp_path / "go").touch()
    for process in started:
        process.communicate(timeout=600)


def says(process, words):
    return any(words in line for line in process.stderr)


def test_first_use_survives_an_interrupt_and_a_second_process(first_use, tmp_path):
    interrupted = first_use()
    assert says(interrupted, " parts")
    builders = psutil.Process(interrupted.pid).children(recursive=True)
    interrupted.send_signal(signal.SIGINT)
    assert interrupted.wait(600) != 0
    _, alive = psutil.wait_procs(builders, timeout=10)
    assert builders and all(process.status() == psutil.STATUS_ZOMBIE for process in alive)

    first = first_use()
    assert says(first, "building the Lean library")
    second = first_use()
    assert says(second, "waiting for another process")
    (tmp_path / "go").touch()
    (oracle, _), (same, log) = first.communicate(timeout=600), second.communicate(timeout=600)
    assert oracle == same and "building" not in log
    assert succeed(oracle.strip()).stdout == "built\n"


def test_without_a_network_it_says_what_to_do(tmp_path):
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        proxy = f"http://127.0.0.1:{deaf.getsockname()[1]}"
        program = (
            "from warpproof.errors import ToolchainError; from warpproof.lean.install import locate_lean\n"
            "try: locate_lean('4.33.0')\nexcept ToolchainError as error: print(error)"
        )
        environment = {"WARPPROOF_CACHE": str(tmp_path), "PATH": "", "https_proxy": proxy, "http_proxy": proxy}
        message = succeed(sys.executable, "-c", program, env=environment).stdout
    assert "could not install Lean" in message and "on PATH" in message and str(tmp_path) in message
    assert not list(tmp_path.glob("*/.complete"))
