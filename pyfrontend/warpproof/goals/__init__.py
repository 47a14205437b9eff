"""Goals as the Lean generator states them, and the hints that it takes."""
