"""The user's files, as they travel to a node."""

import hashlib
import os
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from warpproof.errors import InputError
from warpproof.inputs.suite import Entry
from warpproof.lean.storage import cache_folder, write_atomically
from warpproof.purpose.files import binding_file

_MAX_MIB = 512


def _read(file: Path) -> bytes | None:
    try:
        return file.read_bytes()
    except OSError:
        return None


def _modules(folder: Path) -> Iterator[Path]:
    """What could be imported from there, apart from virtual environments."""
    for parent, folders, files in os.walk(folder):
        folders[:] = [name for name in folders if name.isidentifier() and not Path(parent, name, "pyvenv.cfg").exists()]
        yield from (Path(parent, name) for name in files if name.endswith(".py"))


def _named(entry: Entry) -> Iterator[Path]:
    """The files that an entry names, and the folders from which its Python code may import."""
    contents = entry.contents if isinstance(entry.contents, str) else None
    for name in filter(None, (entry.contract, entry.input, entry.reference_binding, contents)):
        yield entry.resolve(name)
    if entry.is_ptx and entry.reference and (binding := binding_file(entry)):
        yield binding
    for name in filter(None, (entry.target, entry.reference)):
        source, colon, function = name.rpartition(":")
        if not (colon and function.replace(".", "").isidentifier()) or name.endswith((".py", ".ptx", ".ttir", ".mlir")):
            source = name
        elif not source.endswith(".py"):
            package = source.partition(".")[0]
            if entry.resolve(package).is_dir() or entry.resolve(f"{package}.py").is_file():
                yield entry.resolve(".")
            continue
        yield entry.resolve(source)
        if source.endswith(".py"):
            yield entry.resolve(source).parent


def files_under(folder: Path) -> dict[str, bytes]:
    return {str(file.relative_to(folder)): file.read_bytes() for file in sorted(folder.rglob("*")) if file.is_file()}


@dataclass(frozen=True)
class Shipment:
    directory: str
    """The one in which the run started."""
    files: dict[str, bytes | None]
    """By absolute path. `None` is a file that cannot be read, and so must not be found on a node either."""

    def has_module(self, name: str) -> bool:
        return any(file.endswith((f"/{name}.py", f"/{name}/__init__.py")) for file in self.files)

    def unpack(self) -> str:
        """What to put before the paths on this machine: nothing if it has the very same files, else a copy's folder."""
        if os.path.isdir(self.directory) and all(_read(Path(file)) == data for file, data in self.files.items()):
            return ""
        digests = [(file, data and hashlib.sha256(data).digest()) for file, data in self.files.items()]
        prefix = str((cache_folder() / "shipped" / hashlib.sha256(repr(digests).encode()).hexdigest()[:16]).resolve())
        Path(prefix + self.directory).mkdir(parents=True, exist_ok=True)
        for file, data in self.files.items():
            if data is not None and _read(Path(prefix + file)) != data:
                write_atomically(Path(prefix + file), data)
        return prefix


def pack(entries: Sequence[Entry]) -> Shipment:
    files: dict[str, bytes | None] = {}
    size = 0
    for path in dict.fromkeys(Path(os.path.abspath(path)) for entry in entries for path in _named(entry)):
        for file in sorted(_modules(path)) if path.is_dir() else [path]:
            if str(file) not in files:
                data = files[str(file)] = _read(file)
                size += len(data or b"")
            if size > _MAX_MIB * 2**20:
                raise InputError(f"--ray: with {path}, the files to send to the nodes exceed {_MAX_MIB} MiB")
    return Shipment(os.getcwd(), files)
