"""The foveated observer (Peterson & Eckstein 2012, PNAS 109, E3314), as docs/methods/fovea.md sets it out.

The filter at a pixel depends on one number, its blur b, so the templates are filtered once at a ladder of blurs and each
fixation interpolates between rungs. Run this file for a timing: fixations a second on one core,
for ten 500 x 500 templates and 100,000 trials at each.
"""
import time

import numpy as np
from scipy import fft

GAIN, EXPONENT, BLUR = 0.625, 1.2, 0.3


class Fovea:
    def __init__(self, signals, pixel_deg, up, down, across, steepness, rungs=24, most_blur=60.0):
        self.pixel_deg, self.falloff, self.steepness = pixel_deg, (up, across, down), steepness
        count, height, width = signals.shape
        f = np.hypot(fft.fftfreq(height, pixel_deg)[:, None], fft.rfftfreq(width, pixel_deg))
        spectra = fft.rfft2(signals.astype(np.float32))
        self.ladder = np.linspace(np.log(BLUR), np.log(most_blur), rungs)
        self.filtered = np.empty((rungs, height * width, 2 * count), np.float32)  # once, then twice
        for rung, log_blur in enumerate(self.ladder):
            csf = (GAIN * f**EXPONENT * np.exp(-np.exp(log_blur) * f)).astype(np.float32)
            both = fft.irfft2(np.concatenate([spectra * csf, spectra * csf**2]), (height, width))
            self.filtered[rung] = both.reshape(2 * count, -1).T
        self.y, self.x = (a.ravel().astype(np.float32) for a in np.mgrid[:height, :width])

    def gram(self, x, y, noise_sd, internal_sd):
        """The Gram matrix that, in white noise of SD 1, gives the ideal observer this observer's evidence."""
        dx, dy = self.x - x, self.y - y
        falloff = np.interp(np.arctan2(np.abs(dx), -dy), [0, np.pi / 2, np.pi], self.falloff)
        blur = BLUR + falloff * (np.hypot(dx, dy) * self.pixel_deg) ** self.steepness
        place = np.interp(np.log(blur), self.ladder, np.arange(len(self.ladder)))
        low = np.minimum(place.astype(int), len(self.ladder) - 2)
        share, pixels = (place - low).astype(np.float32)[:, None], np.arange(len(low))
        seen = self.filtered[low, pixels]
        seen += share * (self.filtered[low + 1, pixels] - seen)
        once, twice = np.hsplit(seen, 2)
        means = (once.T @ once).astype(float)
        covariance = noise_sd**2 * (twice.T @ twice).astype(float) + internal_sd**2 * means
        return means @ np.linalg.pinv(covariance, hermitian=True) @ means


def proportion_correct(gram, trials, rng):
    values, vectors = np.linalg.eigh(gram)
    factor = (vectors * np.sqrt(values.clip(0))).astype(np.float32)
    shown = rng.integers(len(gram), size=trials)
    means = (gram - gram.diagonal() / 2).astype(np.float32)
    return np.mean((means[shown] + rng.standard_normal((trials, len(gram)), np.float32) @ factor.T).argmax(1) == shown)


if __name__ == "__main__":
    rng = np.random.default_rng(1)
    fovea = Fovea(0.5 * rng.standard_normal((10, 500, 500)), 0.037, 1e-4, 2.4e-4, 5e-5, 5)
    start = time.perf_counter()
    for y in range(50, 450, 20):
        proportion_correct(fovea.gram(250, y, 14, 150), 100_000, rng)
    print(20 / (time.perf_counter() - start))
