"""The folder that keeps the PTX of a launcher's launches, as a suite that `warpproof check` takes."""

import hashlib
import json
import re
import tomllib
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from warpproof.compiled.describe import DescribedLaunch
from warpproof.errors import InputError
from warpproof.inputs.suite import Entry
from warpproof.lean.storage import cache_folder, write_atomically
from warpproof.obligation.names import module_name, obligation_file

_HEADER = "# Written by `warpproof check --ptx`, which replaces this file and those that it names."
_SUITE = "suite.toml"


def _files(entry: Entry) -> list[Path]:
    return [entry.resolve(entry.target), entry.resolve(entry.input or ""), obligation_file(entry, Path(entry.root))]


def _entry(name: str, folder: Path) -> Entry:
    return Entry(name=name, target=f"{name}.ptx", input=f"{name}.json", native=True, root=str(folder))


def _earlier(folder: Path) -> list[Path]:
    """The files of the last run."""
    with suppress(OSError, ValueError, KeyError):
        text = (folder / _SUITE).read_text(encoding="utf-8")
        if text.startswith(_HEADER):
            names = [table["name"] for table in tomllib.loads(text).get("kernel", [])]
            entries = [_entry(name, folder) for name in names if re.fullmatch(r"\w+", name)]
            return [folder / _SUITE, *(file for entry in entries for file in _files(entry))]
    return []


def keep_launches(entry: Entry, launches: Sequence[DescribedLaunch], out: Path | None) -> list[Entry]:
    """Writes them under `out`, or else into the cache folder, and returns an entry for each."""
    texts = [text for launch in launches for text in (launch.ptx, launch.input)]
    parent = out or cache_folder() / "compiled" / hashlib.sha256(repr(texts).encode()).hexdigest()[:16]
    folder = parent / f"{module_name(entry)}_{entry.ptx}"
    stems = ["".join(re.findall("[a-z0-9]+_?", each.kernel.lower()))[:100].strip("_") or "kernel" for each in launches]
    entries = [_entry(f"launch{number}_{stem}", folder) for number, stem in enumerate(stems, start=1)]
    tables = [
        "[[kernel]]\n" + "".join(f"{key} = {json.dumps(getattr(each, key))}\n" for key in ("name", "target", "input"))
        for each in entries
    ]
    wanted = [folder / _SUITE, *(file for each in entries for file in _files(each))]
    # Other checks may be reading a folder of the cache, whose name fixes what it holds.
    earlier = _earlier(folder) if out else []
    if out and (foreign := [file for file in wanted if file.exists() and file not in earlier]):
        raise InputError(f"{foreign[0]} was not written by warpproof and would be replaced; choose another --out")
    try:
        for file in earlier:
            file.unlink(missing_ok=True)
        write_atomically(folder / _SUITE, "\n".join([_HEADER, *tables]).encode())
        for each, launch in zip(entries, launches, strict=True):
            for file, text in zip(_files(each), (launch.ptx, launch.input), strict=False):
                write_atomically(file, text.encode())
    except OSError as error:
        raise InputError(f"cannot write to {folder}: {error.strerror}; choose another folder with --out") from None
    return entries
