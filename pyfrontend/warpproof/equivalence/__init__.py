"""Proves that a launcher computes its reference."""
