"""`season` on a simulated season: its errors, and its cost beside that of counting each flight.

    python benchmarks/season.py

The flights are rendered, five days apart, from known curves. Every other one has drifted.
"""

from __future__ import annotations

import argparse
import logging
import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from pathlib import Path

import numpy as np
import pandas as pd
import rasterio
from rasterio.transform import Affine

from raceme import api
from raceme.demo.field import RenderedField

DAYS = range(150, 195, 5)
MAX_DRIFT_M = 0.4
SPREADS_TO_A_TENTH = np.sqrt(2 * np.log(10))


def simulate(folder: Path, rows: int, columns: int) -> tuple[list[Path], np.ndarray]:
    """Write flights and plots, with the plots' true days. Return the flights and their drifts."""
    rng = np.random.default_rng(0)
    field = RenderedField(rows, columns, rng, plot_m=(2, 3.3), alley_m=0.5)
    peak, rise, fall, density = rng.uniform(
        (163, 3.5, 5, 10), (174, 5, 7, 50), (rows * columns, 4)
    ).T
    field.plots.assign(
        true_onset_day=peak - rise * SPREADS_TO_A_TENTH,
        true_peak_day=peak,
        true_end_day=peak + fall * SPREADS_TO_A_TENTH,
    ).to_file(folder / "plots.gpkg")
    flights = [folder / f"{day}das.tif" for day in DAYS]
    drifts_m = rng.uniform(-MAX_DRIFT_M, MAX_DRIFT_M, (len(DAYS), 2))
    drifts_m[::2] = 0
    for day, path, drift_m in zip(DAYS, flights, drifts_m, strict=True):
        share = np.exp(-0.5 * ((day - peak) / np.where(day < peak, rise, fall)) ** 2)
        field.fly(path, rng.poisson(density * field.plots.area * share))
        with rasterio.open(path, "r+") as mosaic:
            mosaic.transform = Affine.translation(*drift_m) * mosaic.transform
    return flights, drifts_m


def command(name: str, *arguments: object, **options: object) -> None:
    flat = [part for key, value in options.items() for part in (f"--{key}", value)]
    inputs = [path for each in arguments for path in (each if isinstance(each, list) else [each])]
    line = [sys.executable, "-m", "raceme", name, *map(str, [*inputs, *flat])]
    subprocess.run(line, check=True, capture_output=True)


def function(name: str, *arguments: object, **options: object) -> None:
    getattr(api, name)(*arguments, **options)


def seconds(work: Callable[[], object]) -> np.ndarray:
    """Return the wall time and the processor time, that of child processes included."""
    start = time.perf_counter(), sum(os.times()[:4])
    work()
    return np.subtract((time.perf_counter(), sum(os.times()[:4])), start)


def compare_costs(run: Callable[..., None], folder: Path, flights: list[Path]) -> np.ndarray:
    plots = folder / "plots.gpkg"
    outputs = {"observations": folder / "observations.csv", "traits": folder / "traits.csv"}

    def count_each() -> None:
        for flight in flights:
            run("count", flight, plots, counts=folder / "counts.csv")

    def season(these: list[Path], cache: Path) -> np.ndarray:
        return seconds(lambda: run("season", these, plots=plots, cache=cache, **outputs))

    with tempfile.TemporaryDirectory() as caches:
        counts, whole = seconds(count_each), season(flights, Path(caches, "whole"))
        season(flights[:-1], Path(caches, "growing"))
        return np.array([counts, whole, season(flights, Path(caches, "growing"))])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--rows", type=int, default=4)
    parser.add_argument("--columns", type=int, default=6)
    parser.add_argument("--repeats", type=int, default=3)
    args = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        flights, drifts_m = simulate(folder, args.rows, args.columns)
        logging.disable(logging.WARNING)
        api.season(flights[:1], folder / "plots.gpkg", cache=folder / "warm-up")
        print("| Run as | Clock | Counts (s) | Season (s) | Ratio | One new flight (s) |")
        print("|---|---|---|---|---|---|")
        for run in (command, function):
            runs = np.median([compare_costs(run, folder, flights) for _ in range(args.repeats)], 0)
            for clock, (counts, whole, new) in zip(("wall", "processor"), runs.T, strict=True):
                figures = f"{counts:.1f} | {whole:.1f} | {whole / counts:.2f} | {new:.1f}"
                print(f"| {run.__name__} | {clock} | {figures} |")
        traits, seen = (pd.read_csv(folder / f"{name}.csv") for name in ("traits", "observations"))
    for event in ("onset_day", "peak_day", "end_day"):
        errors = (traits[event] - traits[f"true_{event}"]).abs().dropna()
        print(f"{event}: {errors.mean():.2f} days off on average, in {len(errors)} plots")
    found_m = seen.groupby("day")[["drift_east_m", "drift_north_m"]].mean().to_numpy()
    print(f"drift: at most {100 * np.hypot(*(found_m - drifts_m).T).max():.1f} cm off")


if __name__ == "__main__":
    main()
