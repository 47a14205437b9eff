"""The name of an entry's Lean file, which is also the namespace of its theorems."""

import hashlib
import re
from pathlib import Path

from warpproof.inputs.suite import Entry


def module_name(entry: Entry) -> str:
    name = "".join(word[0].upper() + word[1:] for word in re.findall(r"[A-Za-z0-9]+", entry.name))
    is_reversible = re.fullmatch(r"[a-z][a-z0-9]*(_[a-z][a-z0-9]*)*", entry.name)
    # Entries that differ only in punctuation or case must not share a file.
    suffix = "" if is_reversible else "_" + hashlib.sha256(entry.name.encode()).hexdigest()[:6]
    is_taken = not name[:1].isalpha() or name in ("Type", "Prop", "Sort", "Warpproof", "Lean", "Std")
    return f"Kernel_{name}{suffix}" if is_taken else name + suffix


def obligation_file(entry: Entry, folder: Path) -> Path:
    return folder / f"{module_name(entry)}.lean"
