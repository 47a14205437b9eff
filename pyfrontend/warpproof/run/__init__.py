"""Runs the entries of a check, each in a process of its own, under limits and a cache."""
