"""Where the reference and the binding of a PTX entry are."""

from pathlib import Path

from warpproof.inputs.suite import Entry

_DEFAULT_BINDING = "reference_binding.json"


def reference_name(entry: Entry) -> str:
    """As `FILE.py:FUNCTION` or `MODULE:FUNCTION`. A bare file means its function `reference`."""
    given = entry.reference or ""
    return given if ":" in given and not given.endswith(".py") else f"{given}:reference"


def binding_file(entry: Entry) -> Path | None:
    """The one that is named, or else, unless `args` describe the buffers, one beside the reference or a folder up."""
    if entry.reference_binding:
        return entry.resolve(entry.reference_binding)
    source = reference_name(entry).rpartition(":")[0]
    folders = entry.resolve(source).absolute().parents[:2] if source.endswith(".py") and not entry.args else ()
    return next((folder / _DEFAULT_BINDING for folder in folders if (folder / _DEFAULT_BINDING).is_file()), None)
