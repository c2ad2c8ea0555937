"""Pairing two sets of objects, in time that grows with the number of near pairs."""

import numpy as np
from scipy.sparse import csr_array
from scipy.sparse.csgraph import min_weight_full_bipartite_matching
from scipy.spatial import KDTree

from ..imagery.similarity import as_pairs

_NEIGHBOURS = 5


def near_pairs(points: np.ndarray, others: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """Pair each point with the few nearest of `others`, and return the indices of both."""
    count = min(_NEIGHBOURS, len(others))
    if not count:
        return np.empty(0, np.intp), np.empty(0, np.intp)
    _, nearest = KDTree(as_pairs(others)).query(as_pairs(points), count)
    return np.repeat(np.arange(len(points)), count), np.ravel(nearest)


def assign(rows: np.ndarray, columns: np.ndarray, gains: np.ndarray) -> tuple[np.ndarray, ...]:
    """Choose among candidate pairs, each row and column at most once, for the most gain."""
    worthwhile = gains > 0
    rows, columns, gains = rows[worthwhile], columns[worthwhile], gains[worthwhile]
    if not len(rows):
        return rows, columns
    row_names, rows = np.unique(rows, return_inverse=True)
    column_names, columns = np.unique(columns, return_inverse=True)
    # Every row gets a column of its own, at no gain, which stands for staying unmatched.
    alone, width = np.arange(len(row_names)), len(column_names)
    costs = gains.max() + 1 - np.concatenate([gains, np.zeros(len(alone))])
    places = np.concatenate([rows, alone]), np.concatenate([columns, width + alone])
    graph = csr_array((costs, np.array(places, np.int32)))
    rows, columns = min_weight_full_bipartite_matching(graph)
    return row_names[rows[columns < width]], column_names[columns[columns < width]]
