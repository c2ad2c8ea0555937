"""From a network's many overlapping candidates to one box for each object."""

import cv2
import numpy as np

from .detections import Detections

_TWIN_PX = 8  # divides the stride, so tiles agree on the cells
_TWIN_IOU = 0.7


def suppress(candidates: Detections, iou_threshold: float) -> Detections:
    """Keep the best box of each overlapping group, best first.

    Classes compete: a bud that also looks like a flower is still one object.
    """
    candidates = _without_twins(candidates, iou_threshold)
    rectangles = np.hstack([candidates.boxes[:, :2], candidates.sizes]).astype(float)
    kept = cv2.dnn.NMSBoxes(rectangles, candidates.scores, 0, iou_threshold)  # type: ignore[arg-type]
    return candidates[np.asarray(kept, np.intp)]


def _without_twins(candidates: Detections, iou_threshold: float) -> Detections:
    """Drop boxes that a better one with nearly the same centre covers. NMS is quadratic, and
    this leaves it a quarter of the candidates."""
    cells = np.floor(candidates.centres / _TWIN_PX).astype(np.int64) @ (1, 2**20)
    order = np.lexsort((-candidates.scores, cells))
    cells, boxes = cells[order], candidates.boxes[order]
    leaders = np.searchsorted(cells, cells)
    best = boxes[leaders]
    sides = np.minimum(boxes[:, 2:], best[:, 2:]) - np.maximum(boxes[:, :2], best[:, :2])
    shared, areas = sides.clip(0).prod(axis=1), candidates.sizes.prod(axis=1)[order]
    covered = shared > max(iou_threshold, _TWIN_IOU) * (areas + areas[leaders] - shared)
    return candidates[order[~covered | (leaders == np.arange(len(order)))]]
