"""The formula of each element of a reference, evaluated at several shapes, against PyTorch itself."""

import itertools
import math
import operator
import time
from functools import reduce

import pytest
from warpproof.inputs.arguments import DTYPES, read_arguments
from warpproof.inputs.scope import read_scope
from warpproof.inputs.suite import Entry
from warpproof.spec import expr

torch = pytest.importorskip("torch")
pytest.importorskip("triton")
from warpproof.reference.cases import trace_cases  # noqa: E402
from warpproof.reference.kernels import from_bits  # noqa: E402

ARGS = {
    "x": "f32[M,N]",
    "y": "f32[M,N]",
    "w": "f32[N]",
    "b": "f32[N,K]",
    "pairs": "f32[M,2*N]",
    "q": "f32[2,4,M,3]",
    "k": "f32[2,2,N,3]",
    "gaps": "f32[M,N] strides(2*N+1,2)",
    "ids": "i64[K]",
    "signed": "i64[M,K]",
    "packed": "i32[M,N]",
    "nibbles": "u8[M,N]",
    "mask": "bool[M,N]",
}
ASSUME = ("0 <= ids[i] < M",)
SHAPES = [{"M": 2, "N": 3, "K": 4}, {"M": 1, "N": 1, "K": 1}, {"M": 3, "N": 4, "K": 1}]
PRELUDE = "import math\nimport torch\nimport torch.nn.functional as F\n"

