"""What gaps between flights do to a short, simulated bloom, if no limit is put on them."""

from unittest.mock import patch

import numpy as np

from raceme.season import curve

SPREADS_TO_A_TENTH = np.sqrt(2 * np.log(10))


def errors(gap: int, rng: np.random.Generator) -> tuple[float, float, float]:
    length, skew, peak, height = rng.uniform((15, 1, 0, 80), (21, 1.6, gap, 400))
    rise = length / SPREADS_TO_A_TENTH / (1 + skew)
    days = np.arange(-6.0, 8) * gap
    share = np.exp(-0.5 * ((days - peak) / np.where(days < peak, rise, skew * rise)) ** 2)
    found = curve.describe(days, rng.poisson(height * share).astype(float), 3, 0.1)
    duration = found.end_day - found.onset_day
    return abs(found.peak_day - peak), found.height / height - 1, duration - length


def main() -> None:
    rng = np.random.default_rng(0)
    print("| Gap (days) | Peak day's error, 95th percentile | Mean height | Mean duration (days) |")
    print("|---|---|---|---|")
    with patch.object(curve, "longest_gap_days", return_value=np.inf):
        for gap in (5, 7, 8, 10, 14):
            day, height, duration = np.transpose([errors(gap, rng) for _ in range(300)])
            figures = f"{np.nanpercentile(day, 95):.1f} | {np.nanmean(height):+.0%}"
            print(f"| {gap} | {figures} | {np.nanmean(duration):+.1f} |")


if __name__ == "__main__":
    main()
