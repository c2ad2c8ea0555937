"""The similarity transform of a drifting mosaic or a moving camera. Points are x + iy."""

from dataclasses import dataclass

import numpy as np


@dataclass(frozen=True)
class Similarity:
    """A rotation, scaling and shift: z becomes `factor` × z + `shift`."""

    factor: complex = 1
    shift: complex = 0

    def __call__(self, points: np.ndarray) -> np.ndarray:
        return self.factor * points + self.shift

    def then(self, later: "Similarity") -> "Similarity":
        return Similarity(later.factor * self.factor, later.factor * self.shift + later.shift)

    def inverse(self) -> "Similarity":
        return Similarity(1 / self.factor, -self.shift / self.factor)

    def displacement(self, points: np.ndarray) -> np.ndarray:
        return self(points) - points


def as_complex(points: np.ndarray) -> np.ndarray:
    return points[..., 0].astype(float) + 1j * points[..., 1]


def as_pairs(points: np.ndarray) -> np.ndarray:
    return np.stack([points.real, points.imag], axis=-1)
