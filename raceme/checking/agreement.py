"""How counts agree with the truth, now and at other score thresholds."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

LOWEST_THRESHOLD = 0.05
THRESHOLDS = np.arange(5, 96) / 100


def agreement(true: np.ndarray, counted: np.ndarray) -> dict[str, float | None]:
    """Return the errors of counts. A figure that these counts cannot give is None."""
    error = counted - true
    varies = true.var() > 0
    both_vary = varies and counted.var() > 0
    return {
        "bias": float(error.mean()),
        "bias_percent": float(100 * error.sum() / true.sum()) if true.any() else None,
        "mae": float(np.abs(error).mean()),
        "rmse": float(np.sqrt((error**2).mean())),
        "r2": float(1 - (error**2).mean() / true.var()) if varies else None,
        "pearson_r2": float(np.corrcoef(true, counted)[0, 1] ** 2) if both_vary else None,
    }


@dataclass(frozen=True)
class ThresholdSweep:
    thresholds: np.ndarray
    errors: np.ndarray  # thresholds × plots: the count minus the truth

    @classmethod
    def of(
        cls, scores: Sequence[np.ndarray], true: np.ndarray, lowest: float = LOWEST_THRESHOLD
    ) -> "ThresholdSweep":
        """`scores` holds those of each plot's points, complete from `lowest` up."""
        thresholds = np.append(lowest, THRESHOLDS[lowest < THRESHOLDS])
        counts = [(each >= thresholds[:, None]).sum(axis=1) for each in scores]
        return cls(thresholds, np.transpose(counts) - true)

    @property
    def mae(self) -> np.ndarray:
        return np.abs(self.errors).mean(axis=1)

    def best(self, loss: np.ndarray) -> float:
        """Return the threshold of the least loss; of several, the middle one."""
        ties = self.thresholds[loss == loss.min()]
        return float(ties[len(ties) // 2])
