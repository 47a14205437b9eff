"""What the random kernels leave out: floats, matrix products, descriptors and histograms."""

import triton
import triton.language as tl


@triton.jit
def keep(out, row, value):
    tl.store(out + row * 64 + tl.arange(0, 64), value.to(out.dtype.element_ty))


@triton.jit
def exact_floats(x, y, out):
    """IEEE arithmetic, which must agree to the last bit."""
    lanes = tl.arange(0, 64)
    a, b = tl.load(x + lanes), tl.load(y + lanes)
    keep(out, 0, a + b)
    keep(out, 1, a * b - a)
    keep(out, 2, tl.where(a < b, -a, tl.abs(b)))
    keep(out, 3, (a == b) + 2 * (a != b) + 4 * (a >= b) + 8 * (a <= b) + 16 * (a > b))
    keep(out, 4, tl.maximum(a, b, propagate_nan=tl.PropagateNan.ALL))
    keep(out, 5, tl.minimum(a, b))
    keep(out, 6, a.to(tl.float32) / b.to(tl.float32))
    keep(out, 7, a.to(tl.float16))
    keep(out, 8, tl.floor(a.to(tl.float32)) + tl.ceil(b.to(tl.float32)))
    keep(out, 9, tl.where(tl.abs(a) < 1000, a, 0).to(tl.int32))
    keep(out, 10, (lanes * 123456789).to(tl.float32) + (lanes * 123456789).to(tl.uint32).to(tl.float64))
    keep(out, 11, tl.where(a == a, a, 1).to(tl.float16).to(tl.int16, bitcast=True))
    keep(out, 12, (lanes * 1021).to(tl.int16).to(tl.float16, bitcast=True))
    keep(out, 13, tl.load(x + lanes, mask=lanes < 9, other=float("-inf")) * 0.1)


@triton.jit
def functions(x, out):
    a = tl.load(x + tl.arange(0, 64))
    keep(out, 0, tl.exp(a) + tl.exp2(a))
    keep(out, 1, tl.log(a * a + 1) + tl.log2(a * a + 1))
    keep(out, 2, tl.sqrt(a * a + 1) + tl.rsqrt(a * a + 1) + tl.sqrt_rn(a * a + 2))
    keep(out, 3, tl.sin(a) + 2 * tl.cos(a))
    keep(out, 4, tl.erf(a))
    keep(out, 5, tl.fma(a, a, a) + tl.div_rn(a, 3.0) + a % 0.75)
    keep(out, 6, tl.clamp(a, -1.0, 0.5))
    keep(out, 7, tl.softmax(a))
    keep(out, 8, tl.cumsum(a, 0) + tl.argmax(a, 0))
    keep(out, 9, tl.sort(a))
    keep(out, 10, tl.flip(a, 0))
    keep(out, 11, tl.rand(7, tl.arange(0, 64)))


@triton.jit
def float_atomics(x, out):
    lanes = tl.arange(0, 64)
    a = tl.load(x + tl.program_id(0) * 64 + lanes)
    tl.atomic_add(out + lanes % 8, a)
    tl.atomic_max(out + 8 + lanes % 8, a)
    tl.atomic_min(out + 16 + lanes % 8, a, mask=lanes > 20)


@triton.jit
def product(a, b, c, n):
    rows, columns, depth = tl.arange(0, 16), tl.arange(0, 32), tl.arange(0, 64)
    targets = c + rows[:, None] * 32 + columns[None, :]
    acc = tl.load(targets)
    for k in range(n):
        left = tl.load(a + k + rows[:, None] * 64 + depth[None, :])
        right = tl.load(b + k + columns[:, None] * 64 + depth[None, :])
        acc = tl.dot(left, tl.trans(right), acc, input_precision="ieee", out_dtype=acc.dtype)
    tl.store(targets, acc)


@triton.jit
def batched_product(a, b, c):
    left = tl.reshape(tl.load(a + tl.arange(0, 1024)), (2, 32, 16))
    right = tl.reshape(tl.load(b + tl.arange(0, 512)), (2, 16, 16))
    tl.store(c + tl.arange(0, 1024), tl.reshape(tl.dot(left, right, input_precision="ieee"), (1024,)))


@triton.jit
def descriptors(x, out, rows, columns):
    source = tl.make_tensor_descriptor(x, [rows, columns], [12, 1], [4, 8], padding_option="nan")
    zeroed = tl.make_tensor_descriptor(x, [rows, columns], [12, 1], [4, 8])
    target = tl.make_tensor_descriptor(out, [7, 10], [16, 1], [4, 8])
    row, column = tl.program_id(0) * 4, tl.program_id(1) * 8
    block = source.load([row - 1, column])
    target.store([row, column], tl.where(block == block, block, 50) + zeroed.load([row, column - 4]))


@triton.jit
def histogram(x, out):
    lanes = tl.arange(0, 64)
    values = tl.load(x + lanes) & 15
    tl.store(out + tl.arange(0, 16), tl.histogram(values, 16) * 100 + tl.histogram(values, 16, mask=lanes % 3 == 0))


@triton.jit
def whole_reductions(x, out):
    """Without an axis, Triton flattens in any order."""
    values = tl.reshape(tl.load(x + tl.arange(0, 64)), (8, 8))
    tl.store(out, tl.sum(values))
    tl.store(out + 1, tl.max(values))
    tl.store(out + 2, tl.sum(values > 0))


@triton.jit
def flags(x, out):
    lanes = tl.arange(0, 64)
    tl.store(out + lanes, tl.load(x + lanes) ^ (lanes % 3 == 0))
