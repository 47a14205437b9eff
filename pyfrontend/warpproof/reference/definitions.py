"""Operations that are written in terms of simpler ones. Over the reals no maximum has to be subtracted."""

import math
import string
from collections.abc import Sequence
from typing import Any

import torch

from warpproof.reference.reductions import axes_of
from warpproof.reference.rules import definition_of
from warpproof.trace.places import give_up

Tensor = torch.Tensor


def _as(x: Tensor, dtype: Any) -> Tensor:
    return x if dtype is None else x.to(dtype)


definition_of("fill")(lambda x, value: value if isinstance(value, Tensor) else torch.full_like(x, value))
definition_of("zero")(lambda x: torch.zeros_like(x))
definition_of("stack")(lambda tensors, dim=0: torch.cat([part.unsqueeze(dim) for part in tensors], dim))
definition_of("outer ger")(lambda a, b: a[:, None] * b[None, :])
definition_of("lerp")(lambda start, end, weight: start + weight * (end - start))
definition_of("addcmul")(lambda x, a, b, *, value=1: x + value * a * b)
definition_of("addcdiv")(lambda x, a, b, *, value=1: x + value * a / b)
definition_of("logaddexp")(lambda a, b: (a.exp() + b.exp()).log())
definition_of("logsumexp special_logsumexp")(lambda x, dim, keepdim=False: x.exp().sum(dim, keepdim).log())


