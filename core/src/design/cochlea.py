#!/usr/bin/env python3
"""Fits the analogue prototype of the cochlear filters, and prints Cochlea.PROTOTYPE. Needs NumPy and SciPy."""
import numpy as np
from scipy.interpolate import PchipInterpolator
from scipy.optimize import least_squares

# Decibels against octaves from the peak, measured on the filters of Wang & Shamma 1994. The points at -6, 0.03 and 6
# are not measurements: they round the peak and carry the skirts on.
SHAPE = [(-6, -30), (-2, -21.8), (-1, -16.3), (-0.5, -9.8), (-0.25, -5.3), (-0.125, -2.4), (0, 0),
         (0.03, -2), (0.0625, -10.7), (0.125, -18.9), (0.25, -21.4), (0.5, -26.5), (6, -40)]

# Octaves and damping at which each section's zeros and poles both start.
START = [(-3, 2), (-1, 0.6), (-0.3, 0.2), (-0.05, 0.06), (0.02, 0.02),
         (0.05, 0.02), (0.1, 0.05), (0.4, 0.3), (1, 1), (3, 2)]

# A weak pull toward the start keeps pairs that nearly cancel from wandering off.
PULL = 0.05

# Five octaves each way, most densely on the cliff above the peak.
octaves = 0.03 + 0.1 * np.sinh(np.linspace(-np.arcsinh(50), np.arcsinh(50), 400))
target = PchipInterpolator(*zip(*SHAPE))(octaves)
start = np.array([[(at, np.log(damping)) for at, damping in START]] * 2)


def decibels(roots):
    centre, squared = 4 ** roots[:, 0], 4 ** octaves[:, None]
    return 10 * np.log10((centre - squared) ** 2 + 4 * np.exp(2 * roots[:, 1]) * centre * squared).sum(1)


def residuals(values):
    zeros, poles = values[:-1].reshape(start.shape)
    return np.r_[decibels(zeros) - decibels(poles) + values[-1] - target, PULL * (values[:-1] - start.ravel())]


fit = least_squares(residuals, np.r_[start.ravel(), -30], max_nfev=60)
for section in zip(*fit.x[:-1].reshape(start.shape)):
    print("{" + ", ".join(f"new Roots({at:.5f}, {np.exp(damping):.5f})" for at, damping in section) + "},")
print(f"// The largest error is {abs(fit.fun[:len(octaves)]).max():.2f} dB.")
