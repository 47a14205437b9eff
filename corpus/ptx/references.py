"""What the kernels of cases.py should compute."""

import torch.nn.functional as F


def matmul(a, b):
    return a @ b


def attention(q, k, v):
    return F.scaled_dot_product_attention(q, k, v)