@definition_of("glu")
def _glu(x: Tensor, dim: int = -1) -> Tensor:
    value, gate = torch.unflatten(x, dim, (2, x.shape[dim] // 2)).unbind(dim % x.dim())
    return value * gate.sigmoid()


@definition_of("softmax special_softmax")
def _softmax(x: Tensor, dim: int, dtype: Any = None, *, _stacklevel: int = 0) -> Tensor:
    weights = _as(x, dtype).exp()
    return weights / weights.sum(_given(dim), keepdim=True)


@definition_of("log_softmax special_log_softmax")
def _log_softmax(x: Tensor, dim: int, dtype: Any = None, *, _stacklevel: int = 0) -> Tensor:
    return _as(x, dtype) - x.logsumexp(_given(dim), keepdim=True)


def _given(dim: int | None) -> int:
    if dim is None:
        give_up("`softmax` has no `dim`")
    return dim


@definition_of("var")
def _var(x: Tensor, dim: Any = None, unbiased: bool = True, keepdim: bool = False, *, correction: Any = None) -> Tensor:
    if isinstance(dim, bool):
        dim, unbiased = None, dim
    axes = axes_of(x, dim)
    count = math.prod(x.shape[axis] for axis in axes) - (int(unbiased) if correction is None else correction)
    centred = x - x.mean(axes, keepdim=True)
    return (centred * centred).sum(axes, keepdim) / (torch.sym_max(count, 0) if correction else count)  # type: ignore[no-untyped-call]


definition_of("std")(lambda *args, **kwargs: _var(*args, **kwargs).sqrt())


@definition_of("var_mean")
def _var_mean(x: Tensor, dim: Any, unbiased: bool = True, keepdim: bool = False, *, correction: Any = None) -> Any:
    if isinstance(dim, bool):
        dim, unbiased = None, dim
    return _var(x, dim, unbiased, keepdim, correction=correction), x.mean(axes_of(x, dim), keepdim)


@definition_of("linalg_vector_norm")
def _vector_norm(x: Tensor, ord: Any = 2, dim: Any = None, keepdim: bool = False, *, dtype: Any = None) -> Tensor:
    x, axes = _as(x, dtype), axes_of(x, dim)
    if ord == 2:
        return (x * x).sum(axes, keepdim).sqrt()
    if ord not in (1, math.inf):
        give_up(f"a norm has the order {ord}")
    return x.abs().sum(axes, keepdim) if ord == 1 else x.abs().amax(axes, keepdim)


@definition_of("norm")
def _norm(x: Tensor, p: Any = "fro", dim: Any = None, keepdim: bool = False, dtype: Any = None) -> Tensor:
    return _vector_norm(x, 2 if p in ("fro", None) else p, dim, keepdim, dtype=dtype)


@definition_of("normalize")
def _normalize(x: Tensor, p: float = 2, dim: Any = 1, eps: float = 1e-12) -> Tensor:
    return x / _vector_norm(x, p, dim, keepdim=True).clamp_min(eps)


def _last_axes(x: Tensor, shape: Sequence[Any]) -> list[int]:
    if list(x.shape[-len(shape) :]) != list(shape):
        raise RuntimeError(f"normalized_shape {list(shape)} is not the end of the shape {list(x.shape)}")
    return list(range(-len(shape), 0))


def _standardised(x: Tensor, axes: list[int], eps: Any) -> Tensor:
    centred = x - x.mean(axes, keepdim=True)
    return centred / ((centred * centred).mean(axes, keepdim=True) + eps).sqrt()  # type: ignore[no-any-return]


def _affine(x: Tensor, weight: Tensor | None, bias: Tensor | None) -> Tensor:
    result = x if weight is None else x * weight
    return (result if bias is None else result + bias).to(x.dtype)


@definition_of("layer_norm")
def _layer_norm(x: Tensor, normalized_shape: Any, weight: Any = None, bias: Any = None, eps: Any = 1e-5) -> Tensor:
    return _affine(_standardised(x, _last_axes(x, normalized_shape), eps), weight, bias)


@definition_of("rms_norm")
def _rms_norm(x: Tensor, normalized_shape: Any, weight: Any = None, eps: Any = None) -> Tensor:
    eps = torch.finfo(torch.promote_types(x.dtype, torch.float32)).eps if eps is None else eps
    return _affine(x * ((x * x).mean(_last_axes(x, normalized_shape), keepdim=True) + eps).rsqrt(), weight, None)


@definition_of("group_norm")
def _group_norm(x: Tensor, num_groups: Any, weight: Any = None, bias: Any = None, eps: Any = 1e-5) -> Tensor:
    groups = x.reshape(x.shape[0], num_groups, x.shape[1] // num_groups, *x.shape[2:])
    result = _standardised(groups, list(range(2, groups.dim())), eps).reshape(x.shape)
    per_channel = (slice(None), *[None] * (x.dim() - 2))
    return _affine(result, *(None if part is None else part[per_channel] for part in (weight, bias)))


@definition_of("matmul mm bmm mv dot linalg_matmul")
def _matmul(a: Tensor, b: Tensor) -> Tensor:
    if a.shape[-1] != b.shape[-min(2, b.dim())]:
        raise RuntimeError(f"the shapes {list(a.shape)} and {list(b.shape)} cannot be multiplied")
    if b.dim() == 1:
        return (a * b).sum(-1, dtype=a.dtype)
    return (a.unsqueeze(-1) * (b if a.dim() == 1 else b.unsqueeze(-3))).sum(-2, dtype=a.dtype)


@definition_of("linear")
def _linear(x: Tensor, weight: Tensor, bias: Tensor | None = None) -> Tensor:
    return _affine(x @ weight.t(), None, bias)


@definition_of("addmm baddbmm addmv")
def _addmm(x: Tensor, a: Tensor, b: Tensor, *, beta: Any = 1, alpha: Any = 1) -> Tensor:
    return alpha * (a @ b) if beta == 0 else beta * x + alpha * (a @ b)  # type: ignore[no-any-return]


def _reduced(losses: Tensor, reduction: str, options: dict[str, Any]) -> Tensor:
    if given := [name for name, value in options.items() if value is not None]:
        give_up(f"a loss has the argument `{given[0]}`")
    return losses if reduction == "none" else losses.sum() if reduction == "sum" else losses.mean()


@definition_of("mse_loss")
def _mse_loss(x: Tensor, target: Tensor, *, reduction: str = "mean", **options: Any) -> Tensor:
    return _reduced((x - target).square(), reduction, options)


@definition_of("nll_loss")
def _nll_loss(
    x: Tensor, target: Tensor, *, ignore_index: int = -100, reduction: str = "mean", **options: Any
) -> Tensor:
    if x.dim() != 2 or target.dim() != 1 or target.is_floating_point():
        give_up("a loss needs one row of scores and one class for each sample")
    if x.shape[0] != target.shape[0]:
        raise ValueError(f"there are {x.shape[0]} rows of scores, but {target.shape[0]} targets")
    counted = target != ignore_index
    losses = torch.where(counted, -x.gather(1, target[:, None])[:, 0], 0)
    total = _reduced(losses, "none" if reduction == "none" else "sum", options)
    return total / counted.sum() if reduction == "mean" else total


@definition_of("cross_entropy")
def _cross_entropy(x: Tensor, target: Tensor, *, label_smoothing: float = 0, **options: Any) -> Tensor:
    return _nll_loss(x.log_softmax(-1), target, label_smoothing=label_smoothing or None, **options)


@definition_of("conv1d")
def _conv1d(
    x: Tensor, weight: Tensor, bias: Any = None, stride: Any = 1, padding: Any = 0, dilation: Any = 1, groups: Any = 1
) -> Tensor:
    stride, padding, dilation = (n[0] if isinstance(n, tuple | list) else n for n in (stride, padding, dilation))
    if isinstance(padding, str) or x.dim() != 3:
        give_up("`conv1d` needs a batch and a number for its padding")
    outputs, depth, width = weight.shape
    if x.shape[1] != groups * depth:
        raise RuntimeError(f"the weight expects {groups * depth} channels, but there are {x.shape[1]}")
    length = (x.shape[2] + 2 * padding - dilation * (width - 1) - 1) // stride + 1
    steps, taps, channels, own = (torch.arange(n, device=x.device) for n in (length, width, outputs, depth))
    sources = (channels // (outputs // groups) * depth)[:, None, None, None] + own[:, None]
    padded = torch.nn.functional.pad(x, (padding, padding)) if padding else x
    windows = padded[:, sources, steps[:, None, None] * stride + taps * dilation]
    return _affine((windows * weight[:, None]).sum((3, 4)), None, None if bias is None else bias[:, None])


@definition_of("einsum")
def _einsum(equation: str, *operands: Any) -> Tensor:
    tensors = list(operands[0] if isinstance(operands[0], Sequence) else operands)
    left, arrow, output = equation.replace(" ", "").partition("->")
    terms = left.split(",")
    extra = [x.dim() - len(term) + 3 if "..." in term else 0 for term, x in zip(terms, tensors, strict=True)]
    batch = string.digits[: max(extra)]
    terms = [term.replace("...", batch[len(batch) - count :]) for term, count in zip(terms, extra, strict=True)]
    if not arrow:
        output = "..." + "".join(sorted(name for name in left if name.isalpha() and left.count(name) == 1))
    output = output.replace("...", batch)
    names = [*output, *dict.fromkeys(name for term in terms for name in term if name not in output)]
    result: Tensor | None = None
    for term, x in zip(terms, tensors, strict=True):
        if len(set(term)) < len(term):
            give_up("`einsum` repeats an index within one operand")
        x = x.permute([term.index(name) for name in names if name in term])
        x = x[tuple(slice(None) if name in term else None for name in names)]
        result = x if result is None else result * x
    assert result is not None
    summed = list(range(len(output), len(names)))
    return result.sum(summed, dtype=result.dtype) if summed else result


@definition_of("scaled_dot_product_attention")
def _attention(
    query: Tensor,
    key: Tensor,
    value: Tensor,
    attn_mask: Tensor | None = None,
    dropout_p: float = 0.0,
    is_causal: bool = False,
    scale: Any = None,
    enable_gqa: bool = False,
) -> Tensor:
    if dropout_p:
        give_up("`scaled_dot_product_attention` has dropout")
    if enable_gqa:
        key, value = (part.repeat_interleave(query.shape[-3] // part.shape[-3], -3) for part in (key, value))
    if scale is None:
        scale = 1.0 / torch.sym_sqrt(torch.sym_float(query.shape[-1]))  # type: ignore[no-untyped-call]
    scores: Tensor = (query @ key.transpose(-2, -1)) * scale
    if is_causal:
        rows, columns = (torch.arange(size, device=query.device) for size in scores.shape[-2:])
        scores = scores.masked_fill(columns[None, :] > rows[:, None], -math.inf)
    if attn_mask is not None:
        scores = scores.masked_fill(~attn_mask, -math.inf) if attn_mask.dtype == torch.bool else scores + attn_mask
    return scores.softmax(-1) @ value
