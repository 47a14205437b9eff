"""What Liger's forward launchers compute, with every tensor that each returns, in its order."""

import torch
import torch.nn.functional as F


def _inverse_rms(x, eps):
    return torch.rsqrt(x.square().mean(-1) + eps)


def rms_norm(X, W, eps, offset, casting_mode, row_mode):
    scale = _inverse_rms(X, eps)
    return X * scale[:, None] * (offset + W), X, scale


def fused_add_rms_norm(X, R, W, eps, offset, casting_mode):
    return rms_norm(X + R, W, eps, offset, casting_mode, None)


def layer_norm(X, W, B, eps):
    mean = X.mean(-1)
    return F.layer_norm(X, X.shape[-1:], W, B, eps), X, mean, _inverse_rms(X - mean[:, None], eps)


def poly_norm(X, W, B, eps):
    powers = [X**3, X**2, X]
    scales = [_inverse_rms(power, eps) for power in powers]
    y = sum(W[k] * powers[k] * scales[k][:, None] for k in range(3)) + B
    return y, X, torch.stack(scales, dim=1)


def dynamic_tanh(x, alpha, gamma, beta):
    return gamma * torch.tanh(alpha * x) + beta


def geglu(a, b):
    return a, b, F.gelu(a, approximate="tanh") * b


def swiglu(a, b):
    return a, b, F.silu(a) * b


def swiglu_gate_up(y):
    gate, up = y.chunk(2, dim=-1)
    return y, F.silu(gate) * up


def relu_squared(X):
    return F.relu(X).square()


def softmax(x):
    return x.softmax(-1)


def rope(q, k, cos, sin):
    """The kernel reads only the first half of `cos` and `sin`, since Hugging Face repeats it."""
    half = cos.shape[-1] // 2
    c, s = cos[:, None, :, :half], sin[:, None, :, :half]

    def rotated(x):
        a, b = x[..., :half], x[..., half:]
        return torch.cat([a * c - b * s, b * c + a * s], dim=-1)

    return rotated(q), rotated(k), cos, sin


def zero_future(scores):
    return scores.tril()
