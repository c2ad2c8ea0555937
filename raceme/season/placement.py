"""Where the plots lie on each flight.

Flights that match one another form a group. The plots are taken as right on one flight of the
group, its anchor, and follow the drift from there. A later flight changes nothing before it,
unless it is the first on which the plots fit their canopy.
"""

import logging
from dataclasses import dataclass
from enum import Enum

import numpy as np

from .. import progress
from ..i18n import tr
from ..imagery.similarity import Similarity, as_pairs
from ..plots.align.canopy_fit import fit_to_canopy
from ..plots.align.drift import choose_views, compare, read_views
from ..plots.align.layout import PlotLayout
from .cache import Cache, digest
from .flights import Flight

log = logging.getLogger(__name__)

_NEGLIGIBLE_M = 0.05  # leaves sway and grow by as much
_FITTING_M = 0.12
_MISSING_M = 0.35  # more than lodging or a loosely drawn plot explains
_FITTED_PLOTS = 8
_RECENT_FLIGHTS = 2


class Status(Enum):
    UNCHECKED = "unchecked"
    IN_PLACE = "in_place"
    CORRECTED = "corrected"
    NO_EVIDENCE = "no_evidence"
    DOUBTFUL = "doubtful"  # it should have matched, and did not
    TOO_FAR = "too_far"


@dataclass(frozen=True)
class Placement:
    status: Status
    shifts_m: np.ndarray  # of each plot, in trial coordinates

    @property
    def is_weak(self) -> bool:
        """A mere lack of evidence is usual, as under a closed canopy, and flags nothing."""
        return self.status in (Status.DOUBTFUL, Status.TOO_FAR)


class DriftEstimator:
    """`rows` are the plots to take evidence from."""

    def __init__(
        self, layout: PlotLayout, rows: np.ndarray, cache: Cache, workers: int | None
    ) -> None:
        self._layout, self._rows, self._cache, self._workers = layout, rows, cache, workers
        self._key = digest(layout.plots.to_wkb().tolist(), layout.plots.crs.to_wkt(), rows.tolist())
        self._places_m = choose_views(layout, rows)
        self._centres_m = layout.centres @ (1, 1j)

    def place(self, flights: list[Flight], reference: int | None) -> list[Placement]:
        """`flights` are in the order of time; the plots were drawn on `reference`, if known."""
        groups, doubtful = self._link(flights)
        placements = {}
        for group in groups:
            anchor = reference if reference in group else self._anchor(group, flights)
            for index, drift in group.items():
                if len(group) > 1:
                    placements[index] = self._follow(
                        group[anchor].inverse().then(drift), flights[index]
                    )
                else:
                    placements[index] = self._stay(flights[index], index in doubtful)
        return [placements[index] for index in range(len(flights))]

    def _link(self, flights: list[Flight]) -> tuple[list[dict[int, Similarity]], set[int]]:
        views: list[np.ndarray] = []
        groups: list[dict[int, Similarity]] = []
        group_of: list[dict[int, Similarity]] = []
        doubtful = set()
        for index, flight in enumerate(flights):
            views.append(self._views(flight))
            # The head of the group comes first, so that errors do not add up along the season.
            recent = range(index - 1, max(index - 1 - _RECENT_FLIGHTS, -1), -1)
            heads = [min(group_of[earlier]) for earlier in recent]
            for earlier in dict.fromkeys([*heads, *recent]):
                found = compare(
                    views[earlier], views[index], self._places_m, self._layout.max_shift_m
                )
                if found.drift is not None:
                    group_of.append(group_of[earlier])
                    group_of[index][index] = group_of[index][earlier].then(found.drift)
                    break
                if found.distorted:
                    doubtful.add(index)
            else:
                groups.append({index: Similarity()})
                group_of.append(groups[-1])
            progress.report((index + 1) / len(flights))
        spanned = {index for group in groups for index in range(min(group), max(group))}
        shown = np.isfinite(views).mean(axis=(1, 2, 3))
        return groups, doubtful | {index for index in spanned if shown[index] > shown.max() / 2}

    def _views(self, flight: Flight) -> np.ndarray:
        def read() -> dict[str, np.ndarray]:
            return {"views": read_views(flight.mosaic, self._layout, self._places_m, self._workers)}

        key = ("views", flight.key, self._key)
        return self._cache.fetch([flight.mosaic.path], key, read)["views"]

    def _anchor(self, group: dict[int, Similarity], flights: list[Flight]) -> int:
        """Return the first flight, unless the plots miss its canopy and fit another's."""
        first = min(group)
        if all(self._is_negligible(drift, flights[index]) for index, drift in group.items()):
            return first
        if np.hypot(*np.nan_to_num(self._misfit_m(flights[first]))) <= _FITTING_M:
            return first
        fitting = (i for i in group if np.hypot(*self._misfit_m(flights[i])) <= _FITTING_M)
        return next(fitting, first)

    def _misfit_m(self, flight: Flight) -> np.ndarray:
        def fit() -> dict[str, np.ndarray]:
            rows = self._layout.sample(_FITTED_PLOTS, self._rows)
            with progress.listen(lambda _: None):
                found = fit_to_canopy(flight.mosaic, self._layout, rows, 1, 0, self._workers)
            return {"misfit": found.trial_m}

        key = ("misfit", flight.key, self._key)
        return self._cache.fetch([flight.mosaic.path], key, fit)["misfit"]

    def _is_negligible(self, drift: Similarity, flight: Flight) -> bool:
        largest_m = np.abs(drift.displacement(self._centres_m[self._rows])).max()
        return largest_m < max(_NEGLIGIBLE_M, flight.mosaic.gsd_m)

    def _follow(self, drift: Similarity, flight: Flight) -> Placement:
        still = np.zeros_like(self._layout.centres)
        if self._is_negligible(drift, flight):
            return Placement(Status.IN_PLACE, still)
        moves_m = drift.displacement(self._centres_m)
        shifts_m = as_pairs(moves_m).round(2)
        east, north = self._layout.plane.east_north(shifts_m[self._rows].mean(axis=0))
        if (np.abs(shifts_m[self._rows]) > self._layout.max_shift_m).any():
            message = tr(
                "{when}: the mosaic lies {east:.2f} m east and {north:.2f} m north of the others, "
                "half a plot or more. Its values would be those of other plots, so they are NULL. "
                "Georeference it again, or see --reference-date and --ignore-drift."
            )
            log.warning(message.format(when=flight.label, east=east, north=north))
            return Placement(Status.TOO_FAR, still)
        message = tr("{when}: the plots follow a drift of {east:.2f} m east, {north:.2f} m north.")
        log.info(message.format(when=flight.label, east=east, north=north))
        limit_m = self._layout.max_shift_m
        return Placement(Status.CORRECTED, np.clip(shifts_m, -limit_m, limit_m))

    def _stay(self, flight: Flight, doubtful: bool) -> Placement:
        doubtful = doubtful or bool((np.abs(self._misfit_m(flight)) > _MISSING_M).any())
        if doubtful:
            message = tr(
                "{when}: the mosaic seems distorted or far from its place. The plots stay put, "
                "and their traits are flagged. Look at it, and leave it out or use --ignore-drift."
            )
        else:
            message = tr("{when}: no other flight matches this one clearly. The plots stay put.")
        log.warning(message.format(when=flight.label))
        status = Status.DOUBTFUL if doubtful else Status.NO_EVIDENCE
        return Placement(status, np.zeros_like(self._layout.centres))
