"""Kernels for comparing the semantics with Triton's interpreter, and the processes that run Triton."""
