"""Detecting in frames, at the zoom at which flowers have the size that the model learned."""

from dataclasses import replace

import numpy as np

from ..bundled import BUD_MODEL, CLUSTER_MODEL
from ..catalog.video import BUDS_AND_FLOWERS
from ..detection.detector import Detector
from ..detection.sizing import learned_px
from ..detection.slicing import detect_inside
from ..files.record import Record, Settings
from ..files.source import Location
from . import appearance
from .counter import TrackCounter, View
from .frames import DecodedFrame
from .motion import thumbnail
from .strongsort import Tracking

SMALLEST_PX = 8  # enlarging smaller flowers shows nothing more
_MAX_PIXELS = 4096 * 2304
_FOLLOW_PX = 640
# As shares of the score threshold. A flower's weak frames must enter its mean score too.
_FLOOR, _BIRTH = 0.35, 0.7


class FrameDetector:
    """A detector with its settings. Threads may share one."""

    def __init__(self, subject: str, model: Location | None, confidence: float | None) -> None:
        bundled = BUD_MODEL if subject == BUDS_AND_FLOWERS else CLUSTER_MODEL
        self.model = Detector(model or bundled)
        self.class_names = self.model.info.class_names
        self.confidence = confidence or self.model.info.confidence
        self.learned_px = learned_px(self.model)

    @property
    def record(self) -> Record:
        return self.model.noted_in(Record(settings=Settings(confidence=self.confidence)))

    def counter(self) -> TrackCounter:
        tracking = Tracking(birth_score=_BIRTH * self.confidence)
        return TrackCounter(len(self.class_names), self.confidence, tracking)

    def zoom(self, frame: DecodedFrame, object_px: float) -> float:
        width, height = frame.size_px
        largest = (_MAX_PIXELS / (width * height)) ** 0.5
        return min(self.learned_px / max(object_px, SMALLEST_PX), largest)

    def search(self, frame: DecodedFrame, object_px: float) -> View:
        """Detect flowers that are about `object_px` wide in the frame."""
        zoom = self.zoom(frame, object_px)
        rgb = frame.rgb(zoom)
        found = detect_inside(self.model, rgb, _FLOOR * self.confidence)
        stretch = np.divide(frame.size_px, rgb.shape[1::-1])
        found = replace(found, boxes=found.boxes * np.tile(stretch, 2))
        smoothed = appearance.smooth(rgb, object_px * zoom)
        return View(frame.time_s, frame.size_px, thumbnail(rgb, frame.size_px), smoothed, found)


def glance(frame: DecodedFrame) -> np.ndarray:
    """Return the thumbnail of a frame that is not searched."""
    return thumbnail(frame.rgb(min(1, _FOLLOW_PX / max(frame.size_px))), frame.size_px)