REFERENCES = [
    "x + 2 * y - w / 3, 1 - x, 2 / x, -x, x.add(y, alpha=0.3), torch.sub(x, y, alpha=2), torch.rsub(x, y)",
    "x ** 2, x.abs() ** 0.5, x.abs() ** -1.5, x ** -3, 2 ** x, 10000.0 ** (x / 4), x.square(), x.reciprocal()",
    "x.exp(), x.exp2(), x.expm1(), x.abs().log(), x.abs().log2(), x.abs().log10(), x.abs().log1p(), x.abs().rsqrt()",
    "x.tanh(), x.sigmoid(), x.erf(), x.sin(), x.cos(), x.atan(), x.sign(), x.floor(), x.ceil(), x.round(), x.trunc()",
    "F.silu(x), F.gelu(x), F.gelu(x, approximate='tanh'), F.relu(x), F.leaky_relu(x, 0.2), F.elu(x), F.mish(x)",
    "F.softplus(x), F.softplus(x, 2, 1), F.logsigmoid(x), F.relu6(9 * x), F.hardtanh(x), F.glu(pairs), F.glu(q, 1)",
    "x.clamp(-0.5, 0.5), x.clamp(max=y), x.clamp_min(0), torch.maximum(x, y), torch.min(x, w), x % 0.7, x // 0.7",
    "torch.lerp(x, y, 0.3), torch.addcmul(x, y, w, value=2), torch.logaddexp(x, y), torch.outer(w, x[0])",
    "x.half().float(), x.to(torch.bfloat16).type_as(y), (3 * x).int().float(), x.bool(), packed.to(torch.int8)",
    "torch.where(x > y, x, 0.5), x.where(mask, y), x.masked_fill(~mask, 2), (x >= 0) * y, (x != x) | (y <= 0) & mask",
    "(x < 0) ^ mask, torch.logical_and(x, mask), (x == y).float(), mask.any(1), mask.all(), mask.sum(0)",
    "x.tril(), x.triu(1), torch.ones(M, N, dtype=torch.bool).tril(-1) * x, torch.eye(M, N) + x",
    "x * (torch.arange(N) < 2), torch.arange(1, 2 * N, 2).float() / N, x.new_full((M,), 1.5), torch.zeros_like(x)",
    "x * torch.tensor(0.5), q * torch.tensor([1.0, 2.0, 3.0]), q * TABLE, x / N, x * (1 / math.sqrt(N)), x * N**-0.5",
    "x.t(), x.T @ y, x[:, ::2], x[-1], x[None, :, -1], x.flatten(), gaps, gaps.t().contiguous(), w.expand(M, N)",
    "(x + 1).t(), (x + 1)[:, 1::2], (x + 1)[-1], (x + 1).view(-1), (x.t() + 1).reshape(-1), x.t().reshape(M, N)",
    "(q + 1).permute(2, 0, 3, 1).flatten(1), (pairs + 1).view(M, N, 2)[..., 1], *(pairs + 1).chunk(2, -1)",
    "*(q + 1).unbind(1), (q + 1).reshape(8, M, 3).transpose(0, 1), (q + 1).view(-1).view(q.shape), (q + 1)[0, 1:3]",
    "torch.cat([x, y, pairs], 1), torch.cat((-pairs[:, N:], pairs[:, :N]), -1), torch.stack([x, y], -1).flatten(1)",
    "x.flip(1), torch.flip(x, [0, 1]), x.roll(2, 1), x.repeat(2, 3), x.repeat_interleave(2, 1), F.pad(x, (2, 1, 0, 1))",
    "x[ids], x[ids, 0], x.t()[..., ids], x[:, signed % N], x[signed % (2 * M) - M], q[[1, 0], :, :, [2, 1]]",
    "x.index_select(0, ids), x.gather(1, signed % N), F.embedding(ids, x), x[torch.arange(M), signed[:, 0] % N]",
    "packed // 7, packed % 7, packed * 3, (packed >> 4) & 15, packed & 0xF0, ~packed, packed << 3, nibbles - 8",
    "((packed[..., None] >> (4 * torch.arange(8))) & 15).flatten(1) - 8.0, nibbles.float(), nibbles > 100",
    "torch.div(packed, 7, rounding_mode='trunc'), packed.abs(), packed.clamp(0, 9), torch.where(mask, packed, 1) + 1",
    "nibbles > -1, nibbles < 300, nibbles == 256 + nibbles[0, 0].int(), nibbles // 258, mask.any(()), q[0, :, ids, 1]",
    "x.sum(), x.sum(0), x.sum(-1, keepdim=True), q.sum((0, 2)), x.mean(), x.mean(axis=1), q.mean([1, 3], True)",
    "x.max(), x.max(1).values, x.min(dim=0, keepdim=True)[0], q.amax((1, 2)), x.amin(0), x.cumsum(1), x.cumsum(0)",
    "pairs.var(1), x.var(0, unbiased=False), pairs.std(), x.var(1, correction=0), *torch.var_mean(pairs, 1)",
    "x.norm(dim=1), x.norm(1), torch.linalg.vector_norm(x, math.inf, 0), F.normalize(x, dim=-1)",
    "x @ b, x @ w, w @ b, w @ w, q @ q.mT, torch.bmm(q[0], q[1].mT), F.linear(x, b.t(), b[0]), torch.addmm(b[0], x, b)",
    "torch.einsum('mn,nk->km', x, b), torch.einsum('...d,...d', q, q), torch.einsum('bhmd,bnd->bhmn', q, k[:, 0])",
    "x.softmax(-1), F.softmax(x, dim=0), F.log_softmax(x, 1), torch.logsumexp(x, 1), q.logsumexp((0, 3), True)",
    "F.layer_norm(x, (N,), w, w), F.layer_norm(x, x.shape, eps=0.1), F.rms_norm(x, [N], w, 1e-6), F.group_norm(q, 2)",
    "F.scaled_dot_product_attention(q[:, :2], k, k), F.scaled_dot_product_attention(q, q, q, is_causal=True, scale=2)",
    "F.scaled_dot_product_attention(q, k, 2 * k, attn_mask=x, enable_gqa=True), F.dropout(x, 0.5, training=False)",
    "z = x.clone(); z += y; z.mul_(2).clamp_(min=0); F.silu(z, inplace=True); torch.add(z, 1, out=z); z",
    "z = torch.empty_like(pairs); z[:, :N] = x; z[:, N:] = y; z[0] *= 2; z[:, ::2] += 1; z.t()[-1] = 7; z",
    "z = x + 1; v = z.t(); z[mask] = 0; v.masked_fill_(v > 1, 1); x.zero_(); y.copy_(w); v, x, y",
    "x if N > 3 else -x, x.sum(1, keepdim=True).squeeze()",
    "F.cross_entropy(x.t()[:1].expand(len(ids), M), ids, reduction='none'), F.mse_loss(x, y)",
    "F.cross_entropy(x, signed[:, 0] % N), F.nll_loss(x, signed[:, 0] % N, ignore_index=1, reduction='sum')",
    "F.conv1d(q[0].mT, q[1, :, 0].reshape(4, 3, 1).repeat(1, 1, 2), q[1, :, 0, 0], stride=2, padding=1)",
    "F.conv1d(x[None], y[:, None, :1].expand(M, 1, 3), padding=2, groups=M)[..., :N]",
]

REFUSED = {
    "x.sort().values": "`sort` is not supported",
    "x.max(1).indices": "the indices that `max` returns",
    "x[mask]": "Boolean mask",
    "x.view(torch.int32) + 1": "reads the bits",
    "x * x.sum().item()": "read from a tensor",
    "x if x.sum() > 0 else y": "back into Python",
    "F.dropout(x, 0.5)": "`dropout` is not supported",
    "z = x.clone(); z.index_add_(0, ids, x[ids]); z": "`index_add_` is not supported",
    "x @ x": "cannot be multiplied",
}

_UNARY = {"neg": operator.neg, "abs": abs, "inv": lambda a: 1 / a, "exp": math.exp, "log": math.log, "sqrt": math.sqrt}
_BINARY = {"add": operator.add, "sub": operator.sub, "mul": operator.mul, "div": operator.truediv, "max": max}
_BINARY |= {"min": min}
_FOLDS = {"sum": (operator.add, 0), "max": (max, -math.inf), "min": (min, math.inf)}


