"""Runs a CUDA program without a GPU, and describes each of its launches as PTX and an input file."""
