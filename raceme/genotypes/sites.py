"""Telling a table of several trials from one. Pooled, they would rank the sites, not genotypes."""

import re

import geopandas as gpd
import numpy as np
import pandas as pd
from scipy.cluster.hierarchy import fclusterdata

from ..errors import RacemeError
from ..files import cells
from ..files.source import Location
from ..files.tables import listing
from ..i18n import tr
from ..imagery.ground import centres
from .design import GENOTYPE, REPLICATE

_SITE = re.compile(
    r"(trial|test|study)?(site|location|loc|environment|env|station|farm|field|trial|study|expt|"
    r"experiment|standort|ort|lieu|essai|versuch|地点|试点)(name|id|no|code|number|dbid)?"
)
_YEAR = re.compile(r"(trial|study|harvest)?(year|season|jahr|année|年份)")
_MIN_PLOTS_A_SITE = 4
_APART_DEGREES = 0.01  # about a kilometre


def require_one_trial(table: pd.DataFrame, factors: pd.DataFrame, location: Location) -> None:
    """Sites may share a table where each replicate lies at one, since replicates are fixed."""
    replicates = factors.get(REPLICATE, pd.Series("", table.index))
    for name, sites in _site_labels(table, factors[GENOTYPE]).items():
        sites = sites[sites != ""]
        is_grouping = 1 < sites.nunique() <= len(sites) / _MIN_PLOTS_A_SITE
        if is_grouping and (sites.groupby(replicates).nunique() > 1).any():
            message = tr(
                "{path} holds several trials or sites ('{name}': {sites}), whose differences would "
                "pass for the genotypes'. Analyse each on its own, or give a --replicate field "
                "whose labels each belong to one of them."
            )
            raise RacemeError(message, path=location, name=name, sites=listing(sites.unique()))


def _site_labels(table: pd.DataFrame, genotypes: pd.Series) -> dict[str, pd.Series]:
    found = {}
    for name in table.columns:
        letters = re.sub(r"[\W_]", "", cells.key(name))
        if _SITE.fullmatch(letters) or _YEAR.fullmatch(letters):
            labels = table[name].astype(object).map(cells.key)
            # A year that never varies within a genotype is that of its release.
            if _SITE.fullmatch(letters) or (labels.groupby(genotypes).nunique() > 1).any():
                found[name] = labels
    if isinstance(table, gpd.GeoDataFrame) and table.crs and not table.crs.is_engineering:
        xy = centres(table.geometry.to_crs(4326).to_numpy())
        known = np.isfinite(xy).all(axis=1)
        cells_xy, owners = np.unique(
            (xy[known] / _APART_DEGREES).round(), axis=0, return_inverse=True
        )
        if len(cells_xy) > 1:
            groups = fclusterdata(cells_xy, 1.5, "distance")  # single linkage of adjoining cells
            found["geometry"] = pd.Series(groups[owners].astype(str), table.index[known])
    return found
