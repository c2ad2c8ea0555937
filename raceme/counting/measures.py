"""What is measured of the ground besides its objects. All of it adds up over a plot's tiles."""

from collections.abc import Sequence
from dataclasses import dataclass, fields
from typing import Any

import numpy as np

from ..imagery.exposure import NO_LIGHT


@dataclass(frozen=True)
class Measures:
    """Numbers for one tile, or arrays with a row for every plot."""

    seen_m2: Any = 0
    petals_m2: Any = 0
    light: Any = NO_LIGHT
    # From a model's gauges:
    objects: Any = 0  # the sum of the density
    doubt_m2: Any = 0  # the area, weighted by the expected error of its count
    # For a model without:
    texture: Any = 0  # contrast
    blurred_texture: Any = 0  # the part of it that is blurred

    @classmethod
    def by_plot(cls, tiles: Sequence["Measures"], plots: np.ndarray, plot_count: int) -> "Measures":
        """Add up tiles, of which `plots` gives the rows."""
        totals = []
        for field in fields(cls):
            total = np.zeros((plot_count, *np.shape(getattr(cls, field.name))))
            values = [getattr(tile, field.name) for tile in tiles]
            np.add.at(total, plots, np.reshape(values, (-1, *total.shape[1:])))
            totals.append(total)
        return cls(*totals)
