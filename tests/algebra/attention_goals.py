"""The goals of flash attention and its variants."""

from algebra.notation import (
    BOTTOM,
    LN2,
    K,
    N,
    alpha,
    cdiv,
    exp,
    fmax,
    goal,
    i,
    if_less,
    imin,
    inv,
    j,
    largest,
    log,
    pid,
    total,
    trip,
    w,
    where,
    x,
    y,
)


class Attention:
    """Row `i` and column `j` of a tile of 64 queries, against tiles of 32 keys."""

    def __init__(self, causal=False, base2=False, reach=64, decays=True):
        self.query = pid * 64 + i
        self.causal, self.base2, self.decays = causal, base2, decays
        self.trips = cdiv(imin(pid * 64 + reach, N) if causal else N, 32)
        self.hyps = [i.below(64), j.below(16), pid.below(cdiv(N, 64))]

    def power(self, a):
        return exp(a * LN2) if self.base2 else exp(a)

    def visible(self, key):
        return key <= self.query if self.causal else key < N

    def dot(self, key):
        return total(16, lambda d: where(self.query < N, x(self.query * 16 + d)) * where(key < N, y(key * 16 + d)))

    def exact_dot(self, key):
        return total(16, lambda d: x(self.query * 16 + d) * y(key * 16 + d))

    def decay(self, old, new):
        return self.power(old - new) if self.decays else 1

    def score(self, key):
        return where(self.visible(key), self.dot(key) * (alpha * inv(LN2) if self.base2 else alpha), BOTTOM)

    def tile_peak(self, t):
        return largest(32, lambda c: self.score(t * 32 + c))

    def tile_sum(self, t, peak, weighted):
        def term(key):
            p = self.power(self.score(key) - peak)
            return p * where(key < N, w(key * 16 + j)) if weighted else p

        return total(32, lambda c: term(t * 32 + c))

    def peak(self, trips):
        return largest(trips, self.tile_peak)

    def sum(self, trips, weighted):
        return total(trips, lambda t: self.tile_sum(t, self.peak(trips), weighted))

    def peak_step(self):
        hyps = [trip.below(self.trips), *self.hyps]
        return goal(hyps, self.peak(trip + 1), fmax(self.peak(trip), self.tile_peak(trip)))

    def sum_step(self, weighted):
        peak = fmax(self.peak(trip), self.tile_peak(trip))
        decay = self.decay(self.peak(trip), peak)
        actual = self.sum(trip, weighted) * decay + self.tile_sum(trip, peak, weighted)
        return goal([trip.below(self.trips), *self.hyps], self.sum(trip + 1, weighted), actual)

    def reference(self):
        def weight(key):
            score = self.exact_dot(key) * alpha
            return exp(where(self.visible(key), score, BOTTOM) if self.causal else score)

        return total(N, lambda key: weight(key) / total(N, weight) * w(key * 16 + j))

    def result(self):
        return goal(
            [self.query < N, *self.hyps], self.reference(), self.sum(self.trips, True) / self.sum(self.trips, False)
        )

    def two_stages(self):
        """The tiles before the diagonal, and then the two on it."""
        before = pid * 2
        first = self.peak(before)
        peak = fmax(first, largest(2, lambda t: self.tile_peak(before + t)))

        def both(weighted):
            later = total(2, lambda t: self.tile_sum(before + t, peak, weighted))
            return self.sum(before, weighted) * self.power(first - peak) + later

        return goal([self.query < N, *self.hyps], self.reference(), both(True) / both(False))


class ScaledLate(Attention):
    """As Triton's tutorial has it: the maximum is taken before scaling, and the denominator starts at 1."""

    def tile_peak(self, t):
        return largest(32, lambda c: where(t * 32 + c < N, self.dot(t * 32 + c), BOTTOM)) * (inv(LN2) / 4)

    def score(self, key):
        return self.dot(key) * (inv(LN2) / 4) + where(key < N, 0, BOTTOM)

    def sum(self, trips, weighted):
        return where(trips <= 0, int(not weighted), super().sum(trips, weighted))

    def logsumexp(self):
        wanted = log(total(N, lambda key: exp(self.exact_dot(key) / 4)))
        return goal(
            [self.query < N, *self.hyps], wanted, (self.peak(self.trips) + log(self.sum(self.trips, 0)) / LN2) * LN2
        )


class Window(Attention):
    """Each query sees the last `K` keys, so whole tiles are masked, and the kernel guards against that."""

    def visible(self, key):
        return (key <= self.query) & (self.query - key < K)

    def guarded(self, peak):
        return if_less(peak, BOTTOM, peak, if_less(BOTTOM, peak, peak, 0))

    def tile_sum(self, t, peak, weighted):
        return super().tile_sum(t, self.guarded(peak), weighted)

    def decay(self, old, new):
        return self.power(old - self.guarded(new))
