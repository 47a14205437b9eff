"""Removes the synchronisation that a PTX kernel does not need."""
