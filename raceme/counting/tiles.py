"""The work on one tile: find the objects, and measure how well the ground was seen."""

from collections.abc import Sequence
from dataclasses import dataclass, field

import cv2
import numpy as np
import shapely

from ..detection.detections import Detections
from ..detection.detector import Detector
from ..detection.slicing import Tile
from ..imagery.exposure import NO_LIGHT, Light, measure_light
from ..imagery.frames import Frame
from ..imagery.mosaic import Mosaic
from ..imagery.petals import petal_share
from ..imagery.reading import map_frames
from ..imagery.sharpness import STEP_PX, measure_texture

_PETAL_REACH_M = 0.25
_SUBPIXEL_BITS = 4


@dataclass(frozen=True)
class TileJob:
    frame: Frame  # of the whole plot
    tile: Tile
    outline: shapely.Geometry  # the part of the plot in the tile's core, in frame pixels


@dataclass(frozen=True)
class TileResult:
    """Areas are square metres within the job's outline."""

    seen_m2: float
    petals_m2: float
    light: Light = NO_LIGHT
    texture: float = 0  # contrast of the whole, and of the part of it that is blurred
    blurred_texture: float = 0
    found: Detections = field(default_factory=Detections)  # in frame pixels

    @property
    def sums(self) -> tuple[float, ...]:
        """What adds up over the tiles of a plot."""
        return self.seen_m2, self.petals_m2, self.texture, self.blurred_texture, *self.light


@dataclass(frozen=True)
class TileProcessor:
    """All that a thread or another machine needs. Without a detector it only measures."""

    mosaic: Mosaic
    detector: Detector | None
    confidence: float

    def process(self, jobs: Sequence[TileJob], workers: int | None) -> list[TileResult]:
        frames = [job.frame.crop(*job.tile.box) for job in jobs]
        return map_frames(
            self.mosaic, frames, lambda i, rgba: self._process(jobs[i], rgba), workers
        )

    def _process(self, job: TileJob, rgba: np.ndarray) -> TileResult:
        step = STEP_PX if self.detector else 1
        sample = cv2.resize(rgba, None, fx=1 / step, fy=1 / step, interpolation=cv2.INTER_NEAREST)
        inside = _rasterise(job, sample.shape[:2])
        seen = inside & (sample[..., 3] > 0)
        if not seen.any():
            return TileResult(0, 0)
        sample_m2 = job.outline.area * job.frame.gsd_m**2 / np.count_nonzero(inside)
        seen_m2 = np.count_nonzero(seen) * sample_m2
        spacing_m = step * job.frame.gsd_m
        petals = petal_share(sample, spacing_m) * seen
        light = measure_light(sample, seen)
        if self.detector is None:
            return TileResult(seen_m2, float(petals.sum()) * sample_m2, light)

        # Straw and ripe ears can be as yellow as petals, but have no cluster near them. The
        # model's own threshold decides that, so the user's does not move the cover.
        usual = self.detector.info.confidence
        found = self.detector.detect(rgba, min(usual, self.confidence))
        clusters = found[found.scores >= usual].centres / step
        petals *= _near(clusters, round(_PETAL_REACH_M / spacing_m), petals.shape)
        found = job.tile.own(found[found.scores >= self.confidence])
        petals_m2 = float(petals.sum()) * sample_m2
        return TileResult(seen_m2, petals_m2, light, *measure_texture(rgba, seen), found)


def _near(points: np.ndarray, reach: int, shape: tuple[int, ...]) -> np.ndarray:
    mask = np.zeros(shape, np.uint8)
    columns, rows = np.clip(points, 0, np.subtract(shape[::-1], 1)).astype(int).T
    mask[rows, columns] = 1
    return cv2.dilate(mask, np.ones((2 * reach + 1,) * 2, np.uint8))


def _rasterise(job: TileJob, shape: tuple[int, ...]) -> np.ndarray:
    left, top, right, _ = job.tile.box
    scale = shape[1] / (right - left)
    # OpenCV also fills the samples that the outline merely touches.
    inner = job.outline.buffer(-0.5 / scale, join_style="mitre") or job.outline
    rings = [
        ((shapely.get_coordinates(ring) - (left + 0.5, top + 0.5)) * scale * 2**_SUBPIXEL_BITS)
        for ring in shapely.get_rings(shapely.get_parts(inner))
    ]
    mask = np.zeros(shape, np.uint8)
    cv2.fillPoly(
        mask, [ring.round().astype(np.int32) for ring in rings], (1,), shift=_SUBPIXEL_BITS
    )
    return mask.view(bool)
