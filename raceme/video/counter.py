"""From the detections of successive frames to flowers, each counted once."""

from dataclasses import dataclass, replace

import numpy as np

from ..detection.detections import Detections
from ..imagery.similarity import Similarity, as_complex, as_pairs
from . import appearance
from .motion import Camera, is_blank
from .scene import Scene
from .strongsort import StrongSort, Tracking

_BLOCKED_SHARE = 0.3  # with fewer of the last frame's tracks than this, something is in the way
_BLOCKED_TRACKS = 5


@dataclass(frozen=True)
class View:
    """What tracking needs of one frame. Boxes are in the frame's own pixels."""

    time_s: float
    size_px: tuple[int, int]
    thumbnail: np.ndarray
    smoothed: np.ndarray  # see `appearance.smooth`
    found: Detections


@dataclass(frozen=True)
class Tracked:
    """What a search added."""

    ids: np.ndarray  # of the tracks
    found: Detections
    merged: np.ndarray  # a row of later and earlier id for each flower that was recognised


class TrackCounter:
    """Feed it views in order. A flower's class is the one with the most score over all of them."""

    def __init__(self, class_count: int, confidence: float, tracking: Tracking) -> None:
        self.scene = Scene(class_count, confidence)
        self.tracker = StrongSort(tracking)
        self.time_s = 0.0  # of the last search
        self.frames = self.lost_frames = 0  # of those with flowers
        self._camera = Camera()
        self._motion, self._lost = Similarity(), False  # since the last search

    def follow(self, thumbnail: np.ndarray, frame_size_px: tuple[int, int]) -> None:
        """Follow the camera through a frame that is not searched."""
        motion = self._camera.follow(thumbnail, frame_size_px)
        self._motion = self._motion.then(motion or Similarity())
        self._lost |= motion is None

    def moved_share(self, frame_size_px: tuple[int, int]) -> float:
        """Return by how much of the frame's width or height it has moved since the last search."""
        centre = as_complex(np.divide([frame_size_px], 2))
        return float(np.abs(as_pairs(self._motion(centre) - centre) / frame_size_px).max())

    def add(self, view: View) -> Tracked:
        if is_blank(view.thumbnail):
            return Tracked(np.empty(0, np.int64), Detections(), np.empty((0, 2), np.int64))
        scene, tracker = self.scene, self.tracker
        self.follow(view.thumbnail, view.size_px)
        scene.move(self._motion, view.size_px, view.time_s)
        tracker.predict(self._motion, view.time_s - self.time_s)
        features = appearance.describe(view.smoothed, view.size_px, view.found, scene.heading)
        steady = tracker.tracks["id"][tracker.confirmed & (tracker.tracks["misses"] == 0)]
        ids = tracker.update(view.found, features)

        blocked = len(steady) >= _BLOCKED_TRACKS and np.isin(steady, ids).mean() < _BLOCKED_SHARE
        if blocked or self._lost:
            scene.lose_bearings()
        if (view.found.scores >= scene.confidence).any():
            self.lost_frames += self._lost and self.frames > 0
            self.frames += 1
        self._motion, self._lost, self.time_s = Similarity(), False, view.time_s

        ids, found, features = ids[ids >= 0], view.found[ids >= 0], features[ids >= 0]
        found = replace(found, boxes=tracker.filtered(ids))
        scene.record(ids, found, features)
        merged = scene.recognise()
        tracker.forget(scene.release(tracker.tracks["id"]))
        return Tracked(ids, found, merged)
