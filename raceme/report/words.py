"""The report's fixed text, kept out of the template so that it gets translated."""

from ..i18n import tr

WORDS = {
    "title": tr("Flowering report"),
    "ranking": tr("Ranking"),
    "ranking_note": tr(
        "Adjusted means with 95% confidence intervals, the highest first. Genotypes whose "
        "intervals overlap widely may not differ. The BLUP pulls a mean towards the trial's "
        "average as far as it is uncertain, and is the better forecast for selection."
    ),
    "heritability": tr("Heritability"),
    "noisy": tr("Heritability is low, so much of this order is chance."),
    "genotype": tr("Genotype"),
    "plots": tr("Plots"),
    "mean": tr("Mean"),
    "interval": tr("95% interval"),
    "vs_checks": tr("vs checks"),
    "check": tr("check"),
    "line_is_checks": tr("The dashed line is the mean of the checks."),
    "line_is_mean": tr("The dashed line is the mean of all genotypes."),
    "the_rest": tr("The other {count} genotypes"),
    "outliers": tr("Outliers, kept in the analysis:"),
    "left_out": tr("Left out of the analysis"),
    "curves": tr("Flowering curves"),
    "trial_mean": tr("Trial mean"),
    "genotype_means": tr("Genotype means"),
    "checks": tr("Checks"),
    "panels": tr("By genotype"),
    "panels_note": tr(
        "On the same axes. Bold is the genotype's mean, thin lines are its plots, and the dashed "
        "line is the trial mean."
    ),
    "panels_cut_short": tr("The {count} that flowered most are shown, with the checks."),
    "maps": tr("Field maps"),
    "maps_note": tr("Grey plots have no value. Point at a plot for its id, genotype and value."),
    "north": tr("North"),
    "no_north": tr("Drawn by row and column, with row 1 at the bottom."),
    "flagged": tr("Flagged plots"),
    "none_flagged": tr("No plot is flagged."),
    "all_plots": tr("All plots"),
    "flights": tr("Flights"),
    "settings": tr("Settings"),
    "no_settings": tr("The input files carry no record of their settings."),
    "definitions": tr("Definitions"),
    "made": tr("Made with Raceme {version} on {date}."),
}
