"""A rapeseed canopy seen from above, drawn from random numbers.

Lengths in pixels are at `GSD_M`. The width runs along x and the length along y.
"""

import cv2
import numpy as np

GSD_M = 0.0031

_SOIL_RGB = (51, 49, 38)
_SHADE_RGB = (19, 31, 21)
_LEAF_RGB = np.array([85, 146, 97])
_BUD_RGB = (160, 200, 96)
_PETAL_RGB = np.array([240, 240, 100])
_PLANTS_PER_M2 = 55
_BARE_EDGE_PX = 34  # leaves reach this far, so plants stand back from the edge
# From the ground up: leaves to a plant, their length and half width in pixels, their brightness.
_LEAF_LAYERS = ((5, 36, 11.0, 0.55), (5, 28, 8.0, 0.9), (5, 19, 4.0, 1.02))
_CLUSTER_PX = (17, 26)
_PLANT_GAP_PX, _CLUSTER_GAP_PX = 32, 29
_SUBPIXEL_BITS = 3
_SUBPIXELS = 1 << _SUBPIXEL_BITS


def render_soil(width_px: int, height_px: int, rng: np.random.Generator) -> np.ndarray:
    """Return bare ground, with clods and damp patches."""
    shade = np.zeros((height_px, width_px), np.float32)
    for grain_px, strength in ((2, 4), (9, 3), (70, 4)):
        noise = rng.normal(0, strength, (height_px // grain_px + 2, width_px // grain_px + 2))
        shade += cv2.resize(noise.astype(np.float32), (width_px, height_px))
    return cv2.merge([cv2.convertScaleAbs(shade, beta=level) for level in _SOIL_RGB])


def draw_foliage(rgb: np.ndarray, rng: np.random.Generator) -> None:
    """Fill an image of soil with plants."""
    count = round(rgb.shape[0] * rgb.shape[1] * GSD_M**2 * _PLANTS_PER_M2)
    plants = _scatter(count, rgb.shape, _PLANT_GAP_PX, rng)
    rgb[_BARE_EDGE_PX:-_BARE_EDGE_PX, _BARE_EDGE_PX:-_BARE_EDGE_PX] = _SHADE_RGB
    for plant in _fixed(plants):
        cv2.circle(rgb, plant, 24 * _SUBPIXELS, _SHADE_RGB, -1, cv2.LINE_8, _SUBPIXEL_BITS)
    for leaves, length_px, half_width_px, brightness in _LEAF_LAYERS:
        stems = rng.permutation(np.repeat(plants, leaves, axis=0))
        _draw_leaves(rgb, stems, length_px, half_width_px, brightness, rng)
    grain = cv2.merge([rng.integers(0, 15, rgb.shape[:2], np.uint8)] * 3)
    rgb[:] = cv2.addWeighted(cv2.GaussianBlur(rgb, (0, 0), 0.6), 1, grain, 1, -7)


def draw_clusters(rgb: np.ndarray, count: int, rng: np.random.Generator) -> np.ndarray:
    """Add flower clusters, each a ring of open flowers around its buds. Return their boxes."""
    centres = _scatter(count, rgb.shape, _CLUSTER_GAP_PX, rng)
    sides_px = rng.uniform(*_CLUSTER_PX, count)
    for centre, side_px in zip(centres, sides_px, strict=True):
        flowers = round(side_px / 2.2)
        angles = (np.arange(flowers) + rng.uniform(0, 0.7, flowers)) * 2 * np.pi / flowers
        reach_px = (side_px / 2 - 3) * rng.uniform(0.65, 1, (flowers, 1))
        ring = centre + reach_px * _directions(angles)
        inner = centre + rng.normal(0, side_px / 7, (flowers // 2, 2))
        _disc(rgb, centre, side_px * 0.38, (120, 150, 40))
        for flower in np.vstack([inner, ring]):
            _disc(rgb, flower, 3.0, (165, 180, 45))
            _disc(rgb, flower, 2.2, (_PETAL_RGB + rng.normal(0, (7, 6, 16))).tolist())
        _disc(rgb, centre, 2.0, _BUD_RGB)
    halves = sides_px[:, None] / 2
    return np.hstack([centres - halves, centres + halves])


def _draw_leaves(
    rgb: np.ndarray,
    stems: np.ndarray,
    length_px: float,
    half_width_px: float,
    brightness: float,
    rng: np.random.Generator,
) -> None:
    count = len(stems)
    along = _directions(rng.uniform(0, 2 * np.pi, count)) * rng.uniform(0.7, 1.1, (count, 1))
    across = along[:, ::-1] * (1, -1)
    turn = np.linspace(0, 2 * np.pi, 12, endpoint=False)[None, :, None]
    lobes = rng.uniform(0.75, 1.15, (count, 12, 1))
    outlines = (
        stems[:, None]
        + along[:, None] * length_px * (0.58 + 0.42 * np.cos(turn))
        + across[:, None] * half_width_px * np.sin(turn) * lobes
    )
    outlines = np.round(outlines * _SUBPIXELS).astype(np.int32)
    colours = _LEAF_RGB * brightness * rng.normal(1, 0.09, (count, 1))
    tips = _fixed(stems + along * length_px * 0.85)
    for outline, colour, stem, tip in zip(outlines, colours, _fixed(stems), tips, strict=True):
        shadow = outline + _SUBPIXELS * 3 // 2
        cv2.fillConvexPoly(rgb, shadow, (colour * 0.55).tolist(), cv2.LINE_8, _SUBPIXEL_BITS)
        cv2.fillConvexPoly(rgb, outline, colour.tolist(), cv2.LINE_8, _SUBPIXEL_BITS)
        cv2.line(rgb, stem, tip, (colour * 1.12 + 8).tolist(), 1, cv2.LINE_8, _SUBPIXEL_BITS)


def _scatter(
    count: int, shape: tuple[int, ...], gap_px: float, rng: np.random.Generator
) -> np.ndarray:
    """Return random points clear of the image's edge, and `gap_px` apart while there is room."""
    size_px = np.array(shape[1::-1])
    margin_px = np.minimum(_BARE_EDGE_PX, size_px / 4)
    points: list[list[float]] = []
    while len(points) < count:
        crowded = np.zeros(shape[:2], np.uint8)
        for x, y in points:
            cv2.circle(crowded, (int(x), int(y)), int(gap_px), (1,), -1)
        for x, y in rng.uniform(margin_px, size_px - margin_px, (20 * count, 2)).tolist():
            if len(points) < count and (gap_px < 1 or not crowded[int(y), int(x)]):
                points.append([x, y])
                cv2.circle(crowded, (int(x), int(y)), int(gap_px), (1,), -1)
        gap_px *= 0.85
    return np.reshape(points, (count, 2))


def _disc(rgb: np.ndarray, centre: np.ndarray, radius_px: float, colour: cv2.typing.Scalar) -> None:
    # OpenCV puts whole coordinates at pixel centres; boxes put them at pixel corners.
    point = [round((value - 0.5) * _SUBPIXELS) for value in centre.tolist()]
    cv2.circle(rgb, point, round(radius_px * _SUBPIXELS), colour, -1, cv2.LINE_AA, _SUBPIXEL_BITS)


def _directions(angles: np.ndarray) -> np.ndarray:
    return np.column_stack([np.cos(angles), np.sin(angles)])


def _fixed(points: np.ndarray) -> list[list[int]]:
    """Convert to OpenCV's fixed-point coordinates."""
    return np.round(points * _SUBPIXELS).astype(int).tolist()
