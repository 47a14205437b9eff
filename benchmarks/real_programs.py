"""Compiles the CUDA programs of corpus/real/ with the pinned nvcc, each once."""

import hashlib
import subprocess
import tomllib
from importlib import metadata
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
SOURCES, BUILT = ROOT / "corpus/real", ROOT / "build/real"
MANIFEST = tomllib.loads((SOURCES / "kernels.toml").read_text())
CUTLASS = ROOT / "build/cutlass/cutlass_library/source/include"
NVCC = metadata.distribution("nvidia-cuda-nvcc").locate_file("nvidia/cu13/bin/nvcc")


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
