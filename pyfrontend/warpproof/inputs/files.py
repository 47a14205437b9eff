"""Reading the user's text and TOML files, with errors that name the place."""

import difflib
import re
import tomllib
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any

from warpproof.errors import InputError, Location

LARGEST_FILE_MIB = 256


def read_text(path: Path) -> str:
    try:
        if path.stat().st_size > LARGEST_FILE_MIB * 2**20:
            raise InputError(f"cannot read {path}: it is larger than {LARGEST_FILE_MIB} MiB")
        return path.read_text(encoding="utf-8-sig")
    except OSError as error:
        raise InputError(f"cannot read {path}: {(error.strerror or str(error)).lower()}") from None
    except UnicodeDecodeError:
        raise InputError(f"cannot read {path}: it is not UTF-8 text") from None
    except ValueError:
        raise InputError(f"{str(path)!r} cannot be the name of a file") from None


def read_toml(path: Path) -> dict[str, Any]:
    try:
        return tomllib.loads(read_text(path))
    except RecursionError:
        raise InputError(f"{path}: the TOML is nested too deeply") from None
    except ValueError as error:
        if place := re.fullmatch(r"(.*) \(at line (\d+), column (\d+)\)", str(error)):
            raise InputError(f"not valid TOML: {place[1]}", Location(str(path), int(place[2]), int(place[3]))) from None
        raise InputError(f"{path}: not valid TOML: {error}") from None


def suggestion(word: str, known: Iterable[str]) -> str:
    """A clause to end a message with; empty if nothing is close."""
    by_lower_case = {name.lower(): name for name in known}
    close = difflib.get_close_matches(word.lower(), by_lower_case, n=1)
    return f"; did you mean `{by_lower_case[close[0]]}`?" if close else ""


def reject_unknown_keys(table: Mapping[str, Any], known: Iterable[str], where: str) -> None:
    keys = list(known)
    for key in table:
        if key not in keys:
            hint = suggestion(key, keys) or f"; the keys are {', '.join(keys)}"
            raise InputError(f"{where}: unknown key `{key}`{hint}")
