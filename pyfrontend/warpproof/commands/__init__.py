"""The subcommands of `warpproof`. The module NAME has the click command NAME, which returns the exit code."""
