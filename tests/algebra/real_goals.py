"""Real goals in the form that the executor gives them: right ones, and wrong siblings."""

from functools import reduce

from algebra.attention_goals import Attention, ScaledLate, Window
from algebra.notation import (
    BLOCK,
    BOTTOM,
    JUNK,
    SPLITS,
    STRIDE,
    Int,
    K,
    M,
    N,
    Real,
    alpha,
    cdiv,
    eps,
    exp,
    fabs,
    fmax,
    fmin,
    goal,
    i,
    if_less,
    inv,
    j,
    largest,
    log,
    pid,
    pid1,
    smallest,
    sqrt,
    total,
    trip,
    w,
    where,
    x,
    y,
)
from warpproof.algebra.formula import (
    RealGoal,
    function,
)
from warpproof.goals.term import Term, apply, lit


def scaled_add(mask=lambda at: at < N):
    at = pid * 1024 + i
    hyps = [at < N, i.below(1024), pid >= 0]
    return goal(hyps, y(at) + x(at) * alpha, alpha * where(mask(at), x(at), JUNK) + where(at < N, y(at), JUNK))


def pointwise(wanted, actual):
    return goal([i.below(N)], wanted(x(pid * STRIDE + i)), actual(where(i < N, x(i + STRIDE * pid))))


def tanh(a):
    return 1 - 2 / (exp(2 * a) + 1)


def erf(a):
    return Real(function("erf", a.it))


ROW = [i.below(N), i.below(BLOCK), N <= BLOCK, pid.below(M)]


def element(column):
    return x(pid * STRIDE + column)


def row(column, other=0):
    return where(column < N, x(STRIDE * pid + column), other)


def softmax(other=BOTTOM, shifted=False):
    peak = largest(BLOCK, lambda c: row(c, other))
    shift = largest(N, element) if shifted else 0
    wanted = exp(element(i) - shift) / total(N, lambda c: exp(element(c) - shift))
    return goal(ROW, wanted, exp(row(i, other) - peak) / total(BLOCK, lambda c: exp(row(c, other) - peak)))


def logsumexp(restore=1):
    peak = largest(BLOCK, lambda c: row(c, BOTTOM))
    actual = log(total(BLOCK, lambda c: exp(row(c, BOTTOM) - peak))) + restore * peak
    return goal(ROW, log(total(N, lambda c: exp(element(c)))), actual)


def log_softmax():
    wanted = log(exp(element(i)) / total(N, lambda c: exp(element(c))))
    return goal(ROW, wanted, row(i) - Real(logsumexp().actual))


def chunked(term, trips=None):
    """One accumulator for each lane, summed after the loop."""
    return total(256, lambda c: total(trips or cdiv(N, 256), lambda t: term(t * 256 + c)))


def layer_norm(masked=True, moments=False, divisor=N):
    mean = total(N, element) / N
    variance = total(N, lambda c: (element(c) - mean) * (element(c) - mean)) / N
    wanted = (element(i) - mean) / sqrt(variance + eps) * w(i) + y(i)
    mean = chunked(row) / N

    def centred(c):
        return where(c < N, row(c) - mean) if masked else row(c) - mean

    squares = chunked(lambda c: row(c) * row(c) if moments else centred(c) * centred(c)) / divisor
    variance = squares - mean * mean if moments else squares
    return goal(ROW, wanted, (row(i) - mean) * (1 / sqrt(variance + eps)) * w(i) + y(i))


def layer_norm_step():
    mean = chunked(row) / N

    def square(t):
        centred = where(t * 256 + i < N, row(t * 256 + i) - mean)
        return centred * centred

    return goal([i.below(256), trip.below(cdiv(N, 256))], total(trip + 1, square), total(trip, square) + square(trip))


def rms_norm(stride=K, offset=eps):
    wanted = x(pid + i * K) * inv(sqrt(total(N, lambda c: x(pid + c * K) * x(pid + c * K)) / N + eps))
    energy = chunked(lambda c: where(c < N, x(pid + c * K)) * where(c < N, x(pid + c * K)))
    return goal(ROW, wanted, x(pid + i * stride) * inv(sqrt(energy / N + offset)))


TILE = [pid * 64 + i < M, pid1 * 64 + j < N, i.below(64), j.below(64), pid >= 0, pid1 >= 0]


def product_at(k, live):
    a = where(live, x((pid * 64 + i) % M * STRIDE + k))
    return a * where(live, y(k * N + (pid1 * 64 + j) % N))


