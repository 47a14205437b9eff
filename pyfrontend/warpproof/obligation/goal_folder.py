"""The folder in which an entry's open goals are written, and in which their proofs lie."""

import hashlib
import itertools
import re
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from warpproof.lean.source import Rejected
from warpproof.lean.storage import write_atomically
from warpproof.obligation.layout import comment
from warpproof.report.schema import Result

GOAL, PROOF, FOUND = ".goal.lean", ".proof.lean", ".found.lean"
SUFFIXES = (GOAL, PROOF, FOUND)
_VERSION = 1
_FIRST_LINE = re.compile(r"-- warpproof goal v(\d+)\b")


@dataclass(frozen=True)
class StoredProof:
    file: Path
    text: str

    @property
    def goal(self) -> str:
        return self.file.name.partition(".")[0]

    @property
    def author(self) -> str:
        return "model" if self.file.name.endswith(FOUND) else "person"

    def check_version(self) -> None:
        """Raises `Rejected`. A file that names no version is of the first."""
        if (stated := _FIRST_LINE.match(self.text)) and int(stated[1]) != _VERSION:
            raise Rejected(f"its format is v{stated[1]}, and this warpproof reads v{_VERSION}")


def _first_line(rest: str) -> str:
    """The checksum shows whether someone has worked in the file."""
    return f"-- warpproof goal v{_VERSION} {hashlib.sha256(rest.encode()).hexdigest()[:8]}"


def file_text(remarks: Sequence[str], theorem: str) -> str:
    # Without imports, any editor that has Lean can open the file.
    opening = ["import Warpproof.Spec.Integers", "open Warpproof"] * bool(re.search(r"\bwrap \d", theorem))
    opening += ["import Std.Tactic.BVDecide"] * ("bv_decide" in theorem)
    rest = "\n".join([*map(comment, remarks), *sorted(opening), "", theorem])
    return f"{_first_line(rest)}\n{rest}"


def _read(file: Path) -> str:
    try:
        return file.read_text(encoding="utf-8-sig", errors="replace")
    except OSError:
        return ""


def read_stored(file: Path) -> StoredProof:
    return StoredProof(file, _read(file))


def _is_untouched(file: Path) -> bool:
    first, _, rest = _read(file).partition("\n")
    return file.name.endswith(GOAL) and first == _first_line(rest)


@dataclass(frozen=True)
class GoalFolder:
    """Only a goal's file that nobody has changed is ever replaced or removed."""

    path: Path

    def _files(self) -> list[Path]:
        return sorted(file for file in self.path.glob("*.lean") if file.name.endswith(SUFFIXES))

    def proofs(self) -> list[StoredProof]:
        """A goal's own file counts if someone has changed it."""
        return [read_stored(file) for file in self._files() if not _is_untouched(file)]

    def publish(self, texts: Mapping[str, str], result: Result) -> None:
        """Writes the goals, by name, in place of the earlier ones, and points the result to them."""
        try:
            result.goal_files = list(map(str, self._write_goals(texts)))
        except OSError as error:
            result.goal_files = []
            result.warnings.append(f"cannot write the open goals to {self.path}: {error.strerror}")

    def _write_goals(self, texts: Mapping[str, str]) -> list[Path]:
        files = {self.path / f"{name}{GOAL}": text for name, text in texts.items()}
        for file in self._files():
            if file not in files and _is_untouched(file):
                file.unlink(missing_ok=True)
                with suppress(OSError):
                    self.path.rmdir()
        for file, text in files.items():
            if not file.exists() or _is_untouched(file):
                write_atomically(file, text.encode())
        return list(files)

    def save_found(self, name: str, text: str) -> None:
        """Raises `OSError`."""
        files = (self.path / f"{name}{f'.{count}' * (count > 1)}{FOUND}" for count in itertools.count(1))
        write_atomically(next(file for file in files if not file.exists()), text.encode())
