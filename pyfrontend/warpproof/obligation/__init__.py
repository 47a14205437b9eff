"""The Lean file that holds a launcher, the search's advice and the theorems."""
