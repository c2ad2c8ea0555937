"""Camera motion between frames. Points are complex numbers, x + iy, in frame pixels."""

import cv2
import numpy as np

from ..imagery.similarity import Similarity, as_complex, as_pairs

_THUMBNAIL_PX = 320
_GRID_STEP_PX = 22
_FLOW = {"winSize": (11, 11), "maxLevel": 3, "criteria": (3, 10, 0.03), "minEigThreshold": 3e-4}
_AGREEMENT_PX = 2.0
_MIN_POINTS = 10
_MIN_AGREEING_SHARE = 0.4
_MAX_ZOOM = 1.5
_FLAT_GREY_LEVELS = 3


def fit_motion(
    before: np.ndarray, after: np.ndarray, tolerance_px: float
) -> tuple[Similarity, np.ndarray]:
    """Return the motion on which most pairs of points agree, and which pairs those are."""
    if len(before) > 2:
        matrix, agreeing = cv2.estimateAffinePartial2D(
            as_pairs(before), as_pairs(after), ransacReprojThreshold=tolerance_px, maxIters=500
        )
        if matrix is not None and 1 / _MAX_ZOOM < np.hypot(*matrix[:, 0]) < _MAX_ZOOM:
            return Similarity(complex(*matrix[:, 0]), complex(*matrix[:, 2])), agreeing.ravel() > 0
    return Similarity(), np.zeros(len(before), bool)


def thumbnail(rgb: np.ndarray, frame_size_px: tuple[int, int]) -> np.ndarray:
    """Return the small grey picture on which motion is measured, evened out for exposure."""
    grey = cv2.cvtColor(rgb, cv2.COLOR_RGB2GRAY)
    while max(grey.shape) >= 2 * _THUMBNAIL_PX:
        grey = cv2.resize(grey, None, fx=0.5, fy=0.5, interpolation=cv2.INTER_AREA)
    # The frame's own size decides, since each zoom of `rgb` rounds its sides differently.
    zoom = _THUMBNAIL_PX / max(frame_size_px)
    grey = cv2.resize(grey, [max(1, round(side * zoom)) for side in frame_size_px])
    mean, spread = (value.item() for value in cv2.meanStdDev(grey))
    gain = 40 / spread if spread > _FLAT_GREY_LEVELS else 0
    return cv2.addWeighted(grey, gain, grey, 0, 110 - gain * mean)


def is_blank(thumbnail: np.ndarray) -> bool:
    """Say whether the lens is covered. Such a frame tells nothing of flowers or motion."""
    return bool(np.ptp(thumbnail) == 0)


class Camera:
    """Follows the picture from frame to frame.

    StrongSORT aligns whole images by ECC. Sparse optical flow with a consensus fit is several
    times quicker, and is not pulled along by a swaying stem or a passing hand.
    """

    def __init__(self) -> None:
        self._reference: np.ndarray | None = None
        self._last = Similarity()

    def follow(self, current: np.ndarray, frame_size_px: tuple[int, int]) -> Similarity | None:
        """Return the motion up to this `thumbnail`, or None if it cannot be told."""
        if is_blank(current):  # the next picture is compared with the last
            return Similarity()
        reference, self._reference = self._reference, current
        if reference is None or reference.shape != current.shape:
            return None
        motion = _by_flow(reference, current, self._last) or _by_corners(reference, current)
        self._last = motion or Similarity()
        zoom = max(frame_size_px) / max(current.shape)
        return motion and Similarity(motion.factor, motion.shift * zoom)


def _by_flow(before: np.ndarray, after: np.ndarray, guess: Similarity) -> Similarity | None:
    y, x = (np.arange(_GRID_STEP_PX / 2, side, _GRID_STEP_PX) for side in before.shape)
    grid = (x + 1j * y[:, None]).ravel()
    if len(grid) < _MIN_POINTS:
        return None
    start, end = (as_pairs(points).astype(np.float32) for points in (grid, guess(grid)))
    end, status, _ = cv2.calcOpticalFlowPyrLK(  # type: ignore[call-overload]
        before, after, start, end, flags=cv2.OPTFLOW_USE_INITIAL_FLOW, **_FLOW
    )
    found = status.ravel() > 0
    motion, agreeing = fit_motion(grid[found], as_complex(end[found]), _AGREEMENT_PX)
    enough = max(_MIN_POINTS, _MIN_AGREEING_SHARE * found.sum())
    return motion if agreeing.sum() >= enough else None


def _by_corners(before: np.ndarray, after: np.ndarray) -> Similarity | None:
    """Match corners across a jump that is too long for optical flow."""
    orb = cv2.ORB.create(400, nlevels=2, edgeThreshold=12, patchSize=19, fastThreshold=8)
    (old, old_bits), (new, new_bits) = (orb.detectAndCompute(x, None) for x in (before, after))
    if not old or not new:
        return None
    matches = cv2.BFMatcher(cv2.NORM_HAMMING, crossCheck=True).match(old_bits, new_bits)
    start = np.array([complex(*old[match.queryIdx].pt) for match in matches])
    end = np.array([complex(*new[match.trainIdx].pt) for match in matches])
    motion, agreeing = fit_motion(start, end, 1.5 * _AGREEMENT_PX)
    return motion if agreeing.sum() >= _MIN_POINTS else None
