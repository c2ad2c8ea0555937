"""The accuracy figures of docs/accuracy.md: python benchmarks/accuracy.py STUDY REFERENCE MODELS

REFERENCE holds data/ and tools/. Models that are missing from the folder MODELS are trained.
"""

import argparse
import logging
import shutil
import subprocess
import sys
import tempfile
from dataclasses import replace
from pathlib import Path

import cv2
import geopandas as gpd
import numpy as np

from raceme import api
from raceme.detection.detector import Detector
from raceme.detection.slicing import detect_image
from raceme.training.datasets import read_dataset
from raceme.training.evaluate import score_image
from raceme.training.metrics import average_precisions
from raceme.training.samples import Sample

sys.path.append(str(Path(__file__).parents[1] / "models"))
import train_rapeseed as recipe

FOLDS = [("YT21", "YM17"), ("YT36", "YT22"), ("YT24", "YM79")]
FULL_BLOOM = ("YT21", "YT36")
PIXELS_MM = (6, 8, 10, 12, 14, 16, 20, 25)


def rfrb_plots(reference: Path) -> dict[str, Sample]:
    dataset = read_dataset(reference / "data/rfrb")
    return {image.path.stem: image.load(dataset.class_names) for image in dataset.images}


def fold_model(reference: Path, models: Path, fold: tuple[str, str]) -> Path:
    path = models / f"{'_'.join(fold)}.onnx"
    if not path.exists():
        recipe.train_rapeseed(reference / "data", path, left_out=fold)
    return path


def folds(reference: Path, models: Path) -> None:
    """Score each plot with the model that never saw it, also from coarser pixels."""
    plots = rfrb_plots(reference)
    pooled, errors, changes = [], {}, []
    print("| Plot | Labels | Count | Error | AP50 |\n|---|---|---|---|---|")
    for fold in FOLDS:
        detector = Detector(fold_model(reference, models, fold))
        threshold = detector.info.confidence
        for name in fold:
            pooled.append(matches := score_image(detector, plots[name]))
            labels, count = len(matches.true_boxes), matches.count(threshold)
            errors[name] = count / labels - 1
            ap50 = average_precisions([matches])[0][0]
            print(f"| {name} | {labels} | {count} | {errors[name]:+.1%} | {ap50:.3f} |")
            coarse = (score_image(detector, _coarsened(plots[name], mm)) for mm in PIXELS_MM)
            changes.append([image.count(threshold) / count - 1 for image in coarse])
    precisions = average_precisions(pooled)[0]
    print(f"Pooled AP50 {precisions[0]:.4f}, AP50-95 {precisions.mean():.3f}")
    for stage, bloom in [("full bloom", True), ("early plots", False)]:
        chosen = np.array([e for name, e in errors.items() if (name in FULL_BLOOM) == bloom])
        print(f"Count error in {stage}: {np.abs(chosen).mean():.1%}, bias {chosen.mean():+.1%}")
    for pixel_mm, change in zip(PIXELS_MM, np.abs(changes).T, strict=True):
        print(f"At {pixel_mm} mm counts move by {change.mean():.1%}, at worst {change.max():.1%}")


def _coarsened(sample: Sample, pixel_mm: float) -> Sample:
    coarse = sample.scaled(recipe.GSD_MM / pixel_mm).rgb
    size = sample.rgb.shape[1::-1]
    return replace(sample, rgb=cv2.resize(coarse, size, interpolation=cv2.INTER_CUBIC))


