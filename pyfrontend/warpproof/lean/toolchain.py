"""The pinned Lean with the built library. Once both exist, getting them starts no process."""

import functools
import json
import os
import shutil
import sys
from dataclasses import dataclass
from pathlib import Path

from warpproof.errors import ToolchainError
from warpproof.lean.storage import cache_folder, hash_files, write_atomically
from warpproof.processes import run_to_end

LEAN_VERSION = "4.33.0"

_CHECKOUT = Path(__file__).resolve().parents[3]
_SHIPPED = Path(__file__).resolve().parent / "project"


@dataclass(frozen=True)
class Message:
    severity: str
    """`error`, `warning` or `information`."""
    line: int
    text: str


@dataclass(frozen=True)
class Toolchain:
    prefix: Path
    """Holds `bin/lean`."""
    project: Path
    """Holds `lakefile.lean` and the build."""
    fingerprint: str
    """A hash of Lean's version and the library's sources."""

    @property
    def oracle(self) -> Path:
        return self.project / ".lake/build/bin/oracle"

    @property
    def native_library(self) -> Path:
        suffix = "dylib" if sys.platform == "darwin" else "so"
        return self.project / f".lake/build/lib/libwarpproof_Warpproof.{suffix}"

    @property
    def environment(self) -> dict[str, str]:
        inherited = {name: value for name, value in os.environ.items() if name != "LEAN_SYSROOT"}
        return inherited | {
            "PATH": os.pathsep.join([str(self.prefix / "bin"), os.environ.get("PATH", os.defpath)]),
            "LEAN_PATH": str(self.project / ".lake/build/lib/lean"),
        }

    @property
    def checking_environment(self) -> dict[str, str]:
        """conda-forge's Lean uses the system's allocator, in which the PTX checker would spend half of its time."""
        environment, allocator = self.environment, self.prefix / "lib/libtcmalloc_minimal.so"
        # The loader splits its list at spaces and colons.
        if allocator.exists() and not set(str(allocator)) & set(" :"):
            environment.setdefault("LD_PRELOAD", str(allocator))
        return environment

    def run(self, file: Path, timeout: float) -> list[Message]:
        """Lean's messages on `file`; if Lean fails, one of them is an error. Raises `TimeoutError`."""
        command: list[str | Path] = [self.prefix / "bin/lean", "--json", "-E", "hasSorry"]
        if self.native_library.exists():  # Without it Lean interprets the checker: slower, but as sound.
            command.append(f"--load-dynlib={self.native_library}")
        finished = run_to_end([*command, file.absolute()], self.checking_environment, timeout=max(timeout, 0))
        messages = [message for line in finished.stdout.split("\n") if (message := _parse_message(line))]
        if finished.returncode and not any(message.severity == "error" for message in messages):
            output = (finished.stderr or finished.stdout).strip()[-500:]
            messages.append(Message("error", 0, f"Lean exited with code {finished.returncode}: {output}"))
        return messages


def _parse_message(line: str) -> Message | None:
    try:
        fields = json.loads(line)
        return Message(fields["severity"], fields["pos"]["line"], fields["data"])
    except (ValueError, KeyError, TypeError):
        return None


@functools.cache
def toolchain() -> Toolchain:
    """Installs Lean and builds the library where needed. Raises `ToolchainError`."""
    try:
        if (_SHIPPED / "lakefile.lean").exists():
            # An installed package may be read-only, so it is built in the cache.
            return prepare(_SHIPPED, cache_folder() / "library" / fingerprint(_SHIPPED)[:16])
        return prepare(_CHECKOUT, _CHECKOUT)
    except OSError as error:
        raise ToolchainError(f"could not set up Lean: {error}") from error


def fingerprint(sources: Path) -> str:
    files = [sources / "lakefile.lean", sources / "lean-toolchain", *(sources / "Lean").rglob("*.lean")]
    return hash_files(sources, files)


def prepare(sources: Path, project: Path) -> Toolchain:
    """The toolchain for the Lake project `sources`, built in `project`."""
    wanted = fingerprint(sources)
    if ready := _already_built(project, wanted):
        return ready

    from warpproof.lean.build import alone, build_library
    from warpproof.lean.install import locate_lean

    with alone(project / ".lake/warpproof.lock"):
        if ready := _already_built(project, wanted):
            return ready
        tools = Toolchain(locate_lean(LEAN_VERSION), project, wanted)
        if _skips_build():
            return tools
        if sources != project:
            shutil.copytree(sources, project, dirs_exist_ok=True, copy_function=shutil.copyfile)
        # A build that is interrupted must not pass for the one before it.
        _stamp(project).unlink(missing_ok=True)
        build_library(tools.prefix / "bin/lake", project, tools.environment)
        write_atomically(_stamp(project), json.dumps({"prefix": str(tools.prefix), "fingerprint": wanted}).encode())
        return tools


def _skips_build() -> bool:
    return os.environ.get("WARPPROOF_NO_BUILD") == "1"


def _stamp(project: Path) -> Path:
    return project / ".lake/warpproof-stamp.json"


def _already_built(project: Path, wanted: str) -> Toolchain | None:
    try:
        stamp = json.loads(_stamp(project).read_bytes())
        tools = Toolchain(Path(stamp["prefix"]), project, wanted)
        is_fresh = stamp["fingerprint"] == wanted and tools.oracle.exists() and tools.native_library.exists()
    except (OSError, ValueError, KeyError, TypeError):
        return None
    return tools if (is_fresh or _skips_build()) and (tools.prefix / "bin/lean").exists() else None
