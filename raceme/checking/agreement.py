"""How counts agree with the truth, now and at other score thresholds."""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np
import pandas as pd

LOWEST_THRESHOLD = 0.05
_THRESHOLDS = np.arange(5, 96) / 100


def agreement(true: np.ndarray, counted: np.ndarray) -> dict[str, float | None]:
    """Return the figures of `validate`. One that these plots cannot give is None."""
    error = counted - true
    varies = len(true) > 2 and true.var() > 0
    return {
        "plots": len(true),
        "bias": float(error.mean()),
        "bias_percent": float(100 * error.sum() / true.sum()) if true.any() else None,
        "mae": float(np.abs(error).mean()),
        "rmse": float(np.sqrt((error**2).mean())),
        "r2": float(1 - (error**2).mean() / true.var()) if varies else None,
        "pearson_r2": (
            float(np.corrcoef(true, counted)[0, 1] ** 2) if varies and counted.var() else None
        ),
    }


@dataclass(frozen=True)
class Sweep:
    """The mean absolute error at each threshold."""

    thresholds: np.ndarray
    mae: np.ndarray

    @classmethod
    def of(cls, scores: pd.Series, true: np.ndarray, lowest: float) -> Sweep:
        """`scores` is indexed by each point's position in `true`, and complete from `lowest` up."""
        thresholds = np.append(lowest, _THRESHOLDS[lowest < _THRESHOLDS])
        rows, values = scores.index.to_numpy(int), scores.to_numpy()
        counts = [np.bincount(rows[values >= each], minlength=len(true)) for each in thresholds]
        return cls(thresholds, np.abs(counts - true).mean(axis=1))

    @property
    def best(self) -> int:
        """The position of the least error; of several, the middle one."""
        ties = np.flatnonzero(self.mae == self.mae.min())
        return int(ties[len(ties) // 2])
