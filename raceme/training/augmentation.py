"""Random training slices: what another flight, camera or field might have made of a sample."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

import cv2
import numpy as np

from ..imagery.petals import petals_around
from .camera import Camera, good_camera, harsh_camera, resized, usual_camera
from .samples import Sample

ROUND_ASPECT = 1.25  # boxes squarer than this hold round objects, and survive any rotation
MIN_VISIBLE = 0.3
FAR_ZOOM = 2.0
_NOMINAL_GSD_M = 0.0031  # at which clusters are as large as objects are in samples


@dataclass(frozen=True)
class Augmentation:
    """The size of a batch, and how far its slices stray from the samples."""

    slice_px: int = 160
    batch: int = 8
    zoom: float = 1.12
    """Slices are enlarged or reduced by up to this factor."""
    far_zoom: float = 0
    """Share of slices enlarged or reduced by up to `FAR_ZOOM`, so that boxes tell a wrong scale."""
    cast: float = 0.04
    """Spread of the white balance."""
    coarsest_px: float = 4
    """The largest pixel that counts must hold at, in the samples' pixels."""
    degraded: float = 0.4
    """Share of slices that are seen through a camera which loses detail."""
    harsh: float = 0
    """Share of slices, among those, whose camera may lose too much to count."""
    background: float = 0.15
    """The largest share of slices drawn from images without objects."""
    spliced: float = 0.2
    """Share of slices joined from two places, so that surroundings say little about an object."""
    petals: bool = False
    """Whether batches show the petals, which costs a copy of every sample."""


class Batch(NamedTuple):
    plain: np.ndarray  # (B, S, S, 3) bytes, as cut
    altered: np.ndarray  # the same through a camera
    truth: np.ndarray  # (B, M, 5): a box and a class; rows of zeros fill up to M
    petals: np.ndarray  # (B, S, S) bytes: how much of each pixel is petal
    zooms: np.ndarray  # (B,): by how much each slice was enlarged
    harsh: int  # this many slices come first, whose camera may have lost too much
    degraded: int  # this many, those included, whose camera lost detail


