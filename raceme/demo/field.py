"""A rendered field of plots, which can be flown again and again."""

from collections.abc import Sequence
from pathlib import Path

import geopandas as gpd
import numpy as np
import rasterio
import shapely
from rasterio.transform import Affine

from .canopy import GSD_M, draw_clusters, draw_foliage, render_soil

CRS = "EPSG:32650"
_NORTH_WEST = (500_000.0, 3_400_000.0)  # on the zone's central meridian, where the grid is true
_DESCRIPTION = "Rendered by Raceme. This is not a photograph."


class RenderedField:
    """Plots in rows and columns, numbered from the north-west. The plants stay where they are."""

    def __init__(
        self,
        rows: int,
        columns: int,
        rng: np.random.Generator,
        plot_m: tuple[float, float] = (1.2, 1.8),
        alley_m: float = 0.35,
    ) -> None:
        self._rng = rng
        width, length, alley = (round(side_m / GSD_M) for side_m in (*plot_m, alley_m))
        margin = 2 * alley
        self._ground = render_soil(
            columns * (width + alley) - alley + 2 * margin,
            rows * (length + alley) - alley + 2 * margin,
            rng,
        )
        row, column = np.divmod(np.arange(rows * columns), columns)
        left, top = margin + column * (width + alley), margin + row * (length + alley)
        self._windows = [np.s_[y : y + length, x : x + width] for x, y in np.c_[left, top]]
        for window in self._windows:
            draw_foliage(self._ground[window], rng)
        self._to_map = Affine(GSD_M, 0, _NORTH_WEST[0], 0, -GSD_M, _NORTH_WEST[1])
        west, north = _NORTH_WEST[0] + left * GSD_M, _NORTH_WEST[1] - top * GSD_M
        self.plots = gpd.GeoDataFrame(
            {
                "plot_id": (100 * (row + 1) + column + 1).astype(str),
                "row": row + 1,
                "column": column + 1,
            },
            geometry=shapely.box(west, north - length * GSD_M, west + width * GSD_M, north),
            crs=CRS,
        )

    def fly(self, path: Path, clusters: Sequence[int] | np.ndarray) -> None:
        """Write an orthomosaic in which each plot has its number of `clusters`."""
        rgb = self._ground.copy()
        for window, count in zip(self._windows, clusters, strict=True):
            draw_clusters(rgb[window], count, self._rng)
        with rasterio.open(
            path,
            "w",
            driver="GTiff",
            width=rgb.shape[1],
            height=rgb.shape[0],
            count=3,
            dtype="uint8",
            crs=CRS,
            transform=self._to_map,
            tiled=True,
            compress="jpeg",
            jpeg_quality=90,
            photometric="ycbcr",
        ) as mosaic:
            mosaic.write(rgb.transpose(2, 0, 1))
            mosaic.update_tags(TIFFTAG_IMAGEDESCRIPTION=_DESCRIPTION)
