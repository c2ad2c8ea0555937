"""Which bands of a raster are red, green and blue, and which value is white.

Both are settled once for the whole raster. A wrong guess would hide the flowers and count a
plausible zero, so doubt is an error that asks the user.
"""

import re
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from rasterio.io import DatasetReader

from ..errors import RacemeError
from ..files.record import Record
from ..i18n import tr
from .linear import looks_linear

_COLOURS = ("red", "green", "blue")
_BAND_NAME = r"(band[\W_]*\d*[\W_]*)?({colour}|{initial})([\W_]*(band|\d+ ?(nm)?\)?))?"
_INVISIBLE = re.compile(
    r"nir|infra|edge|thermal|[ls]wir|ndvi|ndre|\b(ir|re)\b|\b[789]\d\d ?(nm)?\b"
)
_FEWEST_TO_JUDGE = 100
_DARKEST_PEAK = 0.25  # of white: any daylight scene has brighter pixels
_DARKEST_LINEAR_PEAK = 0.15
# Judging a mosaic's colours. A tint is how many times a band exceeds its opposite, red or blue.
_TINT, _PETAL_TINT = 1.25, 1.8
_EVEN = 0.1  # two bands within this share of each other make cyan or yellow
_SHADE, _PETAL_BRIGHTNESS = 0.5, 1.5  # of the mean green
_MIN_BLUISH, _MIN_PURPLE = 0.005, 0.05  # shares of the sample
_LOPSIDED = 20  # unnatural pixels must outnumber their natural opposites this many times


@dataclass(frozen=True)
class BandSettings:
    """How to read a raster's values. What is None is worked out from the file."""

    bands: Sequence[str | int] | None = None  # red, green and blue
    white_level: float | None = None

    @classmethod
    def of(cls, record: Record) -> "BandSettings":
        return cls(record.settings.bands, record.settings.white)


AS_LABELLED = BandSettings()


def choose_bands(dataset: DatasetReader, wanted: Sequence[str | int] | None) -> list[int]:
    """Return the numbers of the red, green and blue bands: as asked, named, tagged or ordered."""
    names = [(name or "").strip().lower() for name in dataset.descriptions]
    is_radar = "complex" in dataset.dtypes[0]
    if is_radar or sum(tag.name != "alpha" for tag in dataset.colorinterp) < 3:
        message = tr(
            "{path} is not a colour image: it has {count} band(s), not red, green and blue."
        )
        raise RacemeError(message, path=dataset.name, count=dataset.count)
    invisible = _invisible_bands(dataset)
    if sum(tag.name != "alpha" for tag in dataset.colorinterp) - len(invisible) < 3:
        message = tr(
            "{path} has no blue band, or no other of red, green and blue: {names} is not visible "
            "light. Use the mosaic from the drone's colour camera."
        )
        raise RacemeError(message, path=dataset.name, names=", ".join(invisible.values()))
    if wanted:
        numbers = {str(number): number for number in dataset.indexes}
        numbers.update({name: number for number, name in enumerate(names, 1) if name})
        chosen = [numbers.get(str(band).strip().lower(), 0) for band in wanted]
        if len(chosen) != 3 or len(set(chosen) - {0}) != 3:
            raise ask_for_bands(
                dataset, tr("{bands} are not three of its bands").format(bands=wanted)
            )
        for name in filter(None, map(invisible.get, chosen)):
            raise ask_for_bands(dataset, tr("'{name}' is not visible light").format(name=name))
        return chosen
    if labelled := _labelled_bands(dataset):
        return labelled
    if dataset.count <= 4 and not invisible:
        return [1, 2, 3]
    raise ask_for_bands(dataset, tr("it does not say which bands are red, green and blue"))


def are_labelled(dataset: DatasetReader) -> bool:
    return bool(_labelled_bands(dataset))


def _labelled_bands(dataset: DatasetReader) -> list[int]:
    names = [(name or "").strip().lower() for name in dataset.descriptions]
    # Names outrank tags: GDAL tags any three bands of bytes as RGB, infrared too.
    tags = [tag.name for tag in dataset.colorinterp]
    if tags[:3] == list(_COLOURS) and sum(tag != "alpha" for tag in tags) > 4:
        tags = []  # multispectral stacks get these tags too, though they begin with blue
    for labels in (names, tags):
        found = [_bands_called(colour, labels) for colour in _COLOURS]
        if all(len(band) == 1 and band[0] not in _invisible_bands(dataset) for band in found):
            return [band[0] for band in found]
    return []


def _bands_called(colour: str, labels: list[str]) -> list[int]:
    pattern = _BAND_NAME.format(colour=colour, initial=colour[0])
    return [number for number, label in enumerate(labels, 1) if re.fullmatch(pattern, label)]


def _invisible_bands(dataset: DatasetReader) -> dict[int, str]:
    """Return the number and name of each band that is named or tagged as beyond red."""
    labels = zip(dataset.indexes, dataset.descriptions, dataset.colorinterp, strict=True)
    return {
        number: name or tag.name
        for number, name, tag in labels
        if _INVISIBLE.search(f"{name or ''} {tag.name}".lower())
    }


