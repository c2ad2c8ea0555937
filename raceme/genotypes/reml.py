"""REML for a variety trial, through Henderson's mixed-model equations.

A plot has one genotype, so the genotypes' block of the equations is diagonal. It is absorbed,
which leaves a dense system only as large as the replicates, blocks, rows and columns (the
"field" effects). Variances are handled as ratios to the residual one, which is profiled out.
"""

from functools import cached_property

import numpy as np
from scipy import linalg, optimize, sparse

from .design import GENOTYPE, Design, incidence

SMALLEST_RATIO, LARGEST_RATIO = 1e-7, 1e7
# The search runs on log(ratio + offset): well scaled for large ratios, and not flat near zero.
_OFFSET = 0.05
_ROWS_AT_ONCE = 1000


class Equations:
    """What does not depend on the variances. Genotypes are fixed unless `random_genotypes`."""

    def __init__(self, design: Design, values: np.ndarray, random_genotypes: bool) -> None:
        self.values = values
        self.genotypes = incidence(design.genotype)
        replicates = incidence(design.replicate)
        # Fixed genotypes carry the mean, so the first replicate then has no effect of its own.
        fixed = replicates if random_genotypes else replicates[:, 1:]
        parts = [fixed, *map(incidence, design.random.values())]
        self.field = sparse.hstack(parts, format="csr")
        ends = np.cumsum([part.shape[1] for part in parts])
        self.spans = dict(zip(design.random, map(slice, ends, ends[1:]), strict=False))
        self.terms = [*self.spans, GENOTYPE] if random_genotypes else list(self.spans)
        self.mean_replicate = np.zeros(ends[-1])
        self.mean_replicate[: ends[0]] = 1 / replicates.shape[1]
        self.plot_counts = np.bincount(design.genotype)
        self.degrees = len(values) - ends[0] - (0 if random_genotypes else len(design.names))
        self.crossing = (self.genotypes.T @ self.field).tocsr()
        self.field_square = (self.field.T @ self.field).toarray()


class Solution:
    """The effects for given variance ratios. Covariances are in units of the residual variance."""

    def __init__(self, equations: Equations, ratios: dict[str, float]) -> None:
        self.equations, self.ratios = equations, ratios
        values, genotypes, field = equations.values, equations.genotypes, equations.field
        self.diagonal = equations.plot_counts + 1 / ratios.get(GENOTYPE, np.inf)
        self.absorbed = sparse.diags_array(1 / self.diagonal) @ equations.crossing
        reduced = equations.field_square - (equations.crossing.T @ self.absorbed).toarray()
        for term, span in equations.spans.items():
            np.einsum("ii->i", reduced)[span] += 1 / ratios[term]
        factor = linalg.cholesky(reduced, lower=True)
        self.log_determinant = np.log(self.diagonal).sum() + 2 * np.log(np.diag(factor)).sum()
        self.field_covariance = _inverse(factor)
        totals = genotypes.T @ values
        self.field_effects = self.field_covariance @ (field.T @ values - self.absorbed.T @ totals)
        self.genotype_effects = totals / self.diagonal - self.absorbed @ self.field_effects
        self.residuals = values - genotypes @ self.genotype_effects - field @ self.field_effects
        penalty = sum(self._squared_effects(term) / ratio for term, ratio in ratios.items())
        self.residual_variance = (self.residuals @ self.residuals + penalty) / equations.degrees

    def variance(self, term: str) -> float:
        ratio = self.ratios[term]
        return ratio * self.residual_variance if ratio > 2 * SMALLEST_RATIO else 0.0

    def field_variance(self, rows: sparse.csr_array) -> np.ndarray:
        """Return the variance of each row's combination of field effects."""
        starts = range(0, rows.shape[0], _ROWS_AT_ONCE)
        chunks = (rows[start : start + _ROWS_AT_ONCE] for start in starts)
        return np.concatenate(
            [((chunk @ self.field_covariance) * chunk.toarray()).sum(axis=1) for chunk in chunks]
        )

    @cached_property
    def genotype_error_variances(self) -> np.ndarray:
        return 1 / self.diagonal + self.field_variance(self.absorbed)

    def deviance(self) -> tuple[float, np.ndarray]:
        """Return −2 × the restricted log-likelihood, and its gradient in the ratios."""
        deviance = self.log_determinant + self.equations.degrees * np.log(self.residual_variance)
        gradient = []
        for term, ratio in self.ratios.items():
            errors = self._error_variances(term)
            deviance += len(errors) * np.log(ratio)
            expected = (ratio - errors).sum()
            observed = self._squared_effects(term) / self.residual_variance
            gradient.append((expected - observed) / ratio**2)
        return deviance, np.array(gradient)

    def _squared_effects(self, term: str) -> float:
        span = self.equations.spans.get(term)
        effects = self.genotype_effects if span is None else self.field_effects[span]
        return effects @ effects

    def _error_variances(self, term: str) -> np.ndarray:
        span = self.equations.spans.get(term)
        if span is None:
            return self.genotype_error_variances
        return np.diag(self.field_covariance)[span]


def _inverse(cholesky: np.ndarray) -> np.ndarray:
    """Invert in a third of the time that solving for the identity takes."""
    lower = linalg.lapack.dpotri(cholesky, lower=True)[0] if len(cholesky) else cholesky
    return lower + np.tril(lower, -1).T


def fit(design: Design, values: np.ndarray, random_genotypes: bool) -> Solution:
    """Return the solution at the variances that maximise the restricted likelihood."""
    equations = Equations(design, values, random_genotypes)

    def solve(position: np.ndarray) -> Solution:
        ratios = np.exp(position) - _OFFSET
        return Solution(equations, dict(zip(equations.terms, ratios, strict=True)))

    def objective(position: np.ndarray) -> tuple[float, np.ndarray]:
        deviance, gradient = solve(position).deviance()
        return deviance, gradient * np.exp(position)

    position = np.zeros(len(equations.terms))
    if len(position):
        bounds = [np.log([SMALLEST_RATIO + _OFFSET, LARGEST_RATIO])] * len(position)
        position = optimize.minimize(
            objective, position, method="L-BFGS-B", jac=True, bounds=bounds, options={"ftol": 1e-12}
        ).x
    return solve(position)
