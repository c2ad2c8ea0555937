"""How far counts and flower cover move when the imagery changes but the flowers do not.

    python benchmarks/robustness.py FOLDS

FOLDS holds the models from accuracy.py, each named after the plots that it never saw. Those
plots are laid out as a trial, changed, and counted as a user would count them.
"""

from __future__ import annotations

import argparse
import json
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path

import cv2
import geopandas as gpd
import numpy as np
import pandas as pd
import rasterio
from cameras import GSD_MM, REFERENCE, Flight
from rasterio.features import geometry_mask
from rasterio.transform import Affine

from raceme import api

Change = Callable[[np.ndarray], np.ndarray]


def jpeg(rgb: np.ndarray) -> np.ndarray:
    data = cv2.imencode(".jpg", rgb[..., ::-1], [cv2.IMWRITE_JPEG_QUALITY, 75])[1]
    return np.asarray(cv2.imdecode(data, cv2.IMREAD_COLOR_RGB))


class Trial:
    """The plots that one model never saw, as make_trial.py lays them out."""

    def __init__(self, model: Path, folder: Path, angle: float = 0) -> None:
        self.model, self.folder = model, folder / str(angle)
        names = model.stem.split("_")
        for kind in ("images", "labels"):
            (folder / kind).mkdir(parents=True, exist_ok=True)
            for name in names:
                shutil.copy(next((REFERENCE / "data/rfrb" / kind).glob(f"{name}.*")), folder / kind)
        options = ["--plots", str(len(names)), "--angle", str(angle), "--compress", "none"]
        self._tool("make_trial.py", folder, self.folder, *options)
        self.plots = gpd.read_file(self.folder / "plots.gpkg")
        with rasterio.open(self.folder / "ortho.tif") as source:
            self.rgb, self.transform = cv2.merge(list(source.read((1, 2, 3)))), source.transform

    def count(
        self, change: Change = np.asarray, grow_px: int = 0, **options: object
    ) -> pd.DataFrame:
        """Growing plots into the bare alley shifts the imagery within their frames."""
        rgb = change(self.rgb)
        height, width = rgb.shape[:2]
        scale = Affine.scale(self.rgb.shape[1] / width, self.rgb.shape[0] / height)
        ortho, plots = self.folder / "changed.tif", self.folder / "changed.gpkg"
        place = self.plots.crs, self.transform * scale
        with rasterio.open(ortho, "w", "GTiff", width, height, 3, *place, "uint8") as out:
            out.write(rgb.transpose(2, 0, 1))
        moved = self.plots.translate(grow_px * GSD_MM / 1000, grow_px * GSD_MM / 1000)
        self.plots.set_geometry(self.plots.union(moved).convex_hull).to_file(plots)
        return api.count(ortho, plots, model=self.model, **options).plots.set_index("source")

    def among_flowers(self, rgb: np.ndarray) -> np.ndarray:
        """Replace the soil beyond 5 cm from the plots by a plot in full bloom."""
        bloom = np.asarray(cv2.imread(str(REFERENCE / "data/rfrb/images/YT36.png")))[
            100:900, 100:600, ::-1
        ]
        field = np.pad(bloom, [(0, rgb.shape[0]), (0, rgb.shape[1]), (0, 0)], "symmetric")
        outside = geometry_mask(self.plots.buffer(0.05), rgb.shape[:2], self.transform)
        return np.where(outside[..., None], field[: rgb.shape[0], : rgb.shape[1]], rgb)

    def ap50(self) -> float:
        points = self.folder / "points.gpkg"
        self.count(points=points, confidence=0.01)
        return float(json.loads(self._tool("score.py", self.folder, points))["ap50"])

    @staticmethod
    def _tool(name: str, *arguments: Path | str) -> bytes:
        return subprocess.check_output([sys.executable, REFERENCE / "tools" / name, *arguments])


def variations(trial: Trial) -> Iterator[tuple[str, pd.DataFrame]]:
    for tile_px in (320, 640):
        yield "Tile of 320 or 640 px", trial.count(tile_size=tile_px)
    yield "Flowers around the plot", trial.count(trial.among_flowers)
    for grow_px in (4, 8, 14, 22, 42):
        yield "Shift of 2 to 21 px", trial.count(grow_px=grow_px)
    for angle in (12, 33, 45, 90, 160):
        yield "Rotation by 12° to 160°", Trial(trial.model, trial.folder.parent, angle).count()
    for exposure in (0.6, 0.8, 1.3):
        yield f"Exposure {exposure}×", trial.count(partial(cv2.convertScaleAbs, alpha=exposure))
    yield "JPEG quality 75", trial.count(jpeg)
    yield (
        "1.5 mm pixels",
        trial.count(partial(cv2.resize, dsize=None, fx=2, fy=2, interpolation=cv2.INTER_CUBIC)),
    )
    for length_cm in (1, 2, 3, 5):
        for seed in range(3):
            change = partial(
                Flight(smear_mm=10 * length_cm).fly, random=np.random.default_rng(seed)
            )
            yield f"Smear of {length_cm} cm", trial.count(change)


def main() -> None:
    parser = argparse.ArgumentParser(description="Measure how stable counts are.")
    parser.add_argument("folds", type=Path)
    parts = []
    for model in sorted(parser.parse_args().folds.glob("*.onnx")):
        with tempfile.TemporaryDirectory() as folder:
            trial = Trial(model, Path(folder))
            print(f"AP50 by score.py on {model.stem}: {trial.ap50():.3f}")
            usual = trial.count()
            for name, table in variations(trial):
                count = table["count"].astype(float) / usual["count"].astype(float) - 1
                petals_m2, usual_m2 = (t.flower_cover * t.area_m2 for t in (table, usual))
                parts.append(
                    pd.DataFrame({"name": name, "count": count, "cover": petals_m2 / usual_m2 - 1})
                )
    print("\n| Change | Count, mean | Count, worst | NULL | Cover, worst |\n|---|---|---|---|---|")
    for name, moves in pd.concat(parts).groupby("name", sort=False):
        count, cover = moves["count"].abs(), moves.cover.abs()
        cells = [
            f"{count.mean():.1%}",
            f"{count.max():.1%}",
            f"{count.isna().sum()} of {len(count)}",
        ]
        print(f"| {name} | {' | '.join(cells)} | {cover.max():.0%} |".replace("nan%", "–"))


if __name__ == "__main__":
    main()