def product():
    return total(K, lambda k: x((pid * 64 + i) * STRIDE + k) * y(k * N + pid1 * 64 + j))


def product_tile(t):
    return total(32, lambda d: product_at(d + t * 32, d < K - t * 32))


def matmul(trips=None):
    return goal(TILE, product(), total(trips or cdiv(K, 32), product_tile))


def matmul_step():
    hyps = [*TILE[2:], trip.below(cdiv(K, 32))]
    return goal(hyps, total(trip + 1, product_tile), total(trip, product_tile) + product_tile(trip))


def split_k(splits):
    parts = total(splits, lambda p: total(cdiv(K, 32 * splits), lambda t: product_tile(t * splits + p)))
    return goal(TILE, product(), parts)


def normalised_product():
    """The reference's divisor is inside its sum."""
    scale = inv(sqrt(total(N, lambda c: element(c) * element(c)) / N + eps))
    energy = chunked(lambda c: row(c) * row(c))
    return goal(
        ROW, total(N, lambda c: element(c) * scale * w(c)), chunked(lambda c: row(c) * w(c)) / sqrt(energy / N + eps)
    )


def absolute_maximum(other):
    return goal(ROW, largest(N, lambda c: fabs(element(c))), largest(BLOCK, lambda c: fabs(row(c, other))))


def row_minimum(other):
    actual = smallest(256, lambda c: smallest(cdiv(N, 256), lambda t: row(t * 256 + c, other)))
    return goal(ROW, smallest(N, element), actual)


def pairs(odd=1):
    halves = total(N, lambda c: x(2 * c) * y(2 * c)) + total(N, lambda c: x(2 * c + odd) * y(2 * c + odd))
    return goal([], total(2 * N, lambda c: x(c) * y(c)), halves)


def pooled(size, step=1):
    spelt_out = reduce(fmax, (x(size * i + step * k) for k in range(size)))
    return goal([i.below(N)], largest(size, lambda k: x(size * i + k)), spelt_out)


def prefix_sum(inclusive=True):
    at = trip * 64 + i
    own = total(i + 1 if inclusive else i, lambda c: row(trip * 64 + c))
    actual = total(trip, lambda t: total(64, lambda c: row(t * 64 + c))) + own
    return goal([at < N, i.below(64), trip >= 0], total(at + 1, element), actual)


def junk_step():
    def term(t):
        return where(i < M, x(t * M + i), JUNK)

    return goal([trip >= 0, i >= 0], total(trip + 1, term), total(trip, term) + term(trip))


def quotients(shift=0):
    return goal(ROW, total(N, lambda c: element(c) / y(c)), chunked(lambda c: where(c < N, row(c) / y(c + shift))))


