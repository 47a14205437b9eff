"""A client of an OpenAI-compatible chat endpoint. It speaks only to the address that the user gave."""

import os
import time
import urllib.error
import urllib.request
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from http.client import HTTPException, HTTPResponse
from typing import Any
from urllib.parse import urlsplit, urlunsplit

import msgspec

from warpproof.errors import InputError, WarpproofError

KEY_VARIABLE = "WARPPROOF_API_KEY"
_ROUTE = "/chat/completions"
_ATTEMPTS = 4
_FIRST_PAUSE_SECONDS = 0.5
_PASSING_STATUSES = {408, 409, 429, 500, 502, 503, 504}
_MAX_REPLY_BYTES = 2**24


class EndpointError(WarpproofError):
    """The endpoint gave no usable reply. The message never holds the key."""


class _Passing(Exception):
    """A failure that another attempt may not meet."""

    def __init__(self, what: str, pause: float | None = None) -> None:
        self.what = what
        self.pause = pause


class _Message(msgspec.Struct):
    content: str | None = None


class _Choice(msgspec.Struct):
    message: _Message | None = None


class _Reply(msgspec.Struct):
    choices: list[_Choice] | None = None


class _NoRedirect(urllib.request.HTTPRedirectHandler):
    """A redirect would carry the key to an address that the user did not name."""

    def redirect_request(self, *arguments: Any, **keywords: Any) -> None:
        return None


def is_url(text: str) -> bool:
    return text.lower().startswith(("http://", "https://"))


@dataclass(frozen=True)
class Endpoint:
    """The key is read from the environment at each request, so that no copy, `repr` or pickle holds it."""

    url: str
    """Such as `http://localhost:8000/v1`, with or without `/chat/completions`."""
    model: str | None = None
    """`None` leaves the choice to a server that has one model."""

    def __post_init__(self) -> None:
        try:
            parts = urlsplit(self.url)
            is_valid = is_url(self.url) and bool(parts.hostname) and parts.port != 0
        except ValueError:
            is_valid = False
        if not is_valid:
            raise InputError("an endpoint is a URL such as http://localhost:8000/v1")
        if parts.username or parts.password:
            raise InputError(f"the URL of an endpoint must hold no password; put the key in {KEY_VARIABLE}")

    def __repr__(self) -> str:
        """Without the query, where some services take a key."""
        return urlunsplit(urlsplit(self.url)._replace(query="", fragment=""))

    def complete(
        self,
        messages: Sequence[Mapping[str, str]],
        *,
        deadline: float,
        count: int = 1,
        temperature: float | None = None,
        max_tokens: int | None = None,
    ) -> list[str]:
        """From one to `count` replies, none of them blank. Each message has a `role` and a `content`.

        Rate limits, server errors and empty replies are tried again until `deadline`, on the clock of
        `time.monotonic`. Raises `EndpointError`.
        """
        fields: dict[str, object] = {"model": self.model, "n": count if count > 1 else None}
        fields |= {"temperature": temperature, "max_tokens": max_tokens, "messages": list(messages)}
        body = msgspec.json.encode({name: value for name, value in fields.items() if value is not None})
        for attempt in range(1, _ATTEMPTS + 1):
            try:
                return self._request(body, deadline)[:count]
            except _Passing as failure:
                what = failure.what
                pause = _FIRST_PAUSE_SECONDS * 2 ** (attempt - 1) if failure.pause is None else failure.pause
            if attempt == _ATTEMPTS or time.monotonic() + pause >= deadline:
                break
            time.sleep(pause)
        raise self._error(what)

    def _error(self, what: str) -> EndpointError:
        return EndpointError(f"the endpoint {self!r} {what}")

    def _request(self, body: bytes, deadline: float) -> list[str]:
        parts = urlsplit(self.url)
        url = urlunsplit(parts._replace(path=parts.path.rstrip("/").removesuffix(_ROUTE) + _ROUTE))
        key = os.environ.get(KEY_VARIABLE, "").strip()
        if not (key.isascii() and key.isprintable()):
            raise self._error(f"was not asked: {KEY_VARIABLE} holds a character that no key has")
        headers = {"Content-Type": "application/json"} | ({"Authorization": f"Bearer {key}"} if key else {})
        request = urllib.request.Request(url, body, headers)
        try:
            with urllib.request.build_opener(_NoRedirect).open(request, timeout=_seconds_left(deadline)) as response:
                data = _read(response, deadline)
            choices = msgspec.json.decode(data, type=_Reply).choices or []
        except urllib.error.HTTPError as error:
            with error:
                raise self._refusal(error, key) from None
        except (OSError, HTTPException) as error:
            cause = getattr(error, "reason", error)
            if isinstance(cause, TimeoutError):
                raise self._error("did not answer in time") from None
            if isinstance(cause, ConnectionResetError | HTTPException):
                raise _Passing("broke off its reply") from None
            raise self._error(f"cannot be reached: {getattr(cause, 'strerror', None) or cause}") from None
        except msgspec.DecodeError:
            raise self._error("gave a reply that is not a chat completion") from None
        texts = [_without(key, choice.message.content or "") for choice in choices if choice.message]
        if not any(map(str.strip, texts)):
            raise _Passing("gave an empty reply")
        return [text for text in texts if text.strip()]

    def _refusal(self, error: urllib.error.HTTPError, key: str) -> Exception:
        if error.code in _PASSING_STATUSES:
            wait = error.headers.get("Retry-After", "").strip()
            what = "limits the rate of requests" if error.code == 429 else f"failed with status {error.code}"
            return _Passing(what, float(wait) if wait.isascii() and wait.isdigit() else None)
        if error.code in (401, 403):  # The body may quote a part of the key.
            return self._error(f"refused the key in {KEY_VARIABLE}" if key else f"needs a key; set {KEY_VARIABLE}")
        try:
            detail = " ".join(_without(key, error.read(4096).decode(errors="replace")).split())[:200]
        except (OSError, HTTPException):
            detail = ""
        return self._error(f"answered with status {error.code}{detail and ': '}{detail}")


def _without(key: str, text: str) -> str:
    # Local servers take placeholders such as `x`, which are no secret and occur in any text.
    return text.replace(key, "[key]") if len(key) >= 8 else text


def _seconds_left(deadline: float) -> float:
    if (seconds := deadline - time.monotonic()) <= 0:
        raise TimeoutError
    return seconds


def _read(response: HTTPResponse, deadline: float) -> bytes:
    """A socket's time-out starts again with each byte, so a slow reply needs the clock too."""
    data = bytearray()
    while chunk := response.read1(2**16):
        data += chunk
        _seconds_left(deadline)
        if len(data) > _MAX_REPLY_BYTES:
            raise msgspec.DecodeError
    return bytes(data)
