"""`warpproof setup`."""

import click

from warpproof.lean.toolchain import LEAN_VERSION, toolchain


@click.command(short_help="Fetch Lean and build the library.")
def setup() -> int:
    """Fetch the pinned Lean and build the library. Other commands do so on first use."""
    tools = toolchain()
    click.echo(f"Lean {LEAN_VERSION} is in {tools.prefix}; the library is in {tools.project}")
    return 0