def ask_for_bands(dataset: DatasetReader, reason: str) -> RacemeError:
    labels = zip(dataset.indexes, dataset.descriptions, dataset.colorinterp, strict=True)
    listing = ", ".join(f"{number} ({name or tag.name})" for number, name, tag in labels)
    message = tr(
        "{path}: {reason}. Name the red, green and blue bands, for example --bands 3,2,1. "
        "Its bands are: {listing}"
    )
    return RacemeError(message, path=dataset.name, reason=reason, listing=listing)


def check_colours(rgb: np.ndarray, dataset: DatasetReader, bands: Sequence[int]) -> None:
    """Refuse a 3 × N sample in whose colours no petal could look yellow."""
    textured = rgb[:, 1:][:, (rgb[:, 1:] != rgb[:, :-1]).any(axis=0)]  # leaves padding out
    if textured.shape[1] < _FEWEST_TO_JUDGE:
        return
    red, green, blue = textured.astype(float)
    if (red == green).all() and (green == blue).all():
        message = tr("{path} is not a colour image: its three bands are the same.")
        raise RacemeError(message, path=dataset.name)
    if _looks_swapped(red, green, blue):
        message = tr(
            "{path} looks blue, as if red and blue were swapped. If they are, give "
            "--bands {swapped}. If its colours look natural to you, give --bands {same}."
        )
    elif _looks_false(red, green, blue):
        message = tr(
            "{path} looks like a false-colour image, such as one with infrared. Name its red, "
            "green and blue bands with --bands. If its colours look natural to you, give "
            "--bands {same}."
        )
    else:
        return
    same, swapped = (",".join(map(str, order)) for order in (bands, bands[::-1]))
    raise RacemeError(message, path=dataset.name, same=same, swapped=swapped)


def _looks_swapped(red: np.ndarray, green: np.ndarray, blue: np.ndarray) -> bool:
    """Far bluer than soil, leaves or petals ever are. Or, since a blue roof can hide that,
    with petals turned cyan."""
    brightness = green.mean()

    def tinted_and_petal_shares(band: np.ndarray, opposite: np.ndarray) -> np.ndarray:
        is_lit = band > _SHADE * brightness  # shadows are blue anyway
        tinted = is_lit & (band > _TINT * opposite) & (band > (1 - _EVEN) * green)
        is_vivid = (band > _PETAL_TINT * opposite) & (band > _PETAL_BRIGHTNESS * brightness)
        return np.mean([tinted, tinted & is_vivid & (band < (1 + _EVEN) * green)], axis=1)

    bluish, reddish = tinted_and_petal_shares(blue, red), tinted_and_petal_shares(red, blue)
    return bool(((bluish > _MIN_BLUISH) & (bluish > _LOPSIDED * reddish)).any())


def _looks_false(red: np.ndarray, green: np.ndarray, blue: np.ndarray) -> bool:
    """Much of it purple, and next to nothing green or yellow."""
    purple = np.mean(green < (1 - _EVEN) * np.minimum(red, blue))
    leafy = np.mean((green > (1 - _EVEN) * red) & (green > (1 + _EVEN) * blue))
    return bool(purple > _MIN_PURPLE and purple > _LOPSIDED * leafy)


def choose_white(rgb: np.ndarray, dataset: DatasetReader) -> float:
    """Return the value that means full brightness, given a 3 × N sample of valid pixels."""
    if rgb.dtype == np.uint8:
        return 255
    if bits := dataset.tags(1, "IMAGE_STRUCTURE").get("NBITS") if rgb.dtype.kind == "u" else None:
        return 2 ** int(bits) - 1
    coloured = rgb[:, (rgb != rgb[0]).any(axis=0)]  # padding may be any shade of grey
    peak = float(np.percentile(coloured, 99.99)) if coloured.size else 0.0
    # Processing overshoots in floating point.
    slack, levels = (
        (1.5, [1, 255, 4095, 65535]) if rgb.dtype.kind == "f" else (1, [255, 4095, 65535])
    )
    white = next((level for level in levels if peak <= level * slack), np.inf)
    # Linear light shows in its deep shadows, and leaves its peak lower too.
    darkest = _DARKEST_LINEAR_PEAK if looks_linear(rgb, peak) else _DARKEST_PEAK
    if peak < white * darkest:
        raise ask_for_white(dataset.name, peak)
    return white


def ask_for_white(path: object, peak: float) -> RacemeError:
    message = tr(
        "{path}: the scale of its values is unclear (they reach {peak:g}). "
        "Give the value that means white with --white-level."
    )
    return RacemeError(message, path=path, peak=peak)


def to_bytes(bands: np.ndarray, white: float) -> np.ndarray:
    if bands.dtype == np.uint8 and white == 255:
        return bands
    if bands.dtype == np.uint16 and white in (4095, 65535):
        # A shift gives the original bytes back, whether they were scaled or padded with zeros.
        return (np.minimum(bands, int(white)) >> (int(white).bit_length() - 8)).astype(np.uint8)
    scaled = np.fmin(np.fmax(bands, 0), white, dtype=np.float32)  # also clears NaN
    scaled *= 255 / white
    return np.rint(scaled, out=scaled).astype(np.uint8)
