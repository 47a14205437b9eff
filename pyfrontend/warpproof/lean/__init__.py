"""Installing, building and running Lean, and auditing what it accepts."""
