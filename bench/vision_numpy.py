"""Speed baseline for the ideal learner: the fastest NumPy form that we found.

    OMP_NUM_THREADS=1 python3 vision_numpy.py FEATURES IDENTITIES TRIALS
    OMP_NUM_THREADS=1 python3 vision_numpy.py SIGNALS

Like Limen, it simulates the template responses instead of the pixels, in single precision. It prints the trials a
second and the last trial's score, for orthogonal templates at d' = 2. It records the scores alone.
Given one number, it does yes-or-no detection of any one of so many signals, at d' = 2 and with correlations of 0.2.
"""
import sys
import time

import numpy as np


def measure(features, identities, trials, batch):
    size = features * identities
    gram = 4 * np.eye(size)  # feature-major, in units of the noise variance
    values, vectors = np.linalg.eigh(gram)
    mix = (vectors * np.sqrt(values.clip(0))).astype("f")
    mean = (gram - np.diag(gram)[:, None] / 2).astype("f")
    rng, correct, rows = np.random.Generator(np.random.SFC64(1)), np.zeros(trials), np.arange(batch)
    start, blocks = time.process_time(), 0
    while time.process_time() - start < 1.5:
        feature, weight = rng.integers(features, size=batch), np.zeros((features, 1, batch), "f")
        for t in range(trials):
            shown = rng.integers(identities, size=batch)
            noise = mix @ rng.standard_normal((size, batch), dtype="f")
            ll = (noise + mean[:, identities * feature + shown]).reshape(features, identities, batch)
            if features == 1:
                correct[t] += (ll[0].argmax(0) == shown).sum()
                continue
            joint = ll + weight
            joint -= joint.max((0, 1))
            correct[t] += (np.exp(joint, out=joint).sum(0).argmax(0) == shown).sum()
            weight += ll[:, shown, rows][:, None]
        blocks += batch
    return blocks * trials / (time.process_time() - start), correct[-1] / blocks


def detect(signals, batch):
    gram = 4 * (0.8 * np.eye(signals) + 0.2)
    mix = np.linalg.cholesky(gram).astype("f")
    mean = (np.c_[gram, np.zeros((signals, signals))] - np.diag(gram)[:, None] / 2).astype("f")
    rng, correct, trials, start = np.random.Generator(np.random.SFC64(1)), 0, 0, time.process_time()
    while time.process_time() - start < 1.5:
        shown = rng.integers(2 * signals, size=batch)
        ll = mix @ rng.standard_normal((signals, batch), dtype="f")
        ll += mean.take(shown, axis=1)
        correct += np.count_nonzero((np.exp(ll, out=ll).sum(0) > signals) == (shown < signals))
        trials += batch
    return trials / (time.process_time() - start), correct / trials


if __name__ == "__main__":
    shape = list(map(int, sys.argv[1:]))
    print(*max((detect if len(shape) == 1 else measure)(*shape, batch) for batch in (512, 2048, 8192)))
