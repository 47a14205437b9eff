"""The files to which a report is written besides."""

import os
from dataclasses import dataclass
from pathlib import Path

from warpproof.errors import InputError, Location
from warpproof.report.schema import Report

_SOURCES = (".py", ".ptx", ".ttir", ".mlir", ".toml", ".lean", ".cu")


def _problem(file: Path) -> str | None:
    if file.is_dir():
        return "that is a folder"
    if file.suffix in _SOURCES:
        return f"a report does not belong in a {file.suffix} file"
    nearest = next(path for path in (file, *file.absolute().parents) if os.path.exists(path))
    if nearest != file and not nearest.is_dir():
        return f"{nearest} is not a folder"
    return None if os.access(nearest, os.W_OK) else f"{nearest} is not writable"


@dataclass(frozen=True)
class ReportFiles:
    """Made before a run, so that a bad name does not cost its results."""

    html: Path | None = None
    sarif: Path | None = None
    junit: Path | None = None

    def __post_init__(self) -> None:
        flags: dict[Path, str] = {}
        for flag, file in vars(self).items():
            if file and (problem := _problem(file)):
                raise InputError(f"--{flag} {file}: {problem}")
            if file and flags.setdefault(file.resolve(), flag) != flag:
                raise InputError(f"--{flags[file.resolve()]} and --{flag} name the same file")

    def write(self, report: Report, target: str) -> None:
        if self.sarif:
            from warpproof.report.sarif import to_sarif

            source = next(filter(os.path.isfile, (target, target.rpartition(":")[0])), None)
            _write(self.sarif, to_sarif(report, Location(source, 1) if source else None))
        if self.junit:
            from warpproof.report.junit import to_junit

            _write(self.junit, to_junit(report, target))
        if self.html:
            from warpproof.report.html.page import to_html

            _write(self.html, to_html(report, target))


def _write(file: Path, text: str) -> None:
    try:
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_text(text, encoding="utf-8")
    except OSError as error:
        raise InputError(f"cannot write {file}: {(error.strerror or '').lower()}") from None
