"""QUEST+ (Watson 2017, Journal of Vision 17(3):10) in the fastest NumPy form that we found.

The expected entropy after a trial is the entropy now, less the information H(outcome) - H(outcome | parameters), so
choosing a level takes two matrix-vector products and no logarithm of the posterior. Prints the median seconds of a
trial and the mean level in dB, at 41 levels and 820 functions.
"""
import time

import numpy as np
from scipy.special import entr


class QuestPlus:
    def __init__(self, levels_db, thresholds_db, slopes, guesses, lapses):
        x, t, b, g, l = np.meshgrid(levels_db, thresholds_db, slopes, guesses, lapses, indexing="ij", sparse=True)
        self.levels = np.asarray(levels_db)
        self.right = (1 - l - (1 - g - l) * np.exp(-(10 ** (b * (x - t) / 20)))).reshape(len(self.levels), -1)
        self.both = np.concatenate([self.right, entr(self.right) + entr(1 - self.right)])
        self.posterior = np.full(self.right.shape[1], 1 / self.right.shape[1])

    def next(self):
        p, noise = np.split(self.both @ self.posterior, 2)
        return np.argmax(entr(p) + entr(np.maximum(1 - p, 0)) - noise)

    def update(self, level, correct):
        self.posterior *= self.right[level] if correct else 1 - self.right[level]
        self.posterior /= self.posterior.sum()


if __name__ == "__main__":
    grid, rng = np.arange(-40, 1), np.random.default_rng(1)
    quest = QuestPlus(grid, grid, np.arange(2, 6), [0.5], np.arange(5) / 100)
    truth, prior = quest.right[:, 20 * 20 + 7], quest.posterior.copy()
    seconds, shown = [], []
    for _ in range(15):
        start = time.perf_counter()
        for run in range(200):
            quest.posterior = prior.copy()
            for trial in range(100):
                level = quest.next()
                quest.update(level, rng.random() < truth[level])
                shown.append(level)
        seconds.append((time.perf_counter() - start) / 20_000)
    print(np.median(seconds), grid[shown].mean())
