"""The memory of every flower seen so far, so that none is counted twice.

The whole scene is kept in the coordinates of the current frame, and moves with the camera.
A flower out of sight stays where it was last seen, which is also where it comes back into view,
parallax or not. Its `drift_px` says how far off the summed camera motion may have put it.
"""

from collections import deque

import numpy as np

from ..detection.detections import Detections
from ..imagery.similarity import Similarity, as_complex
from . import appearance, recognition

_DRIFT_PER_TRAVEL = 0.01
_FAR_PX = 1e12  # walking forwards zooms the past outwards without end
_EDGE_WEIGHT = 0.1  # of a look at a flower that the frame's edge cuts
_MIN_SEEN_SHARE = 0.35  # of the frames that had it in view; less is a flicker
_HIDDEN_S = 0.6  # a longer gap is an occlusion, and says nothing against a flower
_SEARCH_EVERY_S = 0.25
_COUNTED = np.dtype([("id", int), ("kind", int), ("first_s", float)])
_RECALLED_FRAMES = 15
_FRAME_S = (1 / 30, 0.5)  # how long a sighting counts for, at least and at most
_GLIMPSE_SEEN_S, _GLIMPSE_S = 0.1, 2.0  # seen so briefly and missed so long, it is forgotten


class Scene:
    """Flowers, each named by the id of its first track."""

    def __init__(self, class_count: int, confidence: float) -> None:
        self.confidence = confidence
        self.heading = 0.0  # how far the picture has turned since the first frame
        columns = [
            ("id", np.int64),
            ("position", complex),
            ("side_px", float),
            ("drift_px", float),
            ("first_s", float),
            ("last_s", float),
            ("seen_s", float),
            ("missed_s", float),  # in view, yet not detected
            ("weight", float),
            ("votes", float, (class_count,)),  # weighted scores, by class
        ]
        self._table = np.zeros(256, columns)
        self._features = np.zeros((len(self._table), appearance.LENGTH), np.float32)
        self._count = 0
        self._size_px = 0j
        self._now_s, self._frame_s, self._searched_s = 0.0, 0.0, -np.inf
        # The last few frames: each one's motion to the current frame, and its duration.
        self._recent: deque[tuple[Similarity, float]] = deque(maxlen=_RECALLED_FRAMES)
        self._row_of_track: dict[int, int] = {}

    @property
    def flowers(self) -> np.ndarray:
        """Everything that has been tracked, whether or not it is sure enough to count."""
        return self._table[: self._count]

    def counted(self) -> np.ndarray:
        """Return `id`, `kind` and `first_s` of the flowers that count, in order of appearance.

        Their mean score must pass the threshold that a still image would use. A best score or a
        number of sightings would let every further look add doubtful flowers.
        """
        flowers = self.flowers
        sure = flowers["votes"].sum(axis=1) >= self.confidence * flowers["weight"]
        steady = flowers["seen_s"] >= _MIN_SEEN_SHARE * (flowers["seen_s"] + flowers["missed_s"])
        flowers = flowers[sure & steady]
        columns = [flowers["id"], flowers["votes"].argmax(axis=1), flowers["first_s"]]
        return np.rec.fromarrays(columns, _COUNTED)[np.argsort(flowers["id"])]

    def flower_ids(self, track_ids: np.ndarray) -> np.ndarray:
        """Return the flower of each live track, or -1."""
        rows = self._rows(track_ids)
        return np.where(rows < 0, -1, self._table["id"][rows])

    def move(self, camera: Similarity, frame_size_px: tuple[int, int], time_s: float) -> None:
        """Go on to the next frame."""
        self._recent.append((Similarity(), self._frame_s))
        self._recent = deque(((m.then(camera), s) for m, s in self._recent), _RECALLED_FRAMES)
        self._frame_s = float(np.clip(time_s - self._now_s, *_FRAME_S))
        self._now_s = time_s
        flowers, size = self.flowers, complex(*frame_size_px)
        self._size_px = size
        corners = np.array([0, size.real, size, size - size.real])
        travel_px = np.abs(camera(corners) - corners).mean()
        zoom = np.where(np.abs(flowers["position"]) < _FAR_PX, abs(camera.factor), 1)
        flowers["position"] = camera(flowers["position"]) * (zoom / abs(camera.factor))
        flowers["side_px"] *= zoom
        flowers["drift_px"] = flowers["drift_px"] * zoom + _DRIFT_PER_TRAVEL * travel_px
        self.heading += np.angle(camera.factor)

    def lose_bearings(self) -> None:
        """Admit that the flowers seen so far may now be anywhere."""
        self.flowers["drift_px"] += abs(self._size_px)
        self._recent.clear()

    def record(self, ids: np.ndarray, found: Detections, features: np.ndarray) -> None:
        """Add this frame's sightings, by track id."""
        rows = self._rows(ids)
        new = rows < 0
        rows[new] = self._add(new.sum())
        self._row_of_track.update(zip(ids[new].tolist(), rows[new].tolist(), strict=True))
        table = self._table
        table["id"][rows[new]], table["first_s"][rows[new]] = ids[new], self._now_s
        positions, sides_px = as_complex(found.centres), np.sqrt(found.sizes.clip(1).prod(axis=1))
        weights = np.where(self._inset_px(positions) > sides_px, 1, _EDGE_WEIGHT)
        table["position"][rows], table["side_px"][rows] = positions, sides_px
        table["drift_px"][rows], table["last_s"][rows] = 0, self._now_s
        table["seen_s"][rows] += self._frame_s
        table["weight"][rows] += weights
        table["votes"][rows, found.classes] += weights * found.scores
        self._features[rows] += weights[:, None] * features
        table["missed_s"][rows[new]] = self._in_view_before_s(positions[new], sides_px[new])

    def recognise(self) -> np.ndarray:
        """Merge flowers in sight with their earlier selves. Return rows of their two ids."""
        reidentifier = recognition.Reidentifier(
            self.flowers, self._features, self._now_s, self._size_px
        )
        if self._now_s >= self._searched_s + _SEARCH_EVERY_S:
            self._searched_s = self._now_s
            if correction := reidentifier.search_widely():
                self._correct(correction)
        later, earlier, correction = reidentifier.match_nearby()
        if correction:
            self._correct(correction)
        ids = np.sort(self._table["id"][np.column_stack([later, earlier])])[:, ::-1]
        self._merge(later, earlier)
        self._note_misses()
        return ids

    def release(self, live_track_ids: np.ndarray) -> np.ndarray:
        """Let go of ended tracks. Return live ones whose flower a later track has taken over."""
        live = set(live_track_ids.tolist())
        self._row_of_track = {t: row for t, row in self._row_of_track.items() if t in live}
        return np.array([track for track, row in self._row_of_track.items() if row < 0], np.int64)

    def _correct(self, correction: recognition.Correction) -> None:
        """Move the recognised part of the scene, and bend the path that leads to it."""
        flowers, motion = self.flowers, correction.motion
        share = np.minimum(flowers["drift_px"] / (correction.drift_px + 1e-9), 1)
        flowers["position"] += share * (motion(flowers["position"]) - flowers["position"])
        flowers["side_px"] *= abs(motion.factor) ** share
        if spokes := round(np.angle(motion.factor) / (2 * np.pi) * appearance.SPOKES):
            turning = np.flatnonzero(share > 0.5)
            self._features[turning] = appearance.turned(self._features[turning], spokes)
        through_anchors_px = np.abs(flowers["drift_px"] - correction.drift_px)
        flowers["drift_px"] = np.minimum(flowers["drift_px"], through_anchors_px)

    def _merge(self, later: np.ndarray, earlier: np.ndarray) -> None:
        table = self._table
        # Each has counted the misses in a short gap between them.
        brief = table["first_s"][later] - table["last_s"][earlier] < _HIDDEN_S
        misses_s = table["missed_s"][later], table["missed_s"][earlier]
        table["missed_s"][later] = np.where(brief, np.maximum(*misses_s), np.add(*misses_s))
        for column in ("id", "first_s"):
            table[column][later] = np.minimum(table[column][later], table[column][earlier])
        for column in ("seen_s", "weight", "votes"):
            table[column][later] += table[column][earlier]
        self._features[later] += self._features[earlier]
        self._remove(earlier)

    def _note_misses(self) -> None:
        flowers = self.flowers
        gone_s = self._now_s - flowers["last_s"]
        missed = (gone_s > 0) & (flowers["drift_px"] < flowers["side_px"])
        missed &= self._inset_px(flowers["position"]) > flowers["side_px"] / 2
        flowers["missed_s"] += self._frame_s * (missed & (gone_s < _HIDDEN_S))
        missed &= (gone_s > _GLIMPSE_S) & (flowers["seen_s"] < _GLIMPSE_SEEN_S)
        self._remove(np.flatnonzero(missed))

    def _in_view_before_s(self, positions: np.ndarray, sides_px: np.ndarray) -> np.ndarray:
        if not self._recent:
            return np.zeros(len(positions))
        factors, shifts, durations_s = np.array([(m.factor, m.shift, s) for m, s in self._recent]).T
        then = (positions[:, None] - shifts) / factors
        in_view_s = (self._inset_px(then) > sides_px[:, None] / 2) @ durations_s.real
        return np.minimum(in_view_s, _HIDDEN_S)

    def _remove(self, rows: np.ndarray) -> None:
        """Fill the holes with the last rows."""
        if not len(rows):
            return
        self._count -= len(rows)
        holes = rows[rows < self._count]
        fillers = np.setdiff1d(self._count + np.arange(len(rows)), rows)
        self._table[holes], self._features[holes] = self._table[fillers], self._features[fillers]
        moved = dict.fromkeys(rows.tolist(), -1)
        moved.update(zip(fillers.tolist(), holes.tolist(), strict=True))
        self._row_of_track = {t: moved.get(row, row) for t, row in self._row_of_track.items()}

    def _add(self, count: int) -> np.ndarray:
        rows = self._count + np.arange(count)
        self._count += count
        if self._count > len(self._table):
            capacity = self._count * 3 // 2
            self._table = np.resize(self._table, capacity)
            self._features = np.resize(self._features, (capacity, appearance.LENGTH))
        self._table[rows], self._features[rows] = 0, 0
        return rows

    def _rows(self, track_ids: np.ndarray) -> np.ndarray:
        return np.array([self._row_of_track.get(track, -1) for track in track_ids.tolist()], int)

    def _inset_px(self, points: np.ndarray) -> np.ndarray:
        rest = self._size_px - points
        return np.minimum(np.minimum(points.real, points.imag), np.minimum(rest.real, rest.imag))
