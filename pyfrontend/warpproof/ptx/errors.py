"""Why a PTX job could not be lowered. Each error has the `code` that SentryWard's diagnostics would give."""

from warpproof.errors import InputError, Location, Unsupported, WarpproofError


class PtxError(WarpproofError):
    def __init__(self, code: str, message: str, location: Location | None = None) -> None:
        super().__init__(message, location)
        self.args = (code, message, location)
        self.code = code


class BadInput(PtxError, InputError):
    """Malformed PTX, with its line as `location`; or a malformed input.json, with the JSON `path`."""

    path: str | None = None


class MissingInput(BadInput):
    """A file cannot be read."""


class NotModelled(PtxError, Unsupported):
    """Valid input that has no meaning in the semantics."""


def malformed(message: str, location: Location) -> BadInput:
    return BadInput("invalid_ptx_syntax", message, location)


def wrong(code: str, path: str, message: str) -> BadInput:
    error = BadInput(code, f"{path}: {message}")
    error.path = path
    return error