def nibbles(zero_point=8, by_pairs=False):
    """Two weights of four bits in each byte, and a scale for each 64 weights."""

    def byte(k):
        return Int(Term("mem", (3, 8), ((pid * STRIDE + k).it,)))

    def machine(op, a, b):
        return Int(Term("machine", (op, 32), (a.it, Int.of(b).it)))

    def term(k, weight, zero=zero_point):
        return x(k) * ((Real.of(weight) - zero) * w(k // 64))

    def low(k):
        return Int(apply("eq", (k % 2).it, lit(0)))

    wanted = total(2 * N, lambda k: where(low(k), term(k, byte(k // 2) % 16, 8), term(k, byte(k // 2) // 16 % 16, 8)))
    if by_pairs:
        lows = chunked(lambda c: where(c < N, term(2 * c, machine("and", byte(c), 15))))
        highs = chunked(lambda c: where(c < N, term(2 * c + 1, machine("and", byte(c) // 16, 15))))
        return goal([], wanted, lows + highs)

    def shifted(k):
        return where(k < 2 * N, term(k, machine("and", machine("shrs", byte(k // 2), k % 2 * 4), 15)))

    return goal([], wanted, chunked(shifted, cdiv(2 * N, 256)))


def grouped_scales():
    actual = total(N, lambda t: w(t) * total(64, lambda c: x(t * 64 + c) * y(t * 64 + c)))
    return goal([], total(N * 64, lambda k: x(k) * (y(k) * w(k // 64))), actual)


def group_norm_mean():
    wanted = total(M, lambda c: total(N, lambda h: x((pid * M + c) * N + h)))
    return goal([], wanted, chunked(lambda c: where(c < M * N, x(pid * M * N + c)), cdiv(M * N, 256)))


def reshaped_variance():
    """The kernel reduces a padded tile as one vector, and the reference reaches its group through a reshape."""

    def spread(over, at):
        mean = over(at) / (M * N)
        return over(lambda c, h: (at(c, h) - mean) * (at(c, h) - mean))

    def flat(term):
        return total(2048, lambda k: where((k // 256 < M) & (k % 256 < N), term(k // 256, k % 256)))

    group = (N * (i + pid * M) + j) // (M * N)
    wanted = spread(
        lambda term: total(M, lambda c: total(N, lambda h: term(c, h))), lambda c, h: x((group * M + c) * N + h)
    )
    return goal([i.below(M), j.below(N), M <= 8, N <= 256], wanted, spread(flat, lambda c, h: x((pid * M + c) * N + h)))


def paged_softmax():
    """No offset is linear in the position."""
    length = Int(Term("mem", (4, 32), (pid.it,)))

    def score(at):
        return where(at < length, x(Int(Term("mem", (3, 32), ((at // 16).it,))) * 16 + at % 16), BOTTOM)

    peak = largest(cdiv(length, 256), lambda t: largest(256, lambda c: score(t * 256 + c)))
    actual = exp(y(i) - peak) / chunked(lambda at: exp(score(at) - peak), cdiv(length, 256))
    return goal([length.below(N), length > 0], exp(y(i)) / total(N, lambda at: exp(score(at))), actual)


def split_k_in_chunks():
    chunk = cdiv(K, SPLITS * 32)
    return goal(TILE, product(), total(SPLITS, lambda p: total(chunk, lambda t: product_tile(p * chunk + t))))


def cross_entropy():
    label = Int(Term("mem", (3, 64), (pid.it,)))
    wanted = -log(exp(element(label)) / total(N, lambda c: exp(element(c))))
    peak = largest(cdiv(N, BLOCK), lambda t: largest(BLOCK, lambda c: row(t * BLOCK + c, BOTTOM)))
    scaled = total(cdiv(N, BLOCK), lambda t: total(BLOCK, lambda c: exp(row(t * BLOCK + c, BOTTOM) - peak)))
    return goal([label.below(N)], wanted, peak + log(scaled) - element(label))


FULL, CAUSAL = Attention(), Attention(causal=True, base2=True)
LATE, WINDOW = ScaledLate(base2=True), Window(causal=True)

RIGHT: dict[str, RealGoal] = {
    "scaled_add": scaled_add(),
    "silu": pointwise(lambda a: a * inv(1 + exp(-a)), lambda a: a / (1 + exp(-a))),
    "sigmoid_by_tanh": pointwise(lambda a: inv(1 + exp(-a)), lambda a: (tanh(a / 2) + 1) / 2),
    "gelu_erf": pointwise(lambda a: a / 2 * (1 + erf(a / sqrt(2))), lambda a: 0.5 * a * (erf(a * (0.5 * sqrt(2))) + 1)),
    "gelu_tanh": pointwise(lambda a: a * (1 + tanh(a + a * a * a / 22)), lambda a: a + a * tanh(a * (1 + a * a / 22))),
    "relu": pointwise(lambda a: fmax(a, 0), lambda a: if_less(0, if_less(0, a, 1, 0), a, 0)),
    "clamp": pointwise(lambda a: fmin(fmax(a, -1), 1), lambda a: fmin(1, fmax(-1, a))),
    "relu6": pointwise(
        lambda a: fmin(fmax(a, 0), 6), lambda a: if_less(0, a, if_less(a, 6, a, 0), 0) + if_less(a, 6, 0, 6)
    ),
    "huber": pointwise(
        lambda a: if_less(fabs(a), 1, a * a / 2, fabs(a) - 0.5),
        lambda a: fmin(fabs(a), 1) * (fabs(a) - fmin(fabs(a), 1) / 2),
    ),
    "same": goal([], JUNK + x(i), JUNK + x(i)),
    "masked_twice": pointwise(lambda a: a, lambda a: a + exp(2 * BOTTOM + BOTTOM)),
    "integers": goal([], x(i) * Real.of(i * 2 + 1), x(i) * (2 * Real.of(i) + 1)),
    "double_inverse": pointwise(lambda a: inv(inv(a)), lambda a: a),
    "shared_divisor": pointwise(lambda a: 1 / (a * y(0)), lambda a: 1 / a / y(0)),
    "hypotenuse": pointwise(lambda a: inv(1 + a * a), lambda a: 1 / (sqrt(sqrt(a * a + 1)) * 0 + a * a + 1)),
    "log_of_a_divisor": pointwise(lambda a: 1 / (a * a), lambda a: exp(-log(a * a))),
    "softplus": pointwise(lambda a: if_less(20, a, a, log(1 + exp(a))), lambda a: if_less(20, a, a, log(exp(a) + 1))),
    "softmax": softmax(),
    "softmax_shifted": softmax(shifted=True),
    "logsumexp": logsumexp(),
    "log_softmax": log_softmax(),
    "layer_norm": layer_norm(),
    "layer_norm_moments": layer_norm(moments=True),
    "layer_norm_step": layer_norm_step(),
    "rms_norm": rms_norm(),
    "matmul": matmul(),
    "matmul_start": goal([], total(0, product_tile), 0),
    "matmul_step": matmul_step(),
    "split_k": split_k(4),
    "split_k_any": split_k(SPLITS),
    "split_k_in_chunks": split_k_in_chunks(),
    "nibbles": nibbles(),
    "nibbles_by_pairs": nibbles(by_pairs=True),
    "grouped_scales": grouped_scales(),
    "group_norm_mean": group_norm_mean(),
    "reshaped_variance": reshaped_variance(),
    "paged_softmax": paged_softmax(),
    "cross_entropy": cross_entropy(),
    "attention_start": goal(FULL.hyps, FULL.peak(0), BOTTOM),
    "attention_sum_start": goal(FULL.hyps, FULL.sum(Int.of(0), True), 0),
    "attention_peak_step": FULL.peak_step(),
    "attention_denominator_step": FULL.sum_step(False),
    "attention_step": FULL.sum_step(True),
    "attention": FULL.result(),
    "causal_peak_step": CAUSAL.peak_step(),
    "causal_step": CAUSAL.sum_step(True),
    "causal": CAUSAL.result(),
    "causal_two_stages": CAUSAL.two_stages(),
    "late_peak_step": LATE.peak_step(),
    "late_denominator_step": LATE.sum_step(False),
    "late_logsumexp": LATE.logsumexp(),
    "window_peak_step": WINDOW.peak_step(),
    "window_step": WINDOW.sum_step(True),
    "window": WINDOW.result(),
    "normalised_product": normalised_product(),
    "absolute_maximum": absolute_maximum(0),
    "row_minimum": row_minimum(-BOTTOM),
    "pairs": pairs(),
    "prefix_sum": prefix_sum(),
    "positions": goal(ROW, total(N, lambda c: element(c) * c), chunked(lambda c: row(c) * c)),
    "unrolled": goal([], total(3, lambda c: x(i + c) * w(c)), x(i) * w(0) + x(i + 1) * w(1) + x(i + 2) * w(2)),
    "junk_step": junk_step(),
    "quotients": quotients(),
    "pooled_pair": pooled(2),
    "pooled_four": pooled(4),
}

WRONG: dict[str, RealGoal] = {
    "scaled_add": scaled_add(lambda at: at < N - 1),
    "silu": pointwise(lambda a: a * inv(1 + exp(-a)), lambda a: a / (1 + exp(a))),
    "relu": pointwise(lambda a: fmax(a, 0), lambda a: if_less(1, a, a, 0)),
    "relu6": pointwise(
        lambda a: fmin(fmax(a, 0), 6), lambda a: if_less(0, a, if_less(a, 6, a, 0), 0) + if_less(6, a, 6, 0)
    ),
    "zero_divisor": pointwise(lambda a: 1, lambda a: a / a),
    "negative_root": pointwise(lambda a: a, lambda a: sqrt(a) * sqrt(a)),
    "infinity_less_infinity": pointwise(lambda a: 0, lambda a: exp(BOTTOM - BOTTOM)),
    "zero_times_junk": pointwise(lambda a: a, lambda a: a + 0 * JUNK),
    "softmax": softmax(other=0),
    "logsumexp": logsumexp(restore=0),
    "layer_norm_padding": layer_norm(masked=False),
    "layer_norm_divisor": layer_norm(divisor=N + 1),
    "rms_norm_stride": rms_norm(stride=1),
    "rms_norm_eps": rms_norm(offset=0),
    "matmul_tail": matmul(K // 32),
    "nibbles": nibbles(zero_point=7),
    "attention_decay": Attention(decays=False).sum_step(True),
    "causal_reach": Attention(causal=True, reach=32).result(),
    "absolute_maximum": absolute_maximum(1),
    "row_minimum": row_minimum(0),
    "pairs": pairs(odd=0),
    "prefix_sum": prefix_sum(inclusive=False),
    "quotients": quotients(1),
    "pooled": pooled(4, step=2),
}
