"""warpproof: proofs and counterexamples for GPU kernels."""
