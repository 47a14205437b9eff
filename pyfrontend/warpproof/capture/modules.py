"""The code that a program has loaded: which PTX stands for each kernel, and what its variables hold."""

import re
from contextlib import suppress
from functools import cached_property

from warpproof.capture.fatbin import Image
from warpproof.capture.memory import Buffer
from warpproof.capture.usage import Usage, usage_of
from warpproof.ptx.errors import PtxError
from warpproof.ptx.mangling import own_name
from warpproof.ptx.parse import parse
from warpproof.ptx.program import space_of
from warpproof.ptx.shape import choose_entry
from warpproof.ptx.syntax import Module
from warpproof.ptx.variables import initial_bytes, storage


class Unrecordable(Exception):
    """Says why a launch cannot be described."""


class Library:
    """One container, with an image for each architecture."""

    def __init__(self, images: list[Image]) -> None:
        self.images = images
        self.variables: dict[str, Buffer] = {}
        """Those that the host has used."""
        self.writers: dict[str, str] = {}
        """For the others, the kernel that may have written to them."""

    def image_with(self, pattern: str, arch: int) -> Image | None:
        """The PTX that this device would run, among those in which `pattern` occurs."""

        def runs(image: Image) -> bool:
            oldest = {"a": arch, "f": arch - arch % 10}.get(image.target[-1], 0)
            return oldest <= image.arch and re.search(pattern, image.text) is not None

        suitable = [image for image in self.images if image.payload and image.arch <= arch and runs(image)]
        return max(suitable, key=lambda image: (image.arch, "fa".find(image.target[-1])), default=None)

    def declaration(self, name: str) -> tuple[int, bytes] | None:
        """A variable's size, and what it starts with, less any trailing zeros."""
        pattern = rf"^[^\n;]*\.(global|const)\s[^\n;]*\s{re.escape(name)}(?![\w$])[^;]*;"
        for image in sorted(self.images, key=lambda image: -image.arch):
            if found := re.search(pattern, image.text, re.MULTILINE):
                with suppress(PtxError, KeyError):
                    module = parse(f".version 8.0\n.target sm_{image.arch}\n{found[0]}", "its PTX")
                    variable = module.variables[name]
                    return storage(module, variable).size or 0, initial_bytes(module, variable) or b""
        return None


class Code:
    """One kernel's PTX, parsed."""

    def __init__(self, image: Image, name: str) -> None:
        self.image = image
        self.module = parse(image.text, "its PTX", name)
        self.entry = choose_entry(self.module, name)
        self.parameters = [storage(self.module, each) for each in self.entry.parameters]

    @cached_property
    def usage(self) -> Usage:
        return usage_of(self.module, self.entry)


class Kernel:
    def __init__(self, library: Library, symbol: str) -> None:
        self.library, self.symbol = library, symbol
        self.name = re.sub(r"\W", "_", own_name(symbol), flags=re.ASCII)[:80] or "kernel"
        self._entry = rf"\.entry\s+{re.escape(symbol)}(?![\w$])"
        self._code: Code | None = None

    def code(self, arch: int) -> Code:
        """Raises `Unrecordable`, or `PtxError` if the PTX cannot be read."""
        if self._code is None:
            if not (image := self.library.image_with(self._entry, arch)):
                raise Unrecordable(self._no_ptx(arch))
            self._code = Code(image, self.symbol)
        return self._code

    def _no_ptx(self, arch: int) -> str:
        images = [image for image in self.library.images if image.payload]
        if not all(image.text for image in images):
            return "its PTX cannot be unpacked; rebuild it with `nvcc --no-compress`"
        if targets := sorted({f"sm_{image.target}" for image in images if re.search(self._entry, image.text)}):
            return f"it has PTX only for {', '.join(targets)}, which sm_{arch} does not run; choose one with --arch"
        flags = f"-gencode arch=compute_{arch},code=compute_{arch}"
        suffix = f" ({arch}a in place of {arch} if it is written for sm_{arch}a)" * (arch >= 90)
        return f"it has only machine code; rebuild it with `nvcc {flags}`{suffix}, which keeps the PTX"


def with_variables(text: str, module: Module, contents: dict[str, bytes | None]) -> str:
    """Declares each of these variables again, on its own line, as holding these bytes; with `None`, any."""
    if not contents:
        return text
    lines = text.split("\n")
    for name, data in contents.items():
        variable = module.variables[name]
        if data is None and variable.initial is None:
            continue
        kind = storage(module, variable)
        line = lines[variable.line - 1]
        if not re.fullmatch(rf"[^;=,]*\s{re.escape(name)}(\[\d*\])*\s*(=[^;]*)?;\s*(//.*)?", line):
            raise Unrecordable(f"`{name}` has changed since the program started, and is not declared on one line")
        initial = "" if data is None else " = {" + ", ".join(map(str, data)) + "}"
        lines[variable.line - 1] = f".{space_of(variable)} .align {kind.alignment} .b8 {name}[{kind.size}]{initial};"
    return "\n".join(lines)