def false_alarms(reference: Path, _models: Path) -> None:
    """Run the bundled model on flowerless images that it never saw. Areas assume its pixel."""
    data, detector = reference / "data", Detector()

    def unseen(crop: str) -> list[Path]:
        images = enumerate(sorted((data / crop / "images").iterdir()))
        return [image for number, image in images if number not in recipe.NEGATIVES[crop][0]]

    sources = {
        "Rapeseed leaves": ([data / "second-site" / recipe.UNSEEN_TILE], 0.26),
        "Wheat": (unseen("wheat-heads"), 0.3),
        "Sorghum and soil": (unseen("sorghum"), 0.4),
        "Soybean and soil": ([data / "mosaics/soy-trial/orthosmall.tif"], 11 / recipe.GSD_MM),
    }
    print("| Source | m² | Found | Per m² |\n|---|---|---|---|")
    for name, (paths, scale) in sources.items():
        found, area_m2 = 0, 0.0
        for path in paths:
            rgb = np.asarray(cv2.imread(str(path), cv2.IMREAD_COLOR_RGB))
            rgb = Sample(name, rgb, np.empty((0, 4)), np.empty(0)).scaled(scale).rgb
            found += len(detect_image(detector, rgb))
            area_m2 += rgb.any(axis=2).sum() * (recipe.GSD_MM / 1000) ** 2
        print(f"| {name} | {area_m2:.1f} | {found} | {found / area_m2:.3f} |")


def wheat(reference: Path, models: Path) -> None:
    """Train a new crop for ten minutes on 15 images, and score the other five."""
    source, model = reference / "data/wheat-heads", models / "wheat.onnx"
    with tempfile.TemporaryDirectory() as temporary:
        for number, image in enumerate(sorted((source / "images").iterdir())):
            folder = Path(temporary, "first" if number < 15 else "others")
            folder.mkdir(exist_ok=True)
            shutil.copy(image, folder)
            shutil.copy(source / "labels" / f"{image.stem}.txt", folder)
        if not model.exists():
            api.train(Path(temporary, "first"), output=model, minutes=10)
        api.evaluate(Path(temporary, "others"), model=model)


def points(reference: Path, models: Path) -> None:
    """Fine-tune from three plots' points on a simulated cream-flowered variety in haze."""
    fold = FOLDS[0]
    start = fold_model(reference, models, fold)
    with tempfile.TemporaryDirectory() as temporary:
        trial = Path(temporary)
        shutil.copytree(reference / "data/rfrb/labels", trial / "labels")
        (trial / "images").mkdir()
        for name, sample in rfrb_plots(reference).items():
            cv2.imwrite(str(trial / f"images/{name}.png"), _cream(sample.rgb)[..., ::-1])
        maker = [sys.executable, str(reference / "tools/make_trial.py"), temporary, temporary]
        subprocess.run([*maker, "--plots", "6", "--angle", "12"], check=True)

        ortho, plots, labels = (trial / name for name in ("ortho.tif", "n.gpkg", "points.gpkg"))
        layer = gpd.read_file(trial / "plots.gpkg")
        layer.assign(checked=layer.source.isin(["YT22", "YT36", "YM79"])).to_file(plots)
        gpd.read_file(trial / "truth.gpkg").geometry.to_file(labels)
        tuned = trial / "tuned.onnx"
        api.train(ortho=ortho, plots=plots, labels=labels, from_=start, output=tuned)
        for model in (start, tuned):
            unseen = api.count(ortho, trial / "plots.gpkg", model=model).plots
            unseen = unseen[unseen.source.isin(fold)]
            errors = unseen["count"] / unseen.true_count - 1
            print(model.name, errors.round(3).tolist(), f"count error {errors.abs().mean():.1%}")


def _cream(rgb: np.ndarray) -> np.ndarray:
    red, green, blue = rgb.transpose(2, 0, 1).astype(float)
    petal = np.clip((red / (green + 1) - 0.7) / 0.2, 0, 1) * np.clip((red - 90) / 60, 0, 1)
    pale = np.dstack([red, green, blue + 0.8 * petal * (green - blue)])
    return (0.8 * pale + (25, 30, 40)).astype(np.uint8)


if __name__ == "__main__":
    studies = {study.__name__: study for study in (folds, false_alarms, wheat, points)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("study", choices=studies)
    parser.add_argument("reference", type=Path)
    parser.add_argument("models", type=Path)
    arguments = parser.parse_args()
    logging.basicConfig(level=logging.INFO, format="%(message)s")
    studies[arguments.study](arguments.reference, arguments.models)
