"""Python values for the types of `Lean/Warpproof/Spec`."""
