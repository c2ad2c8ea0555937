"""Each trait's genotypes in order, with their confidence intervals."""

import math
from typing import Any

import numpy as np
import pandas as pd
from scipy import special

from ..export.results import Results
from .scales import Axis, heading

_LOW_HERITABILITY = 0.3


def rankings(results: Results) -> list[dict[str, Any]]:
    if results.genotypes is None:
        return []
    traits = results.genotypes.dropna(subset="blue").groupby("trait", sort=False)
    return [_ranking(name, rows, results) for name, rows in traits]


def _ranking(trait: str, rows: pd.DataFrame, results: Results) -> dict[str, Any]:
    rows = rows.sort_values("blue", ascending=False, kind="stable")
    degrees = rows["residual_df"].astype(float) if "residual_df" in rows else np.inf
    reach = rows["blue_se"].fillna(0) * special.stdtrit(degrees, 0.975)
    rows = rows.assign(
        low=rows["blue"] - reach,
        high=rows["blue"] + reach,
        rank=rows["blue"].round(9).rank(method="min", ascending=False).astype(int),
        is_check=rows.get("is_check", False),
    )
    error = rows["blue_se"].median()
    # Two figures of the standard error are all that the trial can support.
    decimals = int(np.clip(1 - math.floor(math.log10(error)), 0, 6)) if error > 0 else 2
    has_checks = "vs_checks" in rows and rows["vs_checks"].notna().any()
    outliers = results.record.analysis.outliers
    return {
        "heading": heading(trait, results.measured),
        "decimals": decimals,
        "is_noisy": rows["heritability"].iloc[0] < _LOW_HERITABILITY,
        "axis": Axis.around([*rows["low"], *rows["high"]]),
        "baseline": (rows["blue"][rows["is_check"]] if has_checks else rows["blue"]).mean(),
        "has_checks": has_checks,
        "outliers": [each["plot_id"] for each in outliers if each["trait"] == trait],
        "rows": rows.to_dict("records"),
    }
