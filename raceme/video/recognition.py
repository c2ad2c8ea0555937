"""Telling which flowers in sight have been seen before. Lengths are in box sides unless in px."""

from dataclasses import dataclass

import numpy as np

from ..imagery.similarity import Similarity
from . import appearance
from .matching import assign, near_pairs
from .motion import fit_motion

_SAME_PLACE = 0.45  # this close to a well-placed flower, looks hardly matter
_SAME_PLACE_SIMILARITY = 0.2
_REACH = 2.5  # as far as wind, parallax and drift move a flower that still looks the same
_MATCH_SIMILARITY = 0.6  # of features; two different flowers score about 0
_SURE_MATCH_SIMILARITY = 0.75  # needed once the bearings are lost
_TWIN_SIMILARITY = 0.97  # one flower that had two boxes for a moment, and so has two tracks
_ANCHOR_DRIFT = 0.05  # with less, a flower has hardly been out of sight
_SIZE_RATIO = 2.0  # at most, between two looks at one flower
_WIDE_QUERIES, _WIDE_CANDIDATES = 40, 5000
_WIDE_AGREEING = 3  # flowers
_WIDE_EVIDENCE = 0.75  # their summed similarity above _MATCH_SIMILARITY
_WIDE_DRIFTS = 10  # the search reaches this many times the expected drift


@dataclass(frozen=True)
class Correction:
    """Remembered flowers with this much drift turn out to be off by `motion`."""

    motion: Similarity
    drift_px: float


class Reidentifier:
    """The flowers of a `Scene` in one frame: those in sight, and those remembered around them."""

    def __init__(
        self, flowers: np.ndarray, features: np.ndarray, now_s: float, frame_size_px: complex
    ) -> None:
        self.flowers, self.features, self.size_px = flowers, features, frame_size_px
        in_sight = flowers["last_s"] == now_s
        self.seen, self.remembered = np.flatnonzero(in_sight), np.flatnonzero(~in_sight)

    def match_nearby(self) -> tuple[np.ndarray, np.ndarray, Correction | None]:
        """Return rows in sight, the rows of their earlier selves, and the shift between them."""
        flowers = self.flowers
        reach_px = abs(self.size_px) / 2 + _REACH * flowers["side_px"][self.remembered]
        around = self.remembered[self._from_centre_px() < reach_px]
        rows, columns = near_pairs(flowers["position"][self.seen], flowers["position"][around])
        later, earlier = self.seen[rows], around[columns]
        apart = self._apart(later, earlier)
        possible = apart < np.where(self._could_be(later, earlier), _REACH, _SAME_PLACE)
        later, earlier = later[possible], earlier[possible]

        apart, similarity = self._apart(later, earlier), self._similarity(later, earlier)
        placed = flowers["drift_px"][earlier] < flowers["side_px"][earlier]
        needed = np.select(
            [~self._could_be(later, earlier), self._lost(earlier), placed & (apart < _SAME_PLACE)],
            [_TWIN_SIMILARITY, _SURE_MATCH_SIMILARITY, _SAME_PLACE_SIMILARITY],
            _MATCH_SIMILARITY,
        )
        gains = (similarity > needed) * (similarity + 1 - apart / _REACH)
        later, earlier = assign(later, earlier, gains)

        anchors = (self._similarity(later, earlier) > _MATCH_SIMILARITY) & ~self._lost(earlier)
        # A flower that never left says where the wind has put it, not where the scene is.
        anchors &= flowers["drift_px"][earlier] > _ANCHOR_DRIFT * flowers["side_px"][earlier]
        if not anchors.any():
            return later, earlier, None
        now, then = flowers[later[anchors]], flowers[earlier[anchors]]
        shift = (now["position"] - then["position"]).sum() / (len(now) + 1)
        return later, earlier, Correction(Similarity(1, shift), then["drift_px"].max())

    def search_widely(self) -> Correction | None:
        """Look further afield, for several flowers that match in both looks and arrangement."""
        flowers = self.flowers
        distance_px = self._from_centre_px()
        within = distance_px < abs(self.size_px) / 2 + self._leeway_px(self.remembered)
        candidates = self.remembered[within][np.argsort(distance_px[within])[:_WIDE_CANDIDATES]]
        newest = self.seen[np.argsort(-flowers["first_s"][self.seen], kind="stable")]
        queries = newest[:: len(newest) // _WIDE_QUERIES + 1]
        if min(len(queries), len(candidates)) < _WIDE_AGREEING:
            return None

        turns = range(appearance.SPOKES if self._lost(candidates).any() else 1)
        new, old = (appearance.normalised(self.features[rows]) for rows in (queries, candidates))
        similarity = np.stack([appearance.turned(new, -turn) for turn in turns], axis=1) @ old.T
        similarity *= self._could_be(queries[:, None], candidates)[:, None]
        similarity = similarity.reshape(len(queries), -1)
        evidence = similarity.max(axis=1) - _MATCH_SIMILARITY
        alike = evidence > 0
        turn, column = np.divmod(similarity.argmax(axis=1)[alike], len(candidates))
        now, then = flowers[queries[alike]], flowers[candidates[column]]
        if len(now) < _WIDE_AGREEING:
            return None

        tolerance_px = _SAME_PLACE * np.median(now["side_px"])
        motion, agreeing = fit_motion(then["position"], now["position"], tolerance_px)
        spoke = 2 * np.pi / appearance.SPOKES
        agreeing &= np.abs(np.angle(motion.factor * np.exp(-1j * spoke * turn))) < spoke
        agreeing &= np.abs(now["position"] - then["position"]) < self._leeway_px(candidates[column])
        if agreeing.sum() < _WIDE_AGREEING or evidence[alike][agreeing].sum() < _WIDE_EVIDENCE:
            return None
        return Correction(motion, np.median(then["drift_px"][agreeing]))

    def _could_be(self, later: np.ndarray, earlier: np.ndarray) -> np.ndarray:
        """Two flowers that have been in sight together are not one."""
        flowers = self.flowers
        sides_px = flowers["side_px"][later], flowers["side_px"][earlier]
        similar = np.maximum(*sides_px) < _SIZE_RATIO * np.minimum(*sides_px)
        return similar & (flowers["last_s"][earlier] < flowers["first_s"][later])

    def _apart(self, later: np.ndarray, earlier: np.ndarray) -> np.ndarray:
        positions = self.flowers["position"]
        return np.abs(positions[later] - positions[earlier]) / self.flowers["side_px"][later]

    def _similarity(self, later: np.ndarray, earlier: np.ndarray) -> np.ndarray:
        new, old = (appearance.normalised(self.features[rows]) for rows in (later, earlier))
        return appearance.cosine_similarity(new, old)

    def _lost(self, rows: np.ndarray) -> np.ndarray:
        return self.flowers["drift_px"][rows] > abs(self.size_px) / 2

    def _leeway_px(self, rows: np.ndarray) -> np.ndarray:
        return abs(self.size_px) / 4 + _WIDE_DRIFTS * self.flowers["drift_px"][rows]

    def _from_centre_px(self) -> np.ndarray:
        return np.abs(self.flowers["position"][self.remembered] - self.size_px / 2)
