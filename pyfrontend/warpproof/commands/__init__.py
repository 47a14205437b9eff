"""The subcommands of `warpproof`. Each is the click command NAME of the module NAME, and returns the exit code."""
