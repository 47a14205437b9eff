"""Counterexamples: finding them, and replaying them on the semantics."""
