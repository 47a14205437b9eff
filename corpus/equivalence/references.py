"""What the launchers of equivalence.toml should compute."""

import torch
import torch.nn.functional as F


def scaled_add(x, y, alpha):
    return y + x * alpha


def transpose(x):
    return x.t().contiguous()


def silu_mul(x):
    gate, up = x.chunk(2, dim=-1)
    return F.silu(gate) * up


def softmax(x, scale=1):
    return torch.softmax(x * scale, dim=-1)


def layer_norm(x, weight, bias, eps):
    return F.layer_norm(x, x.shape[-1:], weight, bias, eps)


def rms_norm_of_columns(x, weight, eps):
    return F.rms_norm(x.t(), x.shape[:1], weight, eps)


def matmul(a, b):
    return a @ b


def attention(q, k, v, scale):
    return F.scaled_dot_product_attention(q, k, v, scale=scale)


def causal_attention(q, k, v, scale):
    return F.scaled_dot_product_attention(q, k, v, scale=scale, is_causal=True)


def int4_matvec(x, packed, scales):
    nibbles = torch.stack((packed & 0xF, packed >> 4), dim=-1).flatten(1)
    return ((nibbles.to(x.dtype) - 8) * scales.repeat_interleave(32, dim=1)) @ x


def rope(qkv, cos, sin, positions):
    c, s = cos[positions][:, None, None, :], sin[positions][:, None, None, :]
    a, b = qkv[:, :2].chunk(2, dim=-1)
    rotated = torch.cat((a * c - b * s, b * c + a * s), dim=-1).to(qkv.dtype)
    return torch.cat((rotated, qkv[:, 2:]), dim=1)
