"""How large the objects are in pictures of unknown scale.

A detector finds something of its learned size at any zoom: single petals when it is too close,
and clumps when it is too far. But it is surest near the right zoom, so that is searched for.
"""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Protocol

import cv2
import numpy as np

from .detections import Detections
from .detector import Detector
from .slicing import detect_inside

_USUAL_OBJECT_PX = 24.0  # for a model that does not say
_STEP = 0.5  # octaves
_FEWEST_ACROSS = 2.5  # objects side by side in a picture
_CROP_SIDES = 13  # each trial sees a square of this many objects a side
_WEAK = 0.35  # of the score threshold; weaker boxes have no say
_DOUBT = 4  # boxes of score 0 added to each trial, so that a lucky few do not win
_RIVAL_SHARE = 0.85
_FINE_OCTAVES = np.linspace(-0.6, 0.6, 5)
_FINE_CROP_SIDES, _FINE_DOUBT = 22, 15
_GAUGE_ROUNDS, _GAUGE_CROP_SIDES = 3, 32


class Picture(Protocol):
    @property
    def size_px(self) -> tuple[int, int]: ...

    def rgb(self, zoom: float) -> np.ndarray: ...


def learned_px(detector: Detector) -> float:
    return detector.info.object_px or _USUAL_OBJECT_PX


def search_size(
    detector: Detector, pictures: Sequence[Picture], smallest_px: float
) -> float | None:
    """Return the side of a typical object, or None if none is clear enough to measure."""
    largest_px = min(pictures[0].size_px) / _FEWEST_ACROSS
    octaves = np.arange(0, max(_STEP, np.log2(largest_px / smallest_px)), _STEP)
    trials = _try_sizes(detector, pictures, smallest_px * 2**octaves, _CROP_SIDES)
    merits = np.array([trial.scores.sum() / (len(trial) + _DOUBT) for trial in trials])
    if merits.max() < detector.info.confidence:
        return None
    # From close by, the florets of a cluster make a second peak, at a smaller size.
    peaks = (np.diff(merits, prepend=0) > 0) & (merits >= _RIVAL_SHARE * merits.max())
    sides_px = [trial.above(detector.info.confidence).sides for trial in trials]
    best = max(index for index in np.flatnonzero(peaks) if len(sides_px[index]))
    refine = _by_gauge if detector.gauged else _by_scores
    return refine(detector, pictures, float(np.median(sides_px[best])))


def _by_gauge(detector: Detector, pictures: Sequence[Picture], size_px: float) -> float:
    """Zoom until the zoom gauge reads 0. Far from there, it understates."""
    for _ in range(_GAUGE_ROUNDS):
        total, objects = 0.0, float(_DOUBT)
        for _, crop in _crops(detector, pictures, np.array([size_px]), _GAUGE_CROP_SIDES):
            if gauges := detector.inspect(crop, None)[1]:
                total += float((gauges.zoom * gauges.density).sum())
                objects += float(gauges.density.sum())
        size_px *= float(np.exp(total / objects))
    return size_px


def _by_scores(detector: Detector, pictures: Sequence[Picture], boxed_px: float) -> float:
    """Move from the boxes' size to the peak of the scores, as far as there are boxes to tell.

    Boxes are smaller in early bloom than in full, and zooming in on them would count florets.
    """
    trials = _try_sizes(detector, pictures, boxed_px * 2**_FINE_OCTAVES, _FINE_CROP_SIDES)
    scores = [trial.above(detector.info.confidence).scores for trial in trials]
    if not (fewest := min(map(len, scores))):
        return boxed_px
    bend, slope, _ = np.polyfit(_FINE_OCTAVES, [each.mean() for each in scores], 2)
    peak = np.clip(-slope / (2 * bend), *_FINE_OCTAVES[[1, -2]]) if bend < 0 else 0
    return float(boxed_px * 2 ** (peak * fewest / (fewest + _FINE_DOUBT)))


def _try_sizes(
    detector: Detector, pictures: Sequence[Picture], sizes_px: np.ndarray, crop_sides: int
) -> list[Detections]:
    """Detect as if the objects had each size. Boxes are in the pictures' pixels."""
    trials: list[list[Detections]] = [[] for _ in sizes_px]
    for index, crop in _crops(detector, pictures, sizes_px, crop_sides):
        found = detect_inside(detector, crop, _WEAK * detector.info.confidence)
        trials[index].append(
            replace(found, boxes=found.boxes * sizes_px[index] / learned_px(detector))
        )
    return [Detections.concatenate(trial) for trial in trials]


def _crops(
    detector: Detector, pictures: Sequence[Picture], sizes_px: np.ndarray, crop_sides: int
) -> Iterator[tuple[int, np.ndarray]]:
    """Yield each size's index with a crop of each picture, zoomed to the model's size."""
    zooms = learned_px(detector) / sizes_px
    for number, picture in enumerate(pictures):
        place = (0.5 + number * np.array([0.618, 0.382])) % 1  # the crops roam the picture
        level = min(1.0, zooms[0])
        rgb = picture.rgb(level)
        for index, zoom in enumerate(zooms):
            while zoom <= level / 2:
                rgb = cv2.resize(rgb, None, fx=0.5, fy=0.5, interpolation=cv2.INTER_AREA)
                level /= 2
            rest = zoom / level
            side = round(crop_sides * learned_px(detector) / rest)
            top, left = (np.maximum(np.subtract(rgb.shape[:2], side), 0) * place).astype(int)
            yield (
                index,
                cv2.resize(rgb[top : top + side, left : left + side], None, fx=rest, fy=rest),
            )
