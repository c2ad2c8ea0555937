"""The gauges: four maps that Raceme's own networks give beside their boxes.

At coarse pixels, peaks merge and scores sink, so a score threshold loses objects. The density
does not: it says how many of the best boxes count.
"""

from dataclasses import dataclass, replace

import cv2
import numpy as np

from .detections import Detections

OUTPUT_NAME = "gauges"
CANDIDATE_SCORE = 0.08  # a box below it gets no density
FAINTEST_PETALS = 0.02  # a smaller share of a cell is noise, which would add up over bare ground
_REACH_CELLS = 3  # density farther than this from every box belongs to no object


@dataclass(frozen=True)
class Gauges:
    """Maps of cells, which start at the tile's top left corner."""

    density: np.ndarray  # objects in each cell
    doubt: np.ndarray  # by what share a count here is expected to differ from a sharp image's
    petals: np.ndarray  # the share of the cell that they cover
    zoom: np.ndarray  # the logarithm of how much larger than in training the objects look
    cell_px: int

    def weigh(self, found: Detections) -> Detections:
        """Give each box the density that lies nearer to it than to any other."""
        weights, eligible = np.zeros(len(found)), found.scores >= CANDIDATE_SCORE
        limits = np.subtract(self.density.shape[::-1], 1)
        columns, rows = np.clip(found.centres[eligible] / self.cell_px, 0, limits).astype(int).T
        free = np.ones(self.density.shape, np.uint8)
        free[rows, columns] = 0
        distance, nearest = cv2.distanceTransformWithLabels(
            free, cv2.DIST_L2, 5, labelType=cv2.DIST_LABEL_PIXEL
        )
        totals = np.bincount(nearest.ravel(), (self.density * (distance <= _REACH_CELLS)).ravel())
        owners = nearest[rows, columns]
        weights[eligible] = totals[owners] / np.bincount(owners)[owners]
        return replace(found, weights=weights)
