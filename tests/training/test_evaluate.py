import subprocess
import sys
from dataclasses import replace

import cv2
import numpy as np
import pandas as pd
import pytest
from pycocotools.coco import COCO
from pycocotools.cocoeval import COCOeval

from raceme.detection.detections import Detections
from raceme.training.metrics import match, summarise, unbiased_threshold
from raceme.training.samples import Sample


@pytest.mark.parametrize("seed", range(3))
def test_ap_agrees_with_the_coco_evaluator(make_dataset, photos, seed):
    random = np.random.default_rng(seed)
    photos = [replace(p, classes=random.integers(2, size=len(p.boxes))) for p in photos]
    images, results = [], []
    for number, photo in enumerate(photos):
        picks = random.integers(len(photo.boxes), size=150)  # beyond COCO's usual cap
        error = random.normal(0, 2, (150, 4))
        scores = random.random(150) / (1 + np.abs(error).mean(1))
        found = Detections(photo.boxes[picks] + error, scores, photo.classes[picks] ^ (picks > 20))
        images.append(match(Sample(photo.name, photo.rgb, photo.boxes, photo.classes), found))
        rows = found.boxes[:, :2], found.sizes, scores, found.classes + 1
        results.append(np.column_stack([np.full(150, number), *rows]))

    truth = COCO(make_dataset("coco", photos, ("a", "b")) / "labels/coco.json")
    theirs = COCOeval(truth, truth.loadRes(np.vstack(results)), "bbox")
    theirs.params.maxDets = [1000]
    theirs.evaluate()
    theirs.accumulate()
    precision = theirs.eval["precision"][..., 0, 0]
    ours = summarise(images, 0.3)
    assert 0.1 < ours["ap50"] == pytest.approx(precision[0].mean())
    assert ours["ap50_95"] == pytest.approx(precision.mean())


def test_count_figures_can_be_checked_by_hand():
    def image(labels, scores):
        boxes = np.array([[0, 0, 9, 9]]) + 20 * np.arange(9)[:, None]
        sample = Sample("", np.zeros((1, 1, 3)), boxes[:labels], np.zeros(labels, int))
        return match(sample, Detections(boxes[: len(scores)], np.array(scores), 0 * boxes[:, 0]))

    images = [image(2, [0.9, 0.8, 0.6]), image(4, [0.9, 0.4, 0.4, 0.4, 0.2])]
    figures = summarise(images, 0.5)
    assert (figures["precision"], figures["recall"]) == (3 / 4, 3 / 6)
    assert (figures["count_mae"], figures["count_bias"], figures["count_r2"]) == (2, -1, -4)
    assert 0.2 < unbiased_threshold(images) <= 0.4


def test_the_bundled_model_is_small_and_finds_rendered_clusters(figures, make_dataset, tmp_path):
    table, pictures = tmp_path / "images.csv", tmp_path / "pictures"
    found = figures("evaluate", make_dataset(), "--table", table, "--pictures", pictures)
    assert found["ap50"] > 0.85
    assert 30_000 < found["parameters"] <= 150_000
    assert 0.5 < found["gflops"] <= 1.15
    assert found["megabytes"] <= 0.7
    rows = pd.read_csv(table)
    assert rows.labelled.tolist() == [8, 15, 22, 30]
    assert rows.hits.sum() == round(found["recall"] * 75)
    assert len(list(pictures.rglob("*.jpg"))) == 4


def test_finer_images_need_their_resolution(cli, figures, make_dataset, photos):
    finer = [replace(p, rgb=cv2.resize(p.rgb, None, fx=3, fy=3), boxes=p.boxes * 3) for p in photos]
    folder = make_dataset(photos=finer[:2])
    assert "--resolution" in cli("evaluate", folder).output
    assert figures("evaluate", folder, "--resolution", 3.1 / 3)["ap50"] > 0.85


def test_images_without_objects_have_no_ap(figures, make_dataset, photos):
    bare = replace(photos[0], rgb=photos[0].rgb[:20], boxes=np.empty((0, 4)), classes=[])
    found = figures("evaluate", make_dataset(photos=[bare]))
    assert (found["ap50"], found["count_mae"]) == (None, 0)


def test_other_classes_are_refused(cli, make_dataset, photos):
    folder = make_dataset("voc", [replace(photos[0], classes=np.arange(8) % 2)], ("cat", "dog"))
    assert "(cat, dog) are not the model's" in cli("evaluate", folder, fails=True).output


def test_the_bundled_model_knows_its_training_plots(figures, reference):
    assert figures("evaluate", reference / "data/rfrb")["images_trained_on"] == 6


def test_evaluation_needs_no_torch(request):
    code = "import sys; from raceme.api import evaluate; sys.exit('torch' in sys.modules)"
    subprocess.run([sys.executable, "-c", code], check=True, cwd=request.config.rootpath.parent)
