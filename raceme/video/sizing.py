"""How large the flowers are in a video's frames."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from ..detection.detections import Detections
from ..detection.sizing import search_size
from .frame_detector import SMALLEST_PX, FrameDetector
from .frames import DecodedFrame

_MOST_ACROSS, _USUAL_ACROSS = 200, 25  # flowers that fit side by side in a frame
_FOLLOWED_BOXES, _FOLLOWED_S = 100, 1.0
_TOLERATED_RATIO = 1.25


@dataclass(frozen=True)
class SizeEstimate:
    object_px: float
    sure: bool


def find_size(detector: FrameDetector, frames: Sequence[DecodedFrame]) -> SizeEstimate:
    long_px = max(frames[0].size_px)
    object_px = search_size(detector.model, frames, max(SMALLEST_PX, long_px / _MOST_ACROSS))
    return SizeEstimate(object_px or long_px / _USUAL_ACROSS, sure=object_px is not None)


class SizeFollower:
    """Keeps `object_px` right while the camera rises or sinks."""

    def __init__(self, object_px: float, confidence: float) -> None:
        self.object_px, self._confidence = object_px, confidence
        self._sides_px: list[float] = []
        self._since_s = 0.0

    def watch(self, found: Detections, time_s: float) -> None:
        self._sides_px += found.above(self._confidence).sides.tolist()
        if len(self._sides_px) >= _FOLLOWED_BOXES and time_s >= self._since_s + _FOLLOWED_S:
            median_px = float(np.median(self._sides_px))
            if differ(median_px, self.object_px):
                self.object_px = median_px
            self._sides_px, self._since_s = [], time_s


def differ(first_px: float, second_px: float) -> bool:
    return max(first_px, second_px) > _TOLERATED_RATIO * min(first_px, second_px)
