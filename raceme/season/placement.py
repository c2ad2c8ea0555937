"""Where the plots lie on each flight.

Flights that match one another form a group, and the plots are laid on each group's mean picture.
A flight that may have drifted, and cannot be followed, is not placed.
"""

import logging
from dataclasses import dataclass
from enum import Enum

import numpy as np

from .. import progress
from ..i18n import tr
from ..imagery.similarity import Similarity, as_complex, as_pairs
from ..plots.align.anchor import choose_anchor
from ..plots.align.drift import NEAR_M, Comparison, compare
from ..plots.align.greenness import is_bare
from ..plots.align.layout import PlotLayout
from ..plots.align.sites import find_sites
from ..plots.align.views import Views
from .cache import Cache, digest
from .flights import Flight

log = logging.getLogger(__name__)

_NEGLIGIBLE_M = 0.05  # leaves sway and grow by as much
_RECENT_FLIGHTS = 3


class Status(Enum):
    UNCHECKED = "unchecked"
    IN_PLACE = "in_place"
    CORRECTED = "corrected"
    NO_EVIDENCE = "no_evidence"
    NOT_PLACED = "not_placed"


@dataclass(frozen=True)
class Placement:
    status: Status
    shifts_m: np.ndarray  # of each plot, in trial coordinates


@dataclass(frozen=True)
class _Group:
    drifts: dict[int, Similarity]  # by flight, in the order of time
    error_m: dict[int, float]  # of the match that brought each flight in


@dataclass(frozen=True)
class _Anchoring:
    drifts: dict[int, Similarity]  # from the plots to each flight; empty if that is in doubt
    is_certain: bool = False  # else it rests on the georeference


