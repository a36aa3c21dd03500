"""Speed baseline for the ideal learner: the fastest NumPy form that we found.

    OMP_NUM_THREADS=1 python3 vision_numpy.py FEATURES IDENTITIES TRIALS

Like Limen, it simulates the template responses instead of the pixels, in single precision. It prints the trials a
second and the last trial's score, for orthogonal templates at d' = 2. It records the scores alone.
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


if __name__ == "__main__":
    print(*max(measure(*map(int, sys.argv[1:]), batch) for batch in (512, 2048, 8192)))
