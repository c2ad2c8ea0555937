"""A check of the pixel size that the user gives for plain photos. A wrong one miscounts quietly."""

from collections.abc import Sequence
from dataclasses import dataclass

import cv2
import numpy as np

from ..detection.detector import Detector
from ..detection.sizing import learned_px, search_size
from ..errors import RacemeError
from ..i18n import tr
from ..imagery.frames import frames_around
from ..imagery.mosaic import Mosaic
from ..imagery.reading import read_frame

MOST_PHOTOS = 6  # fewer are each looked at in several places
_TOLERATED_RATIO = 1.32  # between a tall canopy's 1.15, and 1.5
_COARSEST_FACTOR = 4  # the search goes to pixels this much coarser than the network's
_MOST_SIDE_PX = 2560


@dataclass(frozen=True)
class _Photo:
    pixels: np.ndarray

    @property
    def size_px(self) -> tuple[int, int]:
        return self.pixels.shape[1], self.pixels.shape[0]

    def rgb(self, zoom: float) -> np.ndarray:
        return cv2.resize(self.pixels, None, fx=zoom, fy=zoom, interpolation=cv2.INTER_AREA)


def check_pixel_size(detector: Detector, model_gsd_m: float, photos: Sequence[Mosaic]) -> None:
    """Refuse photos whose objects are far from the size that their pixel size makes them.

    Only a gauged model measures well enough, and photos without clear objects pass.
    """
    if not detector.gauged:
        return
    pictures = [_middle(photo) for photo in photos]
    looks = [pictures[look % len(pictures)] for look in range(MOST_PHOTOS)]
    object_px = search_size(detector, looks, learned_px(detector) / _COARSEST_FACTOR)
    if object_px is None:
        return
    given_m, likely_m = photos[0].gsd_m, model_gsd_m * learned_px(detector) / object_px
    if not 1 / _TOLERATED_RATIO < given_m / likely_m < _TOLERATED_RATIO:
        message = tr(
            "A --pixel-size of {given:g} mm does not fit the size of the flowers in these photos, "
            "and would give wrong counts. It is likely about {likely:.2g} mm on the canopy."
        )
        raise RacemeError(message, given=round(given_m * 1000, 3), likely=likely_m * 1000)


def _middle(photo: Mosaic) -> _Photo:
    (frame,) = frames_around(photo, [photo.footprint], photo.gsd_m, turn=False)
    left, top = (max(0, side - _MOST_SIDE_PX) // 2 for side in (frame.width, frame.height))
    return _Photo(read_frame(photo, frame.crop(left, top, frame.width - left, frame.height - top)))
