"""Whether another program's model takes and gives what YOLOv8 does: RGB from 0 to 1, and pixels.

A model that expects something else runs without complaint, and finds nothing or the wrong places.
Files seldom state their conventions, so the model is tried on a drawn picture of known clusters.
"""

from collections.abc import Callable
from contextlib import suppress

import cv2
import numpy as np

from ..errors import RacemeError
from ..i18n import tr
from . import suppression
from .detections import Detections
from .layouts import Decoder

_CLUSTER_PX, _PITCH_PX = 24, 56
_CONFIDENCE = 0.25
_FOUND_F1 = 0.6  # no misread model hits this many of the clusters by chance
# How far 0 to 1 moves a model's raw boxes, against 0 to 255: about half, or 0.02 if it wants 255.
_MIN_RESPONSE = 0.08
_IMAGENET_MEAN, _IMAGENET_SPREAD = (0.485, 0.456, 0.406), (0.229, 0.224, 0.225)


def check_conventions(
    run: Callable[[np.ndarray], np.ndarray], decode: Decoder, size_px: tuple[int, int]
) -> None:
    """Raise ValueError for a model that would be misread. `run` takes height × width × 3 floats."""
    image, centres = _draw_clusters(*size_px)

    def find(output: np.ndarray) -> Detections:
        return suppression.suppress(decode(output[0], _CONFIDENCE), 0.5)

    plain = run(image)
    found = find(plain)
    if (f1 := _f1(found.centres, centres)) >= _FOUND_F1:
        return
    if _f1(found.centres[:, ::-1], centres) >= _FOUND_F1:
        raise ValueError(tr("its boxes give y before x"))
    bright, black = run(255 * image), run(0 * image)
    is_raw = np.count_nonzero(plain) > plain.size / 2  # else it lists only what it has found
    is_dull = np.abs(plain - black).mean() < _MIN_RESPONSE * np.abs(bright - black).mean()
    if is_raw and is_dull:
        raise ValueError(tr("it expects another input than RGB from 0 to 1"))
    # Other families take bytes, blue first, or ImageNet's normalisation.
    others = (255 * image, image[..., ::-1], (image - _IMAGENET_MEAN) / _IMAGENET_SPREAD)
    for other in (*others, 255 * image[..., ::-1]):
        with suppress(RacemeError):  # a wrong input may fill a capped output with noise
            if _f1(find(run(other)).centres, centres) >= max(_FOUND_F1, 2 * f1):
                raise ValueError(tr("it expects another input than RGB from 0 to 1"))


def _draw_clusters(width: int, height: int) -> tuple[np.ndarray, np.ndarray]:
    """Return yellow florets on mottled green, from 0 to 1, and the centres of their clusters."""
    random = np.random.default_rng(0)
    mottle = cv2.resize(random.uniform(0.3, 1, (height // 9, width // 9)), (width, height))
    rgb = (mottle[..., None] * (85, 146, 97)).astype(np.uint8)
    grid = np.mgrid[_PITCH_PX // 2 : width : _PITCH_PX, _PITCH_PX // 2 : height : _PITCH_PX]
    centres = grid.reshape(2, -1).T + random.uniform(-10, 10, (grid[0].size, 2))
    centres = centres[random.permutation(len(centres))[:20]]  # fewer than any export's cap
    for centre in centres:
        for floret in centre + random.uniform(-0.35, 0.35, (22, 2)) * _CLUSTER_PX:
            point = floret.round().astype(int).tolist()
            cv2.circle(rgb, point, 3, (165, 180, 45), -1, cv2.LINE_AA)
            cv2.circle(rgb, point, 2, (240, 240, 100), -1, cv2.LINE_AA)
    return rgb / np.float32(255), centres


def _f1(found: np.ndarray, true: np.ndarray) -> float:
    distances = np.linalg.norm(true[:, None] - found, axis=2).min(axis=1, initial=np.inf)
    return 2 * np.sum(distances < _CLUSTER_PX / 3) / (len(found) + len(true))
