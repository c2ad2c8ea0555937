"""The tracker and the scene's memory, on given detections."""

from itertools import permutations

import numpy as np
import pytest

from raceme.detection.detections import Detections
from raceme.imagery.similarity import Similarity
from raceme.video import appearance
from raceme.video.counter import TrackCounter, View
from raceme.video.matching import assign
from raceme.video.motion import thumbnail
from raceme.video.strongsort import StrongSort, Tracking

from .scenes import plot


def boxes_at(centres, scores=0.9, classes=0, side_px=24):
    centres = np.reshape(centres, (-1, 2)).astype(float)
    corners = np.hstack([centres - side_px / 2, centres + side_px / 2])
    return Detections(corners, np.full(len(centres), scores), np.full(len(centres), classes))


def watch(detections):
    """Count in a motionless picture."""
    counter = TrackCounter(2, 0.4, Tracking(birth_score=0.3))
    rgb = plot()[:200, :200]
    small, smoothed = thumbnail(rgb, (200, 200)), appearance.smooth(rgb, 24)
    for number, found in enumerate(detections):
        counter.add(View(number / 30, (200, 200), small, smoothed, found))
    return counter.scene


@pytest.mark.parametrize("seed", range(10))
def test_the_assignment_is_the_best_one(seed):
    gains = np.random.default_rng(seed).uniform(-1, 1, (5, 5))
    rows, columns = assign(*np.indices(gains.shape).reshape(2, -1), gains.ravel())
    best = max(gains[range(5), order].clip(0).sum() for order in permutations(range(5)))
    assert gains[rows, columns].sum() == pytest.approx(best)


@pytest.mark.parametrize("seed", range(3))
def test_hundreds_of_look_alikes_keep_their_ids_under_a_shaking_camera(seed):
    random = np.random.default_rng(seed)
    points = (np.arange(20) + 1j * np.arange(20)[:, None]).ravel() * 30
    alike = appearance.normalised(np.ones((400, appearance.LENGTH), np.float32))
    tracker = StrongSort(Tracking(parallax=0))  # with it, only looks could tell them apart
    for number in range(20):
        camera = Similarity(np.exp(1j * random.normal(0, 0.05)), complex(*random.normal(0, 30, 2)))
        points = camera(points)
        seen = np.flatnonzero(random.random(400) > 0.2 * (number > 3))
        centres = np.column_stack([points.real, points.imag]) + random.normal(0, 1, (400, 2))
        tracker.predict(camera, 1 / 30)
        assert (tracker.update(boxes_at(centres[seen]), alike[seen]) == seen).all()


def test_appearance_decides_where_motion_cannot():
    looks = np.eye(2, appearance.LENGTH, dtype=np.float32)
    tracker = StrongSort(Tracking())
    tracker.update(boxes_at([(48, 50), (52, 50)]), looks)
    tracker.predict(Similarity(), 1 / 30)
    assert tracker.update(boxes_at([(49, 50), (51, 50)]), looks[::-1]).tolist() == [1, 0]


def test_a_confident_detection_moves_a_track_further():
    def moved(score):
        tracker, looks = StrongSort(Tracking()), np.eye(1, appearance.LENGTH, dtype=np.float32)
        tracker.update(boxes_at([50, 50]), looks)
        return tracker.filtered(tracker.update(boxes_at([54, 50], score), looks))[0, 0]

    assert moved(0.95) > moved(0.3) > 38


def test_a_class_is_settled_over_the_whole_track():
    kinds = [1] * 5 + [0] * 20 + [1] * 5
    assert watch(boxes_at([100, 100], classes=k) for k in kinds).counted()["kind"].tolist() == [0]


def test_flicker_and_one_lucky_score_do_not_count():
    flicker = [boxes_at([(100, 100)] * (number % 9 == 0)) for number in range(90)]
    lucky = [boxes_at([100, 100], 0.9 if number == 0 else 0.2) for number in range(30)]
    assert len(watch(flicker).counted()) == len(watch(lucky).counted()) == 0


def test_memory_does_not_grow_with_false_alarms():
    random = np.random.default_rng(0)
    alarms = (boxes_at([(100, 100), random.uniform(30, 170, 2)]) for _ in range(500))
    scene = watch(alarms)
    assert len(scene.flowers) < 100
    assert len(scene.counted()) == 1
