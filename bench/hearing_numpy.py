"""Baseline and oracle for Little & Pardo (2010): Bayesian observer, 'daily' (L=0) and 'decay' (L>0) models.

    OMP_NUM_THREADS=1 python3 hearing_numpy.py TRIALS_PER_DAY PRIOR_TRIALS   # prints the seconds that a subject takes

Needs numpy and scipy. Uses no third-party filter coefficients.
"""
import sys
import time
from dataclasses import dataclass
from functools import lru_cache

import numpy as np
from scipy.linalg import blas, lapack

FS, BLOCK, DAYS, NFREQ = 16000, 60, 6, 128


@dataclass(frozen=True)
class Params:
    sigma_t: float = 0.36       # noise SD of each interval feature (the standard's peak is 1)
    sigma_f: float = 0.084      # noise SD of each frequency feature (the standard's peak is 1)
    n_t: int = 440              # pre-training trials, interval task
    n_f: int = 940              # pre-training trials, frequency task
    L: float = 0.0              # decay per trial
    eq7: str = "printed"        # printed: s <- (1-L)s + x | post: s <- (1-L)(s+x) | flat: (1-L) once a day
    kappa0: float = 1.0
    nu0_extra: float = 2.0      # nu0 = d + nu0_extra
    psi0: float = 0.1           # Psi0 = psi0 * I; the same as scaling features and noise by psi0**-0.5
    bins: int = 100             # log-spaced lags, 10..1000 ms
    width: float = 0.25         # SD of interval tuning, octaves
    pre: str = "track"          # pre-training deltas: track | fixed | uniform
    pre_delta: float = 20.0     # ms or Hz: the fixed value, or the mean of the uniform
    shared: bool = False        # one S/C pair, pre-trained on both tasks
    track: str = "additive"     # additive | geometric


# ---------------------------------------------------------------- front end
# Cochlear magnitude, dB against octaves from the peak; smooth interpolation, minimum phase.
SHAPE = np.array([(-6, -30), (-2, -21.8), (-1, -16.3), (-.5, -9.8), (-.25, -5.3), (-.125, -2.4), (0, 0),
                  (.03, -2), (.0625, -10.7), (.125, -18.9), (.25, -21.4), (.5, -26.5), (6, -40)])


