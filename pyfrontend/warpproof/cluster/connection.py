"""Joins a Ray cluster that is running. It never starts one."""

import logging
import os
import signal
import socket
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any
from urllib.parse import urlsplit

from warpproof.errors import InputError
from warpproof.run.options import require

_CONNECT_SECONDS = 10.0


def _host(address: str) -> str | None:
    """Ray would try an address at which nothing listens for minutes, and takes `local` as an order to start."""
    if address == "auto":
        return None
    try:
        parts = urlsplit(address if address.startswith("ray://") else f"//{address}")
        host, port = parts.hostname, parts.port
    except ValueError:
        host = port = None
    if not host or not port:
        raise InputError(f"--ray '{address}': expected HOST:PORT, ray://HOST:PORT or auto")
    try:
        socket.create_connection((host, port), _CONNECT_SECONDS).close()
    except (OSError, UnicodeError) as error:
        raise InputError(f"--ray {address}: nothing answers there ({error})") from None
    return host


@contextmanager
def connected(address: str) -> Iterator[Any]:
    """Gives the module `ray`."""
    require("--ray", "ray", "ray")
    if _host(address) in ("127.0.0.1", "localhost", "::1"):
        # Otherwise Ray swaps loopback for the address from which this machine would reach the internet.
        os.environ.setdefault("RAY_ENABLE_WINDOWS_OR_OSX_CLUSTER", "0")
    import ray

    if address == "auto" and ray.is_initialized():
        yield ray
        return
    on_termination = signal.getsignal(signal.SIGTERM)
    try:
        ray.init(address, log_to_driver=False, logging_level=logging.ERROR)
    except Exception as error:
        is_outside = isinstance(error, ConnectionError) and "://" not in address
        hint = "; from a machine that is not one of its nodes, use ray://HOST:10001" * is_outside
        raise InputError(f"--ray {address}: cannot join the cluster: {str(error).strip().rstrip('.')}{hint}") from None
    finally:
        if threading.current_thread() is threading.main_thread():
            signal.signal(signal.SIGTERM, on_termination)
    try:
        yield ray
    finally:
        ray.shutdown()
