"""The untrusted search for proofs: certificates first, then Lean's tactics."""
