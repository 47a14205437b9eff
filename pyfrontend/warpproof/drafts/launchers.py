"""Writes a launcher for each kernel that a test launched by itself."""

import os
import re
from collections.abc import Sequence
from pathlib import Path

from warpproof.drafts.from_calls import General
from warpproof.drafts.suite_text import unused
from warpproof.errors import InputError

_HEADER = '''"""Launchers that `pytest --warpproof` drafted, with the grids that fit what the tests did."""

import importlib
import runpy
import sys
from pathlib import Path

from triton import cdiv


def _kernel(source, name):
    """Without its autotuner and heuristics, whose choices are among the arguments."""
    if source.endswith(".py"):
        file = (Path(__file__).parent / source).resolve()
        sys.path.insert(0, str(file.parent))
        kernel = runpy.run_path(str(file), run_name=file.stem)[name]
    else:
        kernel = getattr(importlib.import_module(source), name)
    while hasattr(kernel.fn, "run"):
        kernel = kernel.fn
    return kernel
'''


def _launcher(general: General, name: str, folder: Path) -> str:
    source, _, kernel = general.draft.target.rpartition(":")
    source = os.path.relpath(Path(source).resolve(), folder.resolve()) if source.endswith(".py") else source
    names = list(general.draft.args)
    grid = re.sub(r"\w+", lambda word: general.places.get(word[0], word[0]), ", ".join(general.grid or ()))
    passed = ", ".join(f"{each}={each}" for each in names)
    return (
        f"\n\n{name}_kernel = _kernel({source!r}, {kernel!r})\n\n\n"
        f"def {name}({', '.join(names)}):\n    {name}_kernel[({grid},)]({passed})\n"
    )


def add_launchers(file: Path, generals: Sequence[General]) -> list[str]:
    """Appends those that the file lacks, and gives the target of each entry."""
    try:
        before = text = file.read_text(encoding="utf-8") if file.exists() else ""
        if before and "def _kernel(source, name):" not in before:
            raise InputError(f"{file} was not written by warpproof; choose another name for the suite")
        targets = []
        for general in generals:
            if general.grid is None:
                targets.append(general.draft.target)
                continue
            text = text or _HEADER
            names = re.findall(r"(?m)^def (\w+)", text)
            name = next((each for each in names if _launcher(general, each, file.parent) in text), None)
            if name is None:
                name = unused("launch_" + re.sub(r"\W", "_", general.draft.name).strip("_"), names)
                text += _launcher(general, name, file.parent)
            targets.append(f"{file}:{name}")
        if text != before:
            file.parent.mkdir(parents=True, exist_ok=True)
            with file.open("a", encoding="utf-8") as launchers:
                launchers.write(text.removeprefix(before))
    except OSError as error:
        raise InputError(f"cannot write {file}: {(error.strerror or '').lower()}") from None
    return targets
