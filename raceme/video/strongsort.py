"""StrongSORT (Du et al., "StrongSORT: Make DeepSORT Great Again", 2023), on arrays.

A track's state is its centre and its size, each a complex number with a velocity. Noise is the
same on every axis and is measured in box sides, so one 2×2 covariance serves all four, and a
turn or zoom of the camera leaves it unchanged. The paper's state has an aspect ratio in place
of the width, and an 8×8 covariance.
"""

from dataclasses import dataclass

import numpy as np

from ..detection.detections import Detections
from ..imagery.similarity import Similarity, as_complex, as_pairs
from . import appearance
from .matching import assign, near_pairs

_GATE = 9.49  # 95% of a chi-squared distribution with four degrees of freedom
_MAX_COST = 1.6
_SIZE_PRECISION = 0.25  # a detector's error in size is twice that in position
_TRACK = np.dtype(
    [
        ("id", np.int64),
        ("box", complex, 2),  # centre, size
        ("velocity", complex, 2),  # in a second
        ("variance", float),
        ("covariance", float),
        ("velocity_variance", float),
        ("hits", np.int64),
        ("misses", np.int64),  # since the last hit
        ("unseen_s", float),
        ("feature", np.float32, appearance.LENGTH),
    ]
)


@dataclass(frozen=True)
class Tracking:
    """The tracker's settings. Lengths are in box sides."""

    birth_score: float = 0.5
    """Weaker detections continue a track but start none."""
    confirming_hits: int = 3
    """Raising it drops more flickering detections, and more objects that pass quickly."""
    max_unseen_s: float = 1.0
    """Raising it bridges longer occlusions, at the risk of a jump to a neighbour."""
    appearance_weight: float = 0.85
    """The paper's lambda: 0 matches on motion alone."""
    feature_memory: float = 0.9
    """The paper's alpha, the weight of the past in the moving average of features."""
    measurement_noise: float = 0.1
    """Spread of a detection of score 0. It falls as the score rises (the NSA Kalman filter)."""
    least_noise: float = 0.045
    """What is left at a score of 1, which in the paper is nothing."""
    position_noise: float = 0.25
    """Spread that a second adds to a position."""
    velocity_noise: float = 0.5
    """Spread that a second adds to a velocity."""
    parallax: float = 0.3
    """Spread added to a position, as a share of how far the camera moves it. Not in the paper."""
    initial_speed: float = 1.5
    """Spread of a new track's velocity."""


