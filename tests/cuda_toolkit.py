"""The pinned nvcc."""

import subprocess
from importlib import metadata
from pathlib import Path

TOOLKIT = Path(metadata.distribution("nvidia-cuda-nvcc").locate_file("nvidia/cu13"))


def nvcc(*words):
    subprocess.run([TOOLKIT / "bin/nvcc", f"-L{TOOLKIT}/lib", *map(str, words)], check=True)
