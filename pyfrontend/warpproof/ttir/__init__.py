"""Triton IR: parsing it, and lowering it to the values of `Spec/Ttir/Syntax.lean`."""

from warpproof.ttir.lower import lower_text

__all__ = ["lower_text"]
