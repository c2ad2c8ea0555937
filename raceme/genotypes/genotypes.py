"""The `genotypes` algorithm."""

import logging
from collections.abc import Sequence

import numpy as np
import pandas as pd

from .. import progress
from ..catalog import fields
from ..errors import RacemeError
from ..files import cells
from ..files.columns import require_column
from ..files.layers import read_record
from ..files.outputs import Outputs
from ..files.record import Analysis
from ..files.source import Location, name_of
from ..files.tables import listing, numbers, read_table
from ..i18n import tr
from . import selection
from .design import BLOCK, COLUMN, GENOTYPE, REPLICATE, ROW, Design, NotEstimableError, make_design
from .estimates import Estimates, estimate
from .sites import require_one_trial

log = logging.getLogger(__name__)


def genotypes(
    table: Location,
    *,
    trait: str | Sequence[str],
    genotype: str,
    output: Location | None = None,
    replicate: str | None = None,
    block: str | None = None,
    row: str | None = None,
    column: str | None = None,
    checks: Sequence[str] = (),
    exclude: str | None = None,
    keep_flags: Sequence[str] = (),
    sheet: str | None = None,
    outliers: Location | None = None,
) -> pd.DataFrame:
    """Estimate each genotype's adjusted mean and BLUP, and each trait's heritability.

    Returns the table that is written to `output`.
    """
    traits = [trait] if isinstance(trait, str) else list(trait)
    named = {GENOTYPE: genotype, REPLICATE: replicate, BLOCK: block, ROW: row, COLUMN: column}
    roles = {role: name for role, name in named.items() if name}
    with Outputs({"genotypes": output, "outliers": outliers}, inputs=[table]) as outputs:
        expected = [*traits, *roles.values()]
        plots = read_table(table, sheet, geometry="Polygon", expected=expected, as_text=[genotype])
        factors = selection.read_factors(plots, roles, table)
        check_names = _find_checks(checks, factors[GENOTYPE])
        names = selection.plot_names(plots, table)
        dates = selection.flights(plots, factors, table)
        exclude = exclude and require_column(plots, exclude, table)
        reasons = selection.reasons_to_leave_out(plots, factors, dates, exclude, keep_flags)
        require_one_trial(plots[reasons == ""], factors[reasons == ""], table)
        left_out = {why: list(ids.unique()) for why, ids in names.groupby(reasons) if why}
        for why, ids in left_out.items():
            log.warning(tr("Left out ({reason}): {plots}").format(reason=why, plots=listing(ids)))

        series = {}
        for name in (require_column(plots, name, table) for name in traits):
            values = numbers(plots[reasons == ""], name, table).dropna()
            for date in dates.unique():
                series[f"{name} {date}".strip()] = values[dates[values.index] == date]
        means, suspects = _analyse(series, factors, names, check_names)

        design = {role: name for role, name in roles.items() if role != GENOTYPE}
        inputs = {"table": name_of(table), "trait": traits, **design, "keep_flags": keep_flags}
        analysis = Analysis(genotype, check_names, left_out, suspects.to_dict("records"))
        record = read_record(table).without_folders().then("genotypes", inputs, analysis=analysis)
        outputs.write("genotypes", means, record)
        outputs.write("outliers", suspects, record)
    return means


def _find_checks(checks: Sequence[str], genotypes: pd.Series) -> list[str]:
    known = {cells.key(name): name for name in genotypes.unique() if name}
    if unknown := [name for name in checks if cells.key(name) not in known]:
        message = tr("These checks are not in the trial: {checks}. Its genotypes are: {names}")
        raise RacemeError(message, checks=listing(unknown), names=listing(known.values()))
    return [known[cells.key(name)] for name in checks]


def _analyse(
    series: dict[str, pd.Series], factors: pd.DataFrame, names: pd.Series, checks: list[str]
) -> tuple[pd.DataFrame, pd.DataFrame]:
    """Analyse each trait. One that cannot be estimated is skipped, unless that is all of them."""
    means, suspects, refusals = [], [], []
    for done, (trait, values) in enumerate(series.items()):
        progress.report(done / len(series))
        try:
            design = make_design(factors.loc[values.index])
            estimates = estimate(design, values.to_numpy())
        except NotEstimableError as error:
            message = tr("'{trait}' cannot be estimated: {reason}.")
            refusals.append(message.format(trait=trait, reason=error))
            continue
        _log_fit(trait, design, estimates)
        means.append(_genotype_rows(trait, design, estimates, checks))
        suspects.append(_outlier_rows(trait, values, factors[GENOTYPE], names, estimates))
        if unseen := sorted(set(factors[GENOTYPE]) - {"", *design.names}):
            message = tr("{trait}: no usable plot, and so no row, for {names}")
            log.warning(message.format(trait=trait, names=listing(unseen)))
    if not means:
        raise RacemeError("\n".join(refusals) or tr("The table has no rows."))
    for refusal in refusals:
        log.warning(refusal)
    return pd.concat(means, ignore_index=True), pd.concat(suspects, ignore_index=True)


def _log_fit(trait: str, design: Design, estimates: Estimates) -> None:
    message = tr(
        "{trait}: {plots} plots of {genotypes} genotypes, heritability {heritability:.3f}. "
        "Variances: {variances}."
    )
    sizes = {"plots": len(design.genotype), "genotypes": len(design.names)}
    listed = ", ".join(f"{term} {value:.3g}" for term, value in estimates.variances.items())
    log.info(
        message.format(trait=trait, heritability=estimates.heritability, variances=listed, **sizes)
    )


def _genotype_rows(
    trait: str, design: Design, estimates: Estimates, checks: list[str]
) -> pd.DataFrame:
    means = {name: getattr(estimates, name) for name in ("blue", "blue_se", "blup", "heritability")}
    plots = np.bincount(design.genotype)
    rows = pd.DataFrame({"trait": trait, "genotype": design.names, **means, "plots": plots})
    if checks:
        rows["is_check"] = rows["genotype"].isin(checks)
        # With a check missing, the baseline would silently be another one.
        complete = set(checks) <= set(design.names)
        baseline = rows["blue"][rows["is_check"]].mean() if complete else np.nan
        rows["vs_checks"] = rows["blue"] - baseline
        rows["percent_of_checks"] = 100 * rows["blue"] / baseline if baseline > 0 else np.nan
    variances = {f"{term}_variance": value for term, value in estimates.variances.items()}
    rows = rows.assign(**variances, residual_df=estimates.degrees)
    rows = rows.sort_values("blue", ascending=False, kind="stable")
    rows.insert(6, "rank", rows["blue"].round(9).rank(method="min", ascending=False).astype(int))
    return rows


def _outlier_rows(
    trait: str, values: pd.Series, genotypes: pd.Series, names: pd.Series, estimates: Estimates
) -> pd.DataFrame:
    rows = pd.DataFrame(
        {
            "trait": trait,
            fields.PLOT_ID: names[values.index],
            "genotype": genotypes[values.index],
            "value": values,
            "expected": estimates.expected,
            "studentised_residual": estimates.studentised,
        }
    )[estimates.is_outlier]
    if len(rows):
        message = tr("{trait}: outliers, kept in the analysis: {plots}")
        log.warning(message.format(trait=trait, plots=listing(rows[fields.PLOT_ID])))
    return rows
