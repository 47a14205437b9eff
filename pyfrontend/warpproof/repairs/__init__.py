"""From a counterexample to a patch of the source, which is offered only once it is proved and seen to keep the work."""