class StrongSort:
    """Call `predict` and then `update` for each frame that has been searched."""

    def __init__(self, settings: Tracking) -> None:
        self.settings = settings
        self.tracks = np.zeros(0, _TRACK)
        self.born = 0  # ids count up from 0

    def predict(self, camera: Similarity, seconds: float) -> None:
        tracks, settings = self.tracks, self.settings
        compensation = np.array([camera.factor, abs(camera.factor)])
        tracks["velocity"] *= compensation
        tracks["velocity"][tracks["misses"] > 0, 1] = 0  # or a hidden box would shrink away
        centres, sizes = tracks["box"].T
        carried = np.abs(camera(centres) - centres) ** 2 / (np.abs(sizes.real * sizes.imag) + 1)
        tracks["variance"] += settings.parallax**2 * carried
        tracks["box"] = tracks["box"] * compensation + (camera.shift, 0)
        tracks["box"] += tracks["velocity"] * seconds
        tracks["variance"] += seconds * (
            2 * tracks["covariance"]
            + seconds * tracks["velocity_variance"]
            + settings.position_noise**2
        )
        tracks["covariance"] += seconds * tracks["velocity_variance"]
        tracks["velocity_variance"] += seconds * settings.velocity_noise**2
        tracks["unseen_s"] += seconds

    def update(self, found: Detections, features: np.ndarray) -> np.ndarray:
        """Return each detection's track id, or -1."""
        boxes = np.column_stack([as_complex(found.centres), as_complex(found.sizes)])
        noise = self.settings.least_noise**2 + self.settings.measurement_noise**2 * (
            1 - found.scores
        )
        rows, columns = self._match(boxes, noise, found.scores, features)
        self.tracks["misses"] += 1
        self.tracks[rows] = self._corrected(
            self.tracks[rows], boxes[columns], noise[columns], features[columns]
        )
        ids = np.full(len(found), -1)
        ids[columns] = self.tracks["id"][rows]

        new = (ids < 0) & (found.scores >= self.settings.birth_score)
        births = np.zeros(new.sum(), _TRACK)
        ids[new] = births["id"] = self.born + np.arange(len(births))
        self.born += len(births)
        births["box"], births["feature"], births["hits"] = boxes[new], features[new], 1
        births["variance"] = 4 * noise[new]
        births["velocity_variance"] = self.settings.initial_speed**2
        patience_s = np.where(self.confirmed, self.settings.max_unseen_s, 0)
        self.tracks = np.concatenate([self.tracks[self.tracks["unseen_s"] <= patience_s], births])
        return ids

    def filtered(self, ids: np.ndarray) -> np.ndarray:
        """Return the corners of these live tracks' boxes, which jitter less than detections."""
        centres, sizes = self.tracks["box"][np.searchsorted(self.tracks["id"], ids)].T
        return np.hstack([as_pairs(centres - sizes / 2), as_pairs(centres + sizes / 2)])

    @property
    def confirmed(self) -> np.ndarray:
        return self.tracks["hits"] >= self.settings.confirming_hits

    def forget(self, ids: np.ndarray) -> None:
        if len(ids):
            self.tracks = self.tracks[~np.isin(self.tracks["id"], ids)]

    def _match(
        self, boxes: np.ndarray, noise: np.ndarray, scores: np.ndarray, features: np.ndarray
    ) -> tuple[np.ndarray, ...]:
        """One assignment of all tracks, on appearance and motion together."""
        tracks, settings = self.tracks, self.settings
        rows, columns = near_pairs(tracks["box"][:, 0], boxes[:, 0])
        predicted, measured = tracks["box"][rows], boxes[columns]
        error, size = measured - predicted, (measured[:, 1] + predicted[:, 1]) / 2
        area = np.abs(size.real * size.imag) + 1
        variance = tracks["variance"][rows] + noise[columns]
        squared_mahalanobis = np.abs(error) ** 2 @ (1, _SIZE_PRECISION) / area / variance
        gated = squared_mahalanobis < _GATE
        rows, columns, variance = rows[gated], columns[gated], variance[gated]
        # With the log-determinant, the motion cost is a Gaussian negative log-likelihood. The paper
        # leaves it out, and then a long-lost track, whose spread is wide, outbids a fresh one.
        log_determinant = 2 * np.log(variance / noise[columns].clip(variance.min(initial=1)))
        motion_cost = squared_mahalanobis[gated] + log_determinant
        cosine_distance = 1 - appearance.cosine_similarity(
            tracks["feature"][rows], features[columns]
        )
        weight = settings.appearance_weight
        cost = weight * cosine_distance + (1 - weight) * motion_cost
        return assign(rows, columns, (_MAX_COST - cost) * scores[columns])

    def _corrected(
        self, tracks: np.ndarray, boxes: np.ndarray, noise: np.ndarray, features: np.ndarray
    ) -> np.ndarray:
        total = tracks["variance"] + noise
        gain, velocity_gain = tracks["variance"] / total, tracks["covariance"] / total
        error = boxes - tracks["box"]
        tracks["box"] += gain[:, None] * error
        tracks["velocity"] += velocity_gain[:, None] * error
        tracks["velocity_variance"] -= velocity_gain * tracks["covariance"]
        tracks["covariance"] *= 1 - gain
        tracks["variance"] *= 1 - gain
        tracks["hits"] += 1
        tracks["misses"], tracks["unseen_s"] = 0, 0
        # A young track takes the plain mean, so that its first, half-seen look does not linger.
        past = np.minimum(1 - 1 / tracks["hits"], self.settings.feature_memory)[:, None]
        past = past.astype(np.float32)
        tracks["feature"] = appearance.normalised(past * tracks["feature"] + (1 - past) * features)
        return tracks
