"""`pytest --warpproof`. Every run of pytest imports this module, so it stands outside the package."""

import pytest


def pytest_addoption(parser: pytest.Parser) -> None:
    group = parser.getgroup("warpproof", "checking Triton launches for all shapes")
    group.addoption(
        "--warpproof",
        action="store_true",
        help="Record the Triton launches of the tests, generalise their sizes, and check them.",
    )
    group.addoption("--warpproof-save", metavar="SUITE.toml", help="Add the drafted entries to this suite.")
    group.addoption(
        "--warpproof-suite",
        metavar="SUITE.toml",
        help="For a launcher that this suite has entries for, check those instead of a draft.",
    )
    group.addoption(
        "--warpproof-args",
        metavar="FLAGS",
        default="",
        help="Flags for `warpproof check`, as in --warpproof-args='--timeout 300 --html report.html'.",
    )


def pytest_configure(config: pytest.Config) -> None:
    if config.getoption("warpproof"):
        from warpproof.drafts.plugin import Plugin

        config.pluginmanager.register(Plugin(config), "warpproof-session")
    elif given := [name for name in ("save", "suite", "args") if config.getoption(f"warpproof_{name}")]:
        raise pytest.UsageError(f"--warpproof-{given[0]} needs --warpproof")
