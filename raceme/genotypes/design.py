"""Which genotype, replicate and block each value belongs to, and whether that can be estimated."""

import logging
from dataclasses import dataclass

import numpy as np
import pandas as pd
from scipy import sparse
from scipy.sparse.csgraph import connected_components

from ..errors import RacemeError
from ..i18n import tr

log = logging.getLogger(__name__)

GENOTYPE, REPLICATE, BLOCK, ROW, COLUMN = "genotype", "replicate", "block", "row", "column"
MAX_LEVELS = 5000  # replicates, blocks, rows and columns together: their equations are dense
MIN_RESIDUAL_DEGREES = 2


class NotEstimableError(RacemeError):
    """The plots that have a value do not allow genotypes to be compared."""


@dataclass(frozen=True)
class Design:
    """Each factor as codes from 0, one for each plot."""

    names: list[str]  # of the genotypes, by code
    genotype: np.ndarray
    replicate: np.ndarray
    random: dict[str, np.ndarray]


def incidence(codes: np.ndarray) -> sparse.csr_array:
    """Return the plots × levels matrix of ones and zeros."""
    return sparse.csr_array((np.ones(len(codes)), (np.arange(len(codes)), codes)))


def make_design(factors: pd.DataFrame) -> Design:
    """Code the labels in `factors`, whose columns are named after their roles."""
    if REPLICATE not in factors:
        factors = factors.assign(**{REPLICATE: ""})
    genotype, names = pd.factorize(factors[GENOTYPE], sort=True)
    replicate = pd.factorize(factors[REPLICATE])[0]
    _require_comparable(genotype, replicate)
    random: dict[str, np.ndarray] = {}
    for role in (role for role in (BLOCK, ROW, COLUMN) if role in factors):
        nesting = [REPLICATE, role] if role == BLOCK else [role]
        codes = factors.groupby(nesting).ngroup().to_numpy()
        if _determines(genotype, codes) and codes.max() > 0:
            message = tr("each genotype lies in a single {role}, so the two cannot be told apart")
            raise NotEstimableError(message, role=role)
        if _adds_nothing(codes, replicate, list(random.values())):
            message = tr(
                "The {role} effect is left out: it only repeats the plots, the replicates or "
                "another effect."
            )
            log.warning(message.format(role=role))
        else:
            random[role] = codes
    levels = sum(codes.max() + 1 for codes in (replicate, *random.values()))
    if levels > MAX_LEVELS:
        message = tr("{count:,} replicates, blocks, rows and columns; the limit is {limit:,}")
        raise NotEstimableError(message, count=levels, limit=MAX_LEVELS)
    return Design(list(names), genotype, replicate, random)


def _require_comparable(genotype: np.ndarray, replicate: np.ndarray) -> None:
    genotypes, replicates = len(set(genotype)), len(set(replicate))
    if genotypes < 2:
        raise NotEstimableError(tr("fewer than two genotypes have a value"))
    if len(genotype) - genotypes - (replicates - 1) < MIN_RESIDUAL_DEGREES:
        message = tr(
            "{plots} plots of {genotypes} genotypes leave too little replication to estimate "
            "the error"
        )
        raise NotEstimableError(message, plots=len(genotype), genotypes=genotypes)
    together = incidence(replicate).T @ incidence(genotype)
    if connected_components(together @ together.T)[0] > 1:
        raise NotEstimableError(
            tr("some replicates share no genotype with the rest, so they cannot be compared")
        )


def _determines(first: np.ndarray, second: np.ndarray) -> bool:
    """Tell whether plots that share a level of `first` always share one of `second`."""
    return len(set(zip(first, second, strict=True))) == len(set(first))


def _adds_nothing(codes: np.ndarray, replicate: np.ndarray, earlier: list[np.ndarray]) -> bool:
    return (
        len(set(codes)) == len(codes)
        or _determines(replicate, codes)
        or any(_determines(codes, other) and _determines(other, codes) for other in earlier)
    )
