"""What a PTX launch should compute: its PyTorch reference, bound to its buffers, then proved equal or refuted."""
