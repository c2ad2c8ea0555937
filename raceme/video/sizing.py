"""How large the flowers are in the frame.

A detector finds something of its learned size at any zoom: single petals when it is too close,
and clumps when it is too far. But it is surest at the right zoom, so that is searched for.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace

import cv2
import numpy as np

from ..detection.detections import Detections
from .frame_detector import SMALLEST_PX, FrameDetector
from .frames import DecodedFrame

_STEP = 0.5  # octaves
_ACROSS = (2.5, 200)  # the fewest and most flowers that fit side by side in a frame
_USUAL_ACROSS = 25
_CROP_SIDES = 13  # each trial sees a square of this many flowers a side
_DOUBT = 4  # boxes of score 0 added to each trial, so that a lucky few do not win
_FINE_OCTAVES = np.linspace(-0.6, 0.6, 5)
_FINE_CROP_SIDES, _FINE_DOUBT = 22, 15
_RIVAL_SHARE = 0.85
_FOLLOWED_BOXES, _FOLLOWED_S = 100, 1.0
_TOLERATED_RATIO = 1.25


@dataclass(frozen=True)
class SizeEstimate:
    object_px: float
    sure: bool


def find_size(detector: FrameDetector, frames: Sequence[DecodedFrame]) -> SizeEstimate:
    long_px, short_px = max(frames[0].size_px), min(frames[0].size_px)
    smallest_px = max(SMALLEST_PX, long_px / _ACROSS[1])
    octaves = np.arange(0, max(_STEP, np.log2(short_px / _ACROSS[0] / smallest_px)), _STEP)
    trials = _try_sizes(detector, frames, smallest_px * 2**octaves, _CROP_SIDES)
    merits = np.array([trial.scores.sum() / (len(trial) + _DOUBT) for trial in trials])
    if merits.max() < detector.confidence:
        return SizeEstimate(long_px / _USUAL_ACROSS, sure=False)
    # From close by, the florets of a cluster make a second peak, at a smaller size.
    peaks = (np.diff(merits, prepend=0) > 0) & (merits >= _RIVAL_SHARE * merits.max())
    sides_px = [_sides_px(trial, detector.confidence) for trial in trials]
    best = max(index for index in np.flatnonzero(peaks) if len(sides_px[index]))
    return SizeEstimate(_refined_px(detector, frames, float(np.median(sides_px[best]))), sure=True)


def _refined_px(detector: FrameDetector, frames: Sequence[DecodedFrame], boxed_px: float) -> float:
    """Move from the boxes' size to the peak of the scores, as far as there are boxes to tell.

    Boxes are smaller in early bloom than in full, and zooming in on them would count florets.
    """
    trials = _try_sizes(detector, frames, boxed_px * 2**_FINE_OCTAVES, _FINE_CROP_SIDES)
    scores = [trial.scores[trial.scores >= detector.confidence] for trial in trials]
    if not (fewest := min(map(len, scores))):
        return boxed_px
    bend, slope, _ = np.polyfit(_FINE_OCTAVES, [each.mean() for each in scores], 2)
    peak = np.clip(-slope / (2 * bend), *_FINE_OCTAVES[[1, -2]]) if bend < 0 else 0
    return float(boxed_px * 2 ** (peak * fewest / (fewest + _FINE_DOUBT)))


def _try_sizes(
    detector: FrameDetector, frames: Sequence[DecodedFrame], sizes_px: np.ndarray, crop_sides: int
) -> list[Detections]:
    """Detect in a crop of each frame as if flowers had each size. Boxes are in frame pixels."""
    trials: list[list[Detections]] = [[] for _ in sizes_px]
    for index, frame in enumerate(frames):
        place = (0.5 + index * np.array([0.618, 0.382])) % 1  # the crops roam the frame
        level = min(1.0, detector.learned_px / sizes_px[0])
        rgb = frame.rgb(level)
        for trial, zoom in zip(trials, detector.learned_px / sizes_px, strict=True):
            while zoom <= level / 2:
                rgb = cv2.resize(rgb, None, fx=0.5, fy=0.5, interpolation=cv2.INTER_AREA)
                level /= 2
            rest = zoom / level
            side = round(crop_sides * detector.learned_px / rest)
            top, left = (np.maximum(np.subtract(rgb.shape[:2], side), 0) * place).astype(int)
            crop = cv2.resize(rgb[top : top + side, left : left + side], None, fx=rest, fy=rest)
            found = detector.detect(crop)
            trial.append(replace(found, boxes=found.boxes / zoom))
    return [Detections.concatenate(trial) for trial in trials]


class SizeFollower:
    """Keeps `object_px` right while the camera rises or sinks."""

    def __init__(self, object_px: float, confidence: float) -> None:
        self.object_px, self._confidence = object_px, confidence
        self._sides_px: list[float] = []
        self._since_s = 0.0

    def watch(self, found: Detections, time_s: float) -> None:
        self._sides_px += _sides_px(found, self._confidence).tolist()
        if len(self._sides_px) >= _FOLLOWED_BOXES and time_s >= self._since_s + _FOLLOWED_S:
            median_px = float(np.median(self._sides_px))
            if differ(median_px, self.object_px):
                self.object_px = median_px
            self._sides_px, self._since_s = [], time_s


def differ(first_px: float, second_px: float) -> bool:
    return max(first_px, second_px) > _TOLERATED_RATIO * min(first_px, second_px)


def _sides_px(found: Detections, confidence: float) -> np.ndarray:
    return np.sqrt(found.sizes[found.scores >= confidence].prod(axis=1))