class DriftEstimator:
    """`flights` are in the order of time, and `rows` are the plots to take evidence from."""

    def __init__(
        self,
        flights: list[Flight],
        layout: PlotLayout,
        rows: np.ndarray,
        cache: Cache,
        workers: int | None,
    ) -> None:
        self._flights, self._layout, self._views = flights, layout, Views.of(layout, rows)
        self._centres_m = as_complex(layout.centres[rows])
        self._comparisons: dict[tuple[int, int], Comparison] = {}
        self._pictures = []
        for index, flight in enumerate(flights):
            self._pictures.append(self._read(flight, cache, workers))
            progress.report((index + 1) / len(flights))

    def place(self, reference: int | None) -> list[Placement]:
        """The plots were drawn on the flight `reference`, if that is known."""
        bare = [index for index, picture in enumerate(self._pictures) if is_bare(picture)]
        cropped = [index for index in range(len(self._flights)) if index not in bare]
        groups = self._link(cropped, only_clear=False)
        if self._is_scattered(groups):
            groups = self._link(cropped, only_clear=True)
        anchorings = [self._anchor(group, reference) for group in groups]
        # One flight that is astray shows that no georeference of the season can be taken on trust.
        astray = self._is_scattered(groups) or any(
            not each.drifts or max(map(self._largest_m, each.drifts.values())) > NEAR_M
            for each in anchorings
        )
        # Bare soil matches nothing. Amid the season, it is the ground beside the trial.
        amid = range(min(cropped, default=0), max(cropped, default=0))
        drifts = {index: Similarity() for index in bare if not astray and index not in amid}
        unproven = set(bare)
        for group, anchoring in zip(groups, anchorings, strict=True):
            is_main = len(group.drifts) > len(cropped) / 2
            if anchoring.is_certain or is_main or not (astray or _is_passed_over(group, groups)):
                drifts |= anchoring.drifts
            if len(group.drifts) == 1 and not anchoring.is_certain:
                unproven |= group.drifts.keys()
        return [
            self._follow(flight, drifts.get(index), index not in unproven)
            for index, flight in enumerate(self._flights)
        ]

    def _read(self, flight: Flight, cache: Cache, workers: int | None) -> np.ndarray:
        def read() -> dict[str, np.ndarray]:
            green = self._views.read(flight.mosaic, self._layout, workers)
            return {"views": green.astype(np.float16)}

        plots = self._layout.plots
        where = digest(plots.to_wkb().tolist(), plots.crs.to_wkt(), self._views.corners_m.tolist())
        key = ("views", flight.key, where, self._views.shape)
        return cache.fetch([flight.mosaic.path], key, read)["views"].astype(np.float32)

    def _compare(self, earlier: int, later: int) -> Comparison:
        if (earlier, later) not in self._comparisons:
            pictures = self._pictures[earlier], self._pictures[later]
            self._comparisons[earlier, later] = compare(self._views, *pictures)
        return self._comparisons[earlier, later]

    def _link(self, flights: list[int], only_clear: bool) -> list[_Group]:
        """Match each flight with the latest before it that it can be matched with."""
        groups: list[_Group] = []
        for position, index in enumerate(flights):
            for earlier in flights[:position][: -_RECENT_FLIGHTS - 1 : -1]:
                found = self._compare(earlier, index)
                if found.drift and (found.is_clear or not only_clear):
                    group = next(each for each in groups if earlier in each.drifts)
                    group.drifts[index] = group.drifts[earlier].then(found.drift)
                    group.error_m[index] = found.error_m
                    break
            else:
                groups.append(_Group({index: Similarity()}, {index: 0}))
        return groups

    def _is_scattered(self, groups: list[_Group]) -> bool:
        """Say whether some flights are known to lie apart."""
        group_of = {index: group for group in groups for index in group.drifts}
        return any(
            self._largest_m(found.drift) > NEAR_M
            if found.drift
            else found.conflict and group_of[earlier] is not group_of[later]
            for (earlier, later), found in self._comparisons.items()
        )

    def _anchor(self, group: _Group, reference: int | None) -> _Anchoring:
        members, middle_m = list(group.drifts), self._centres_m.mean(keepdims=True)
        # The most central flight is the least likely to have the trial beyond its views.
        places_m = np.hstack([drift(middle_m) for drift in group.drifts.values()])
        central = group.drifts[members[np.abs(places_m - places_m[:, None]).sum(axis=0).argmin()]]
        drifts = {index: central.inverse().then(drift) for index, drift in group.drifts.items()}
        pictures = [self._views.undo(drifts[index], self._pictures[index]) for index in members]
        mean = np.ma.masked_invalid(pictures).mean(axis=0).filled(np.nan).astype(np.float32)
        sites = find_sites(self._views, self._layout, mean)
        shifts_m = np.hstack([drift.inverse().displacement(middle_m) for drift in drifts.values()])
        named = members.index(reference) if reference in drifts else None
        anchor = choose_anchor(shifts_m, named, sites, self._layout.max_shift_m)
        if anchor is None:
            return _Anchoring({})
        if isinstance(anchor, complex):
            moved = {index: Similarity(shift=anchor).then(drift) for index, drift in drifts.items()}
            return _Anchoring(moved, is_certain=True)
        moved = {}
        for position, index in enumerate(members):
            drift = drifts[members[anchor]].inverse().then(drifts[index])
            between = members[min(position, anchor) + 1 : max(position, anchor) + 1]
            errors_m = [group.error_m[each] for each in between]
            least_m = max(_NEGLIGIBLE_M, self._flights[index].mosaic.gsd_m, *errors_m)
            moved[index] = drift if self._largest_m(drift) >= least_m else Similarity()
        return _Anchoring(
            moved, named is not None or bool(sites and sites.is_the_only(shifts_m[anchor]))
        )

    def _largest_m(self, drift: Similarity) -> float:
        return float(np.abs(drift.displacement(self._centres_m)).max())

    def _follow(self, flight: Flight, drift: Similarity | None, is_proven: bool) -> Placement:
        centres_m = as_complex(self._layout.centres)
        shifts_m = as_pairs((drift or Similarity()).displacement(centres_m)).round(2)
        if not (drift and self._layout.meets(flight.mosaic, shifts_m)):
            message = tr(
                "{when}: the images do not show which plot is which, so the flight's values are "
                "NULL. Name a flight on which the plots fit (--reference-date), georeference the "
                "mosaic again or, if it is in its place, use --ignore-drift."
            )
            log.warning(message.format(when=flight.label))
            return Placement(Status.NOT_PLACED, np.zeros_like(shifts_m))
        if not is_proven:
            message = tr("{when}: no other flight matches this one clearly. The plots stay put.")
            log.warning(message.format(when=flight.label))
            return Placement(Status.NO_EVIDENCE, shifts_m)
        if not shifts_m.any():
            return Placement(Status.IN_PLACE, shifts_m)
        east, north = self._layout.plane.east_north(np.median(shifts_m, axis=0))
        message = tr("{when}: the plots follow a drift of {east:.2f} m east, {north:.2f} m north.")
        log.info(message.format(when=flight.label, east=east, north=north))
        return Placement(Status.CORRECTED, shifts_m)


def _is_passed_over(group: _Group, groups: list[_Group]) -> bool:
    """Flights between two that match each other should have matched them as well."""
    first, last = min(group.drifts), max(group.drifts)
    return any(min(other.drifts) < first and last < max(other.drifts) for other in groups)
