"""Builds the kernels of corpus/real/ into build/real/, each compilation once, and writes them as suite.toml there."""

import hashlib
import json
import shutil
import subprocess
import sys
import time
import tomllib
from collections.abc import Iterator
from importlib import metadata
from pathlib import Path
from typing import NamedTuple

from msgspec.structs import replace
from warpproof.inputs.suite import load_suite

ROOT = Path(__file__).resolve().parents[1]
SOURCES, BUILT = ROOT / "corpus/real", ROOT / "build/real"
MANIFEST = tomllib.loads((SOURCES / "kernels.toml").read_text())
CUTLASS = ROOT / "build/cutlass/cutlass_library/source/include"
NVCC = metadata.distribution("nvidia-cuda-nvcc").locate_file("nvidia/cu13/bin/nvcc")
LIBRARIES = ROOT / "corpus/libraries"
WARPPROOF = Path(sys.executable).with_name("warpproof")
TARGETS = ("sm_90a", "sm_100a")
COMPILE_SECONDS = 3600


class Kernel(NamedTuple):
    name: str
    ptx: Path
    input: Path


def digest(*parts: object) -> str:
    return hashlib.sha256(repr(parts).encode()).hexdigest()[:16]


def object_file(program: dict) -> Path:
    source, arch = SOURCES / program["source"], f"compute_{program['arch']}"
    flags = ["-std=c++17", "-DNDEBUG", "--expt-relaxed-constexpr", "-w", "-gencode", f"arch={arch},code={arch}"]
    defines = "".join(f"#define {name} {value}\n" for name, value in program.get("defines", {}).items())
    texts = [file.read_text() for file in (source, SOURCES / "host.h", SOURCES / "requirements.txt")]
    key = digest(flags, defines, texts, metadata.version("nvidia-cuda-nvcc"))
    built = BUILT / "objects" / f"{program['name']}-{key}.o"
    if not built.exists():
        print(f"compiling {program['name']}", flush=True)
        built.parent.mkdir(parents=True, exist_ok=True)
        # nvcc splits a -D at its commas. The source's own includes come first, since they may use the same names.
        unit, draft = built.with_suffix(".cu"), built.with_suffix(".draft")
        includes = [line for line in source.read_text().splitlines(keepends=True) if line.startswith("#include <")]
        unit.write_text("".join([*includes, defines, f'#include "{source.name}"\n']))
        subprocess.run([NVCC, *flags, f"-I{CUTLASS}", f"-I{SOURCES}", "-c", unit, "-o", draft], check=True)
        draft.replace(built)
    return built


def captured(program: dict) -> Iterator[Kernel]:
    built, folder = object_file(program), BUILT / "kernels" / program["name"]
    flags = subprocess.check_output([WARPPROOF, "capture", "--link-flags"], text=True).split()
    executable = built.with_suffix(".run")
    toolkit = f"-L{NVCC.parents[1]}/lib"
    subprocess.run([NVCC, "--no-device-link", built, "-o", executable, toolkit, *flags, "-lcuda"], check=True)
    command = [WARPPROOF, "capture", "-o", folder, "--contents", "--", executable, *program.get("arguments", [])]
    if (finished := subprocess.run(list(map(str, command)), capture_output=True, text=True)).returncode:
        sys.exit(f"{program['name']} was not captured:\n{finished.stderr}")
    entries = load_suite(folder / "suite.toml")
    for entry in entries:
        name = program["name"] + f".{entry.name}" * (len(entries) > 1)
        yield Kernel(name, folder / entry.target, folder / entry.input)


def compiled(launcher: dict, target: str) -> Iterator[Kernel]:
    """With the first configuration of each autotuner, and the first launch of each kernel."""
    suite = load_suite(LIBRARIES / f"{launcher['name'].partition('.')[0]}.toml")
    [entry] = [each for each in suite if each.name == launcher["name"]]
    describers = [file.read_text() for file in sorted((ROOT / "pyfrontend/warpproof/compiled").glob("*.py"))]
    key = digest(
        launcher, entry.args, describers, (LIBRARIES / "requirements.txt").read_text(), metadata.version("triton")
    )
    folder = BUILT / "kernels" / f"{entry.name}.{target}"
    if not (listing := folder / f"{key}.kernels").exists():
        from warpproof.compiled import compile_launches

        print(f"compiling {entry.name} for {target}", flush=True)
        entry = replace(entry, ptx=target, at=launcher["at"], contents=launcher.get("contents"))
        compilation = compile_launches(entry, time.monotonic() + COMPILE_SECONDS, first_config=True)
        if compilation.gaps:
            sys.exit(f"{entry.name} was not compiled: {compilation.gaps[0]}")
        shutil.rmtree(folder, ignore_errors=True)
        folder.mkdir(parents=True)
        for launch in reversed(compilation.launches):
            (folder / f"{launch.kernel}.ptx").write_text(launch.ptx)
            (folder / f"{launch.kernel}.json").write_text(launch.input)
        listing.write_text(json.dumps(list(dict.fromkeys(launch.kernel for launch in compilation.launches))))
    for name in json.loads(listing.read_text()):
        library = entry.name.partition(".")[0]
        yield Kernel(f"{library}.{name.strip('_')}.{target}", folder / f"{name}.ptx", folder / f"{name}.json")


def build() -> list[Kernel]:
    kernels = [kernel for program in MANIFEST["program"] for kernel in captured(program)]
    kernels += [kernel for each in MANIFEST["launcher"] for target in TARGETS for kernel in compiled(each, target)]
    tables = (
        f'[[kernel]]\nname = "{name}"\ntarget = "{ptx.relative_to(BUILT)}"\ninput = "{input.relative_to(BUILT)}"\n'
        for name, ptx, input in kernels
    )
    (BUILT / "suite.toml").write_text("\n".join(tables))
    return kernels


if __name__ == "__main__":
    print(f"{len(build())} kernels are in {BUILT / 'suite.toml'}")
