"""Which of several flights the plots were drawn on. Shifts are x + iy, in metres."""

import numpy as np

from ...imagery.similarity import as_pairs
from .sites import Sites

_SLACK_M = 0.2  # around a site, for plots that were drawn loosely
_NAMED_SLACK_M = 0.35
_SAME_PLACE_M = 0.12
_SAME_FIT = 0.01


def choose_anchor(
    shifts_m: np.ndarray, named: int | None, sites: Sites | None, max_shift_m: np.ndarray
) -> int | complex | None:
    """Return the flight, or the plots' shift if they fit on none, or None if that is in doubt.

    `shifts_m` are where each flight's georeference puts the plots among the `sites`.
    """
    fitting = np.ones(len(shifts_m), bool)
    fit = np.ones(len(shifts_m))
    if sites:
        fitting = _near(shifts_m, sites.possible_m, _SLACK_M if named is None else _NAMED_SLACK_M)
        fit = np.array([sites.fit(shift_m) for shift_m in shifts_m])
    if named is not None:
        return named if fitting[named] else None

    apart_m = shifts_m - shifts_m[:, None]
    votes = (np.abs(apart_m) <= _SAME_PLACE_M).sum(axis=1)
    good = fitting & (fit >= fit[fitting].max(initial=-np.inf) - _SAME_FIT)
    best = int((votes * good).argmax())
    on_same_plots = (np.abs(as_pairs(apart_m)) <= max_shift_m).all(axis=2)
    in_majority = on_same_plots.mean(axis=1) > 0.5

    if sites and sites.only_m is not None:
        if fitting[best] and (sites.is_the_only(shifts_m[best]) or votes[best] > len(votes) / 2):
            return best
        # A trial that is off by whole plots looks like one with a failed side and a guard row.
        on_other_plots = in_majority & ~fitting & _near(shifts_m, sites.centred_m, _SLACK_M)
        return None if on_other_plots.any() else sites.only_m

    # The plots would fit elsewhere too, so only the flights' agreement can speak for this site.
    rivals = fitting & ~on_same_plots[best]
    return best if fitting[best] and in_majority[best] and not rivals.any() else None


def _near(shifts_m: np.ndarray, sites_m: np.ndarray, slack_m: float) -> np.ndarray:
    return np.array([(np.abs(sites_m - shift_m) <= slack_m).any() for shift_m in shifts_m])
