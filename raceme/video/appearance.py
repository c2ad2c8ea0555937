"""What tells one flower from its look-alike neighbours: the pattern in and around it.

StrongSORT's re-identification network learned clothing. Flowers share one colour and shape, so
the feature here is a ring-by-ring sample of the box and its surroundings, less each ring's mean.
That takes out what all flowers have in common, and a turn of the camera is a roll of the rings.
"""

import cv2
import numpy as np

from ..detection.detections import Detections

SPOKES = 16
_RADII = np.array([0.25, 0.5, 0.8, 1.15], np.float32)  # in box sides
LENGTH = SPOKES * len(_RADII) * 3
_SAMPLED_SIDE_PX = 12  # a typical box is reduced to this, so that samples are local averages


def smooth(rgb: np.ndarray, object_px: float) -> np.ndarray:
    """Return the picture that `describe` samples."""
    while object_px > 1.5 * _SAMPLED_SIDE_PX and min(rgb.shape[:2]) > 1:
        rgb = cv2.resize(rgb, None, fx=0.5, fy=0.5, interpolation=cv2.INTER_AREA)
        object_px /= 2
    return cv2.GaussianBlur(rgb, (5, 5), object_px / _SAMPLED_SIDE_PX)


def describe(
    smoothed: np.ndarray, frame_size_px: tuple[int, int], found: Detections, heading: float
) -> np.ndarray:
    """Return a unit vector for each box. `heading` is how far the picture has turned so far."""
    if not len(found):
        return np.empty((0, LENGTH), np.float32)
    zoom = np.divide(smoothed.shape[1::-1], frame_size_px)
    angles = heading + np.arange(SPOKES) * (2 * np.pi / SPOKES)
    pattern = (np.exp(1j * angles)[:, None] * _RADII).ravel()
    centres, sizes = found.centres * zoom - 0.5, found.sizes * zoom
    x = (centres[:, :1] + sizes[:, :1] * pattern.real).astype(np.float32)
    y = (centres[:, 1:] + sizes[:, 1:] * pattern.imag).astype(np.float32)
    samples = cv2.remap(smoothed, x, y, cv2.INTER_LINEAR, borderMode=cv2.BORDER_REPLICATE)
    rings = samples.reshape(len(found), SPOKES, -1).astype(np.float32)
    rings -= np.full((1, SPOKES), 1 / SPOKES, np.float32) @ rings
    height, width = smoothed.shape[:2]
    beyond = (x < -1) | (x > width) | (y < -1) | (y > height)
    rings.reshape(samples.shape)[beyond] = 0
    return normalised(rings.reshape(len(found), LENGTH))


def normalised(features: np.ndarray) -> np.ndarray:
    return features / np.sqrt(cosine_similarity(features, features) + 1e-6)[:, None]


def cosine_similarity(first: np.ndarray, second: np.ndarray) -> np.ndarray:
    """Return the cosine of paired features: near 1 for one flower, near 0 for two."""
    return np.einsum("ij,ij->i", first, second)


def turned(features: np.ndarray, spokes: int) -> np.ndarray:
    return np.roll(features, spokes * (LENGTH // SPOKES), axis=1)
