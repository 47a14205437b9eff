"""Spreads the entries of a suite over a Ray cluster. Each node checks its entries as a local run would."""
