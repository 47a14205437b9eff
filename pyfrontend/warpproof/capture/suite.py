"""Writes a recording as a suite. It replaces an earlier capture in the same folder, and no other file."""

import itertools
import os
import textwrap
from pathlib import Path

from warpproof.capture.recording import Recording
from warpproof.errors import InputError
from warpproof.inputs.files import read_text
from warpproof.inputs.suite import load_suite
from warpproof.lean.storage import write_atomically

SUITE = "suite.toml"
_HEADER = "# Written by `warpproof capture`, which replaces this file and those that it names.\n"


def earlier_files(folder: Path) -> set[Path]:
    """Also makes sure that the folder can be used, before the program is run for nothing."""
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise InputError(f"cannot make the folder {folder}: {error.strerror}") from None
    if not os.access(folder, os.W_OK):
        raise InputError(f"cannot write to {folder}")
    if not (suite := folder / SUITE).exists():
        return set()
    if not read_text(suite).startswith(_HEADER):
        raise InputError(f"{suite} was not written by capture; move it, or choose another folder")
    names = {name for entry in load_suite(suite) for name in (entry.target, entry.input) if name}
    return {folder / name for name in names if name == Path(name).name}


def _comment(text: str) -> str:
    return "".join(f"# {line}\n" for line in textwrap.wrap(text, 118))


def write_suite(folder: Path, recording: Recording) -> None:
    earlier = earlier_files(folder)
    files: dict[Path, str] = {}

    def add(stem: str, suffix: str, text: str) -> str:
        stems = itertools.chain([stem], (f"{stem}.{number}" for number in itertools.count(2)))
        candidates = (folder / f"{each}{suffix}" for each in stems)
        file = next(each for each in candidates if each not in files and (each in earlier or not os.path.lexists(each)))
        files[file] = text
        return file.name

    suite = _HEADER + "".join(_comment(f"Incomplete: {loss}.") for loss in recording.losses)
    modules: dict[str, str] = {}
    for launch in recording.launches.values():
        if launch.ptx not in modules:
            modules[launch.ptx] = add(f"module{len(modules) + 1}", ".ptx", launch.ptx)
        suite += f'\n[[kernel]]\nname = "{launch.name}"\ntarget = "{modules[launch.ptx]}"\n'
        suite += f'input = "{add(launch.name, ".json", launch.input)}"\n'
        suite += _comment(f"Launched {launch.count} times.") * (launch.count > 1)
        if launch.doubt:
            suite += _comment(f"This launch could depend on results never computed: the program {launch.doubt}.")
    try:
        for file, text in [*files.items(), (folder / SUITE, suite)]:
            write_atomically(file, text.encode(errors="replace"))
        for file in earlier - files.keys():
            file.unlink(missing_ok=True)
    except OSError as error:
        raise InputError(f"cannot write to {folder}: {error.strerror}") from None