class Evaluator:
    def __init__(self, inputs, storages):
        self.inputs, self.storages = inputs, storages

    def load(self, buffer, offset):
        assert 0 <= offset < len(self.storages[buffer])
        return self.storages[buffer][offset]

    def integer(self, e, bound):
        def closed(part):
            if part.head == "Expr.bound":
                return expr.lit(bound[part.args[0]])
            return type(part)(part.head, tuple(arg if isinstance(arg, int) else closed(arg) for arg in part.args))

        return expr.evaluate(closed(e.args[0]), self.inputs, lambda *place: int(self.load(*place)))

    def value(self, formula, bound):
        match formula.head.removeprefix("Formula."), formula.args:
            case "ratio", (numerator, denominator):
                return numerator / denominator
            case "literal", (_, bits):
                return from_bits(bits)
            case "load", (buffer, offset):
                return self.load(buffer, self.integer(offset, bound))
            case "ofInt", (number,):
                return self.integer(number, bound)
            case "unary", (op, a) if op.args:
                return getattr(math, op.args[0], round)(self.value(a, bound))
            case "unary", (op, a):
                return _UNARY[op.head[6:]](self.value(a, bound))
            case "binary", (op, a, b):
                return _BINARY[op.head[7:]](self.value(a, bound), self.value(b, bound))
            case "choose", (condition, yes, no):
                return self.value(yes if self.integer(condition, bound) else no, bound)
            case "ifLess", (a, b, yes, no):
                return self.value(yes if self.value(a, bound) < self.value(b, bound) else no, bound)
            case "fold", (op, count, body):
                combine, empty = _FOLDS[op.head[5:]]
                terms = (self.value(body, (k, *bound)) for k in range(self.integer(count, bound)))
                return reduce(combine, terms, empty)
        raise AssertionError(formula.head)


def traced(tmp_path, text):
    *statements, result = text.split("; ")
    body = "".join(f"    {line}\n" for line in ["M, N = x.shape", *statements, f"return {result}"])
    source = f"{PRELUDE}TABLE = torch.tensor([0.5, 2, -1])\ndef reference({', '.join(ARGS)}):\n{body}"
    (tmp_path / "r.py").write_text(source)
    entry = Entry(name="r", target="r.py:reference", reference="r.py:reference", args=ARGS, root=str(tmp_path))
    scope = read_scope(read_arguments(ARGS), ASSUME, entry.max_elements)
    cases = trace_cases(entry, scope, set(), time.monotonic() + 600)
    exec(source, names := {})
    return scope.signature, cases, names["reference"]


def storage_for(tensor, inputs, rows):
    count, dtype = expr.evaluate(tensor.size, inputs), getattr(torch, DTYPES[tensor.dtype])
    if dtype.is_floating_point:
        # Exact in every float type, since casts are lowered to nothing.
        return (torch.randint(1, 100, (count,)) * (2 * torch.randint(2, (count,)) - 1) / 64).double()
    return torch.randint(*((0, rows) if tensor.name == "ids" else (-(2**31), 2**31)), (count,)).to(dtype)


@pytest.mark.parametrize("text", REFERENCES)
def test_formulas_agree_with_torch(tmp_path, text):
    signature, cases, reference = traced(tmp_path, text)
    torch.manual_seed(0)
    for dims in SHAPES:
        inputs = [dims[name] for name in signature.inputs]
        storages = [storage_for(tensor, inputs, dims["M"]) for tensor in signature.tensors]
        evaluator = Evaluator(inputs, [storage.tolist() for storage in storages])
        tensors = [
            storage.as_strided(*([expr.evaluate(e, inputs) for e in part] for part in (tensor.shape, tensor.strides)))
            for tensor, storage in zip(signature.tensors, storages, strict=True)
        ]
        results = reference(*tensors)
        (case,) = (case for case in cases if all(expr.evaluate(guard, inputs) for guard in case.guards))
        assert case.failure is None
        pairs = zip(case.values, results if isinstance(results, tuple) else [results], strict=True)
        for number, (value, result) in enumerate(pairs):
            assert [expr.evaluate(size, inputs) for size in value.shape] == list(result.shape), number
            found = [evaluator.value(value.formula, i) for i in itertools.product(*map(range, result.shape))]
            tolerance = 1e-6 * result.is_floating_point()
            assert found == pytest.approx(result.double().flatten().tolist(), rel=tolerance, abs=tolerance), number


@pytest.mark.parametrize("text", REFUSED)
def test_what_has_no_formula_is_named(tmp_path, text):
    _, cases, _ = traced(tmp_path, text)
    assert any(case.failure and REFUSED[text] in case.failure.message for case in cases)
