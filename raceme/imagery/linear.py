"""Rasters of linear light, such as reflectance. Models learn from photos, whose tones are sRGB."""

import numpy as np

# The darkest quarter of a field lies under 0.07 of white in linear light, and over 0.18 in sRGB.
_LINEAR_QUARTILE = 0.11
_LEVELS = 2**14  # enough to tell the darkest two tones apart
_LIGHT = np.linspace(0, 1, _LEVELS)
_TONES = np.where(_LIGHT > 0.0031308, 1.055 * _LIGHT ** (1 / 2.4) - 0.055, 12.92 * _LIGHT)
_BYTES = np.rint(255 * _TONES).astype(np.uint8)


def looks_linear(rgb: np.ndarray, white: float) -> bool:
    """Judge a 3 × N sample of valid pixels. Bytes are too coarse to hold linear light."""
    green = rgb[1, (rgb != rgb[0]).any(axis=0)]  # padding may be any shade of grey
    if rgb.dtype == np.uint8 or not green.size:
        return False
    return bool(np.percentile(green, 25) < _LINEAR_QUARTILE * white)


def to_srgb(bands: np.ndarray, white: float) -> np.ndarray:
    levels = np.fmin(np.fmax(bands, 0), white, dtype=np.float32)  # also clears NaN
    levels *= (_LEVELS - 1) / white
    return _BYTES[np.rint(levels, out=levels).astype(np.uint16)]