class Slices:
    """An endless, seeded source of batches, for a network that reduces images by `reduction`."""

    def __init__(
        self, samples: Sequence[Sample], settings: Augmentation, seed: int = 0, reduction: int = 1
    ) -> None:
        self.settings, self.reduction = settings, reduction
        self.random = np.random.default_rng(seed)
        self.draw_from(samples)

    def draw_from(self, samples: Sequence[Sample]) -> None:
        self.samples, settings = samples, self.settings
        self.layers = [_with_petals(s) if settings.petals else s.rgb for s in samples]
        area = np.array([sample.rgb.size for sample in samples], float)
        empty = np.array([not len(sample.boxes) for sample in samples])
        if area[empty].sum() > settings.background * area.sum():
            area[empty] *= settings.background / area[empty].sum()
            area[~empty] *= (1 - settings.background) / area[~empty].sum()
        self.cumulative_share = area.cumsum() / area.sum()
        sizes = np.concatenate([sample.sizes_px for sample in samples])
        # Where objects are sparse, most slices must be aimed at one, or they are seldom seen.
        labelled_px = sum(sample.rgb[..., 0].size for sample in samples if len(sample.boxes))
        self.aimed_share = max(0.2, 0.8 - 0.3 * len(sizes) * settings.slice_px**2 / labelled_px)
        self.round_objects = np.median(sizes.max(1) / sizes.min(1)) < ROUND_ASPECT

    def batch(self) -> Batch:
        far = self.random.random(self.settings.batch) < self.settings.far_zoom
        zooms = np.where(far, FAR_ZOOM, self.settings.zoom) ** self.random.uniform(-1, 1, len(far))
        cuts, labels = zip(*map(self._slice, zooms), strict=True)
        truth = np.zeros((len(cuts), max(1, *map(len, labels)), 5), np.float32)
        for row, boxes in zip(truth, labels, strict=True):
            row[: len(boxes)] = boxes
        truth[..., :4] /= self.reduction
        size = [self.settings.slice_px // self.reduction] * 2
        plain = np.stack([resized(cut, size) for cut in cuts])
        # Every batch has the same mix of cameras, which steadies its statistics.
        ranks = (np.arange(len(cuts)) + self.random.random()) / len(cuts)
        altered = [
            self._camera(rank).photograph(cv2.cvtColor(cut, cv2.COLOR_RGBA2RGB), self.random, size)
            for rank, cut in zip(ranks, cuts, strict=True)
        ]
        harsh, degraded = np.searchsorted(ranks, [self.settings.harsh, self.settings.degraded])
        shown = plain[..., 3:] > 0
        views = plain[..., :3] * shown, np.stack(altered) * shown
        return Batch(
            *views,
            truth,
            plain[..., 3].clip(1) - 1,
            zooms.astype(np.float32),
            int(harsh),
            int(degraded),
        )

    def _slice(self, zoom: float) -> tuple[np.ndarray, np.ndarray]:
        side = self.settings.slice_px
        image, labels = self._cut(zoom)
        if self.random.random() < self.settings.spliced:
            seam = int(self.random.integers(side // 4, 3 * side // 4))
            other, more = self._cut(zoom)
            image[:, seam:] = other[:, seam:]
            left, right = (0, 0, seam, side), (seam, 0, side, side)
            labels = np.vstack([_visible(labels, left), _visible(more, right)])
            if self.random.random() < 0.5:
                image, labels = cv2.transpose(image), labels[:, [1, 0, 3, 2, 4]]
        return image, _visible(labels, (0, 0, side, side))

    def _cut(self, zoom: float) -> tuple[np.ndarray, np.ndarray]:
        random, side = self.random, self.settings.slice_px
        index = int(np.searchsorted(self.cumulative_share, random.random()))
        sample = self.samples[index]
        size = np.array(sample.rgb.shape[1::-1])
        inset = np.minimum(side / 5, size / 2)
        centre = random.uniform(inset, size - inset)
        if len(sample.boxes) and random.random() < self.aimed_share:
            centre = random.choice(sample.boxes)[:2] + random.uniform(-side / 3, side / 3, 2)

        tilt = np.pi / 4 if self.round_objects else 0.1
        angle = random.integers(4) * np.pi / 2 + random.uniform(-tilt, tilt) * random.integers(2)
        cos, sin = np.cos(angle), np.sin(angle)
        stretch = zoom * self.settings.zoom ** random.uniform(-0.2, 0.2, 2)
        linear = np.array([[cos, -sin], [sin, cos]]) * stretch * (random.choice([-1, 1]), 1)
        shift = side / 2 - linear @ centre
        image = cv2.warpAffine(
            self.layers[index],
            np.column_stack([linear, shift + linear.sum(1) / 2 - 0.5]),  # OpenCV counts centres
            (side, side),
            flags=cv2.INTER_NEAREST if random.random() < 0.3 else cv2.INTER_LINEAR,
            borderValue=[
                *random.uniform(0.3, 1.5) * random.normal((72, 66, 50), 6),
                int(random.integers(2)),
            ],
        )
        if not self.settings.petals:
            image = cv2.cvtColor(image, cv2.COLOR_RGB2RGBA)
        middles = (sample.boxes[:, :2] + sample.boxes[:, 2:]) / 2 @ linear.T + shift
        halves = np.sqrt(sample.sizes_px**2 @ linear.T**2) / 2  # of the turned inscribed ellipse
        return image, np.column_stack([middles - halves, middles + halves, sample.classes])

    def _camera(self, rank: float) -> Camera:
        settings = self.settings
        if rank >= settings.degraded:
            return good_camera(self.random, settings.cast)
        draw = harsh_camera if rank < settings.harsh else usual_camera
        return draw(self.random, settings.coarsest_px, settings.cast)


def _with_petals(sample: Sample) -> np.ndarray:
    """Add a fourth band: the petals that the colour rule finds in the sharp image.

    It starts at 1. In a slice, 0 marks a hole, which is black whatever the camera.
    """
    rgba = cv2.cvtColor(sample.rgb, cv2.COLOR_RGB2RGBA)
    centres = (sample.boxes[:, :2] + sample.boxes[:, 2:]) / 2
    rgba[..., 3] = 254 * petals_around(rgba, _NOMINAL_GSD_M, centres) + 1.5
    return rgba


def _visible(labels: np.ndarray, window: tuple[int, int, int, int]) -> np.ndarray:
    """Keep the boxes that show enough of themselves in a window, unclipped."""
    clipped = labels[:, :4].clip(window[:2] * 2, window[2:] * 2)
    shown, whole = ((b[:, 2] - b[:, 0]) * (b[:, 3] - b[:, 1]) for b in (clipped, labels))
    return labels[shown > MIN_VISIBLE * whole]
