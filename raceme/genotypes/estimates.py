"""From two REML fits to what a breeder reads: means, BLUPs, heritability and outliers."""

from dataclasses import dataclass
from itertools import product

import numpy as np
from scipy import special

from ..i18n import tr
from .design import GENOTYPE, Design, NotEstimableError
from .reml import Solution, fit

RESIDUAL = "residual"
OUTLIER_RISK = 0.05  # of naming any plot in a trial that has no outlier
_NEGLIGIBLE = 1e-9


@dataclass(frozen=True)
class Estimates:
    """One trait's results: arrays by genotype code, then arrays by plot."""

    blue: np.ndarray
    blue_se: np.ndarray
    blup: np.ndarray
    heritability: float
    variances: dict[str, float]
    degrees: int
    expected: np.ndarray
    studentised: np.ndarray
    is_outlier: np.ndarray


def estimate(design: Design, values: np.ndarray) -> Estimates:
    """Fit genotypes as fixed for the adjusted means, then as random for BLUPs and heritability."""
    means = np.bincount(design.genotype, values) / np.bincount(design.genotype)
    if np.abs(values - means[design.genotype]).max() <= _NEGLIGIBLE * np.abs(values).max():
        raise NotEstimableError(tr("the plots of a genotype all have the same value"))
    centre = values.mean()
    fixed = fit(design, values - centre, random_genotypes=False)
    random = fit(design, values - centre, random_genotypes=True)
    degrees = int(fixed.equations.degrees)
    studentised = _studentised_residuals(fixed)
    limit = -special.stdtrit(degrees - 1, OUTLIER_RISK / 2 / len(values))
    return Estimates(
        blue=centre + _genotype_means(fixed),
        blue_se=_standard_errors(fixed),
        blup=centre + _genotype_means(random),
        heritability=_cullis_heritability(random),
        variances={
            GENOTYPE: random.variance(GENOTYPE),
            **{term: fixed.variance(term) for term in design.random},
            RESIDUAL: fixed.residual_variance,
        },
        degrees=degrees,
        expected=values - fixed.residuals,
        studentised=studentised,
        is_outlier=np.abs(studentised) > limit,
    )


def _genotype_means(solution: Solution) -> np.ndarray:
    return solution.genotype_effects + solution.equations.mean_replicate @ solution.field_effects


def _standard_errors(fixed: Solution) -> np.ndarray:
    weights = fixed.equations.mean_replicate - fixed.absorbed.toarray()
    with_field = weights @ fixed.field_covariance
    variances = 1 / fixed.diagonal + (with_field * weights).sum(axis=1)
    return np.sqrt(fixed.residual_variance * (variances + _kenward_roger(fixed, with_field)))


def _kenward_roger(fixed: Solution, with_field: np.ndarray) -> np.ndarray | float:
    """Return what each mean's variance gains because the variances are themselves estimated.

    `with_field` is each mean's covariance with the field effects.
    """
    spans = fixed.equations.spans
    terms = [(spans[term], ratio) for term, ratio in fixed.ratios.items() if fixed.variance(term)]
    if not terms:
        return 0.0
    squares, traces = np.zeros((len(terms), len(terms))), np.zeros(len(terms))
    sensitivity = np.zeros((*squares.shape, len(with_field)))
    for (i, (first, ratio)), (j, (second, other_ratio)) in product(enumerate(terms), repeat=2):
        # Zi' P Zj, where P projects the fixed effects away.
        projected = -fixed.field_covariance[first, second] / (ratio * other_ratio)
        if i == j:
            projected += np.eye(len(projected)) / ratio
            traces[i] = np.trace(projected)
        squares[i, j] = (projected**2).sum()
        left, right = with_field[:, first] / ratio, with_field[:, second] / other_ratio
        sensitivity[i, j] = (left @ projected * right).sum(axis=1)
    information = (squares - np.outer(traces, traces) / fixed.equations.degrees) / 2
    return 2 * np.tensordot(np.linalg.pinv(information), sensitivity)


def _cullis_heritability(random: Solution) -> float:
    """Return 1 − (mean variance of a difference between two BLUPs) / (2 × genetic variance)."""
    if not random.variance(GENOTYPE):
        return 0.0
    count = len(random.diagonal)
    summed = random.absorbed.sum(axis=0)
    of_total = (1 / random.diagonal).sum() + summed @ random.field_covariance @ summed
    of_difference = 2 * (random.genotype_error_variances.sum() - of_total / count) / (count - 1)
    return float(1 - of_difference / (2 * random.ratios[GENOTYPE]))


def _studentised_residuals(fixed: Solution) -> np.ndarray:
    """Scale each residual by the error estimated without it. A genotype's only plot gets 0."""
    equations = fixed.equations
    own = equations.genotypes @ (1 / fixed.diagonal)
    leverage = own + fixed.field_variance(equations.field - equations.genotypes @ fixed.absorbed)
    squared = fixed.residuals**2 / np.maximum(1 - leverage, _NEGLIGIBLE) / fixed.residual_variance
    others = np.maximum(equations.degrees - squared, _NEGLIGIBLE) / (equations.degrees - 1)
    return np.sign(fixed.residuals) * np.sqrt(squared / others)
