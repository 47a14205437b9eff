"""Drafts suite entries: from the source of a launcher, or from the calls that a test suite makes."""
