"""Provers for the goals that the deterministic search leaves open. Lean checks all that they propose."""