@lru_cache(None)
def cochlear_bank(n):
    from scipy.interpolate import PchipInterpolator
    f = np.maximum(np.fft.rfftfreq(n, 1 / FS), 1.0)
    peak = 440 * 2 ** ((np.arange(NFREQ + 1) - 30.5) / 24)
    db = PchipInterpolator(*SHAPE.T)(np.clip(np.log2(f / peak[:, None]), -6, 6))
    cep = np.fft.irfft(db * np.log(10) / 20, n)
    cep[:, 1:n // 2] *= 2
    cep[:, n // 2 + 1:] = 0
    return np.exp(np.fft.rfft(cep))


def profile(x):
    """Time-averaged auditory spectrum (linear hair cell): filter, difference, rectify, average."""
    n = 1 << int(np.ceil(np.log2(len(x))) + 1)
    bank = cochlear_bank(n)
    y = np.fft.irfft((bank[:-1] - bank[1:]) * np.fft.rfft(x, n), n)[:, :len(x)]
    return np.maximum(y, 0).mean(1)


def two_pips(hz, ms, samples=4096):
    env = np.ones(240)                                   # 15 ms, 5-ms raised-cosine ramps
    env[:80] = .5 - .5 * np.cos(np.pi * np.arange(80) / 80)
    env[-80:] = env[79::-1]
    pip, x, at = env * np.sin(2 * np.pi * hz * np.arange(240) / FS), np.zeros(samples), round(ms * FS / 1000)
    x[:240] += pip
    x[at:at + 240] += pip
    return x


@lru_cache(None)
def frequency_features(hz):
    return profile(two_pips(hz, 100))


@lru_cache(None)
def feature_table(task, track, bins, width):
    """(deltas, noiseless features of each); row 0 is the standard."""
    if track == "additive":
        deltas = np.arange(0., 151)
    else:
        deltas = np.r_[0, (10 if task == "interval" else 100) * 2 ** (np.arange(-18, 12 if task == "interval" else 6) / 2)]
    hz = 1000 + deltas * (task == "frequency")
    ms = 100 + deltas * (task == "interval")
    freq = np.array([frequency_features(h) for h in hz]) / frequency_features(1000.).max()
    # the autocorrelation of two onsets is one spike at the interval; each bin is a Gaussian window in log lag
    lag = np.exp(-.5 * (np.log2(np.geomspace(10, 1000, bins) / ms[:, None]) / width) ** 2)
    return deltas, np.hstack([freq, lag])


# ---------------------------------------------------------------- adaptive track
def run_block(correct, deltas, task, track):
    """3-down-1-up; correct[t, k] is trial t's outcome at deltas[k]. Returns (levels used, threshold)."""
    additive = track == "additive"
    k, low, big = (0, 0, 10 if task == "interval" else 5) if additive else (19, 1, 2)
    top, run, last, levels, reversals = len(deltas) - 1, 0, 0, [], []
    for t in range(len(correct)):
        levels.append(k)
        if correct.item(t, k):
            run += 1
            if run < 3:
                continue
            move = -1
        else:
            move = 1
        if move == -last:
            reversals.append(k)
        run, last = 0, move
        k = min(top, max(low, k + move * (big if len(reversals) < 3 else 1)))
    if len(reversals) < 7:
        return levels, np.nan
    kept = deltas[reversals[3 if len(reversals) % 2 else 4:]]
    return levels, kept.mean() if additive else np.exp(np.log(kept).mean())


# ---------------------------------------------------------------- observer
class NIW:
    """Normal-inverse-Wishart posterior with prior mean 0, held as weighted sufficient statistics."""

    def __init__(self, d, p):
        self.kappa, self.nu, self.total = p.kappa0, d + p.nu0_extra, np.zeros(d)
        self.second = np.eye(d, order="F") * p.psi0      # lower triangle only

    def add(self, x, w=None):
        n = len(x) if w is None else w.sum()
        self.kappa += n
        self.nu += n
        self.total += x.sum(0) if w is None else w @ x
        if w is not None:
            x = x * np.sqrt(w)[:, None]
        self.second = blas.dsyrk(1., x.T, 1., self.second, lower=1, overwrite_c=1)

    def freeze(self):
        """(mean, W): the Student-t predictive is proportional to (1 + |W(x - mean)|^2) ** -((nu + 1) / 2)."""
        mean = self.total / self.kappa
        chol, info = lapack.dpotrf(blas.dsyr(-self.kappa, mean, a=self.second, lower=1), lower=1, overwrite_a=1)
        assert info == 0
        return mean, lapack.dtrtri(chol, lower=1, overwrite_c=1)[0] * np.sqrt(self.kappa / (self.kappa + 1))


def outcomes(models, table, noise):
    """correct[t, k] for every trial and level at once. Determinants and exponents cancel in 2IFC,
    because S and C have seen equally many trials and each scores one stimulus under either hypothesis."""
    trials, q = len(noise) // 2, []
    for model in models:
        mean, w = model.freeze()
        z = blas.dtrmm(1., w, noise.T, lower=1).T
        m = blas.dtrmm(1., w, (table - mean).T, lower=1).T
        zz, mm = 1 + np.einsum("ij,ij->i", z, z), np.einsum("ij,ij->i", m, m)
        comparison = z[trials:] @ (2 * m.T)
        comparison += mm
        comparison += zz[trials:, None]
        q.append((zz[:trials] + 2 * z[:trials] @ m[0] + mm[0], comparison))
    (s_std, s_cmp), (c_std, c_cmp) = q
    return c_cmp * (s_std / c_std)[:, None] < s_cmp


def decay_weights(trials, p):
    if p.L == 0:
        return None
    if p.eq7 == "flat":
        return np.full(trials, 1 - p.L)
    return (1 - p.L) ** (np.arange(trials - 1, -1, -1) + (p.eq7 == "post"))


def session(models, task, trials, p, rng, weights=None, levels=None, learn=True):
    """Respond with frozen models (unless the levels are given), then consolidate. Returns block thresholds."""
    deltas, table = feature_table(task, p.track, p.bins, p.width)
    noise = rng.standard_normal((2 * trials, table.shape[1]))
    noise *= np.r_[np.full(NFREQ, p.sigma_f), np.full(p.bins, p.sigma_t)]
    thresholds = []
    if levels is None:
        correct, levels = outcomes(models, table, noise), []
        for start in range(0, trials, BLOCK):
            used, threshold = run_block(correct[start:start + BLOCK], deltas, task, p.track)
            levels += used
            thresholds.append(threshold)
    if learn:
        models[0].add(noise[:trials] + table[0], weights)
        models[1].add(noise[trials:] + table[levels], weights)
    return np.array(thresholds)


def pretrain(models, task, p, rng):
    n = p.n_t if task == "interval" else p.n_f
    if p.pre == "track":                                 # ordinary tracks, consolidated block by block
        for start in range(0, n, BLOCK):
            session(models, task, min(BLOCK, n - start), p, rng)
    elif n:
        deltas = feature_table(task, p.track, p.bins, p.width)[0]
        want = np.full(n, p.pre_delta) if p.pre == "fixed" else rng.uniform(0, 2 * p.pre_delta, n)
        session(models, task, n, p, rng, levels=abs(want[:, None] - deltas).argmin(1))


def subject(task, trials, p, seed):
    """Block thresholds [day, block]; NaN where a block had fewer than 7 reversals."""
    rng = np.random.default_rng(seed)
    models = [NIW(NFREQ + p.bins, p) for _ in "SC"]
    for t in (("interval", "frequency") if p.shared else (task,)):
        pretrain(models, t, p, rng)
    w = decay_weights(trials, p)
    return np.array([session(models, task, trials, p, rng, w, learn=day < DAYS - 1) for day in range(DAYS)])


def group(task, trials, p, n=30, seed=0):
    """Daily thresholds [subject, day] and the fraction of blocks without a threshold."""
    blocks = np.array([subject(task, trials, p, [seed, i]) for i in range(n)])
    valid = np.isfinite(blocks).sum(2)
    return np.nansum(blocks, 2) / np.where(valid, valid, np.nan), np.isnan(blocks).mean()


# ---------------------------------------------------------------- benchmark
def seconds_per_subject(trials, p):
    """The median over 15 subjects of the interval task, once the features are cached."""
    times = []
    for seed in range(16):
        start = time.process_time()
        subject("interval", trials, p, seed)
        times.append(time.process_time() - start)
    return np.median(times[1:])


if __name__ == "__main__":
    print(seconds_per_subject(int(sys.argv[1]), Params(sigma_t=.32, sigma_f=.069, n_t=int(sys.argv[2]), L=.004)))
