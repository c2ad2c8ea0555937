"""Cameras to test with. They share no code with the one that the model trains through.

`bayer` has a round aperture, a colour filter array, shot noise and a sharpening filter; `refly` is
the reference data's. Colour changes are made on the tones, or in sRGB's linear light.
"""

import os
import sys
from dataclasses import dataclass
from importlib import import_module
from pathlib import Path

import cv2
import numpy as np

REFERENCE = Path(os.environ.get("RACEME_REFERENCE_DATA", "../shared"))
GSD_MM = 3.1
sys.path.append(str(REFERENCE / "tools"))
refly = import_module("refly")


@dataclass(frozen=True)
class Flight:
    """One way to see a plot. The defaults leave it as it is."""

    pixel_mm: float = GSD_MM
    camera: str = "refly"
    jpeg: int | None = None
    haze: float = 0
    haze_in_light: bool = False
    balance: tuple[float, float] = (1, 1)  # of red and blue
    saturation: float = 1
    exposure: float = 1  # on the tones
    reflectance: float | None = None  # of white; the file is then linear, in 16 bits
    size: float = 1  # of the flowers
    defocus_mm: float = 0  # the blur disc's diameter
    smear_mm: float = 0
    ghost_mm: float = 0
    noise: float = 0
    part: float = 1  # the share of the plot that exposure, defocus, smear and ghost affect

    def fly(self, rgb: np.ndarray, random: np.random.Generator) -> np.ndarray:
        """Return the mosaic's pixels, before any JPEG."""
        tones: np.ndarray = rgb.astype(np.float32) / 255
        rows = round(len(tones) * self.part)
        tones[:rows] = self._faults(tones[:rows], random)
        tones = self._coloured(tones).clip(0, 1)
        size = [round(side * self.size * GSD_MM / self.pixel_mm) for side in rgb.shape[1::-1]]
        if self.pixel_mm <= GSD_MM:
            tones = cv2.resize(tones, size, interpolation=cv2.INTER_CUBIC)
        else:
            tones = (_bayer if self.camera == "bayer" else _refly)(tones, size, random)
        tones = (tones + random.normal(0, self.noise / 255, (*size[::-1], 1))).clip(0, 1)
        if self.reflectance:
            return (_decode(tones) * self.reflectance * 65535).round().astype(np.uint16)
        return (255 * tones).round().astype(np.uint8)

    def _faults(self, tones: np.ndarray, random: np.random.Generator) -> np.ndarray:
        angle = random.uniform(0, np.pi)
        heading = np.array([np.sin(angle), np.cos(angle)]) / GSD_MM
        if self.defocus_mm:
            tones = _encode(cv2.filter2D(_decode(tones), -1, _disc(self.defocus_mm / GSD_MM)))
        if self.smear_mm:
            path = np.linspace(-0.5, 0.5, 500)[:, None] * heading * self.smear_mm
            kernel = np.histogramdd(path, bins=[np.arange(-30.5, 31)] * 2)[0]
            tones = cv2.filter2D(tones, -1, kernel / kernel.sum())
        if self.ghost_mm:
            tones = (tones + np.roll(tones, (heading * self.ghost_mm).astype(int), (0, 1))) / 2
        return tones * self.exposure

    def _coloured(self, tones: np.ndarray) -> np.ndarray:
        if self.haze_in_light and self.haze:
            veiled = _decode(tones) * (1 - self.haze) + self.haze * np.array([0.42, 0.45, 0.5], "f")
            tones = _encode(veiled)
        else:
            tones = tones * (1 - self.haze) + self.haze * np.array([0.78, 0.8, 0.84], np.float32)
        grey = cv2.cvtColor(tones, cv2.COLOR_RGB2GRAY)[..., None]
        red, blue = self.balance
        return (grey + self.saturation * (tones - grey)) * np.array([red, 1, blue], np.float32)


def _refly(tones: np.ndarray, size: list[int], random: np.random.Generator) -> np.ndarray:
    rgba = cv2.cvtColor((255 * tones).round().astype(np.uint8), cv2.COLOR_RGB2RGBA)
    levels = refly.photograph(rgba, size, random.uniform(0.4, 0.55))[..., :3]
    return (levels + random.normal(0, 1.5, (*size[::-1], 1))) / 255


def _bayer(tones: np.ndarray, size: list[int], random: np.random.Generator) -> np.ndarray:
    light = cv2.filter2D(_decode(tones), -1, _disc(2 * tones.shape[1] / size[0]))
    light = cv2.resize(light, size, interpolation=cv2.INTER_AREA)
    y, x = np.indices(light.shape[:2])
    raw = random.poisson(3000 * light[y, x, y % 2 + x % 2].clip(0)).astype(np.uint16)
    tones = _encode(cv2.cvtColor(raw, cv2.COLOR_BayerRGGB2RGB_EA) / np.float32(3000))
    return tones + 0.5 * (tones - cv2.blur(tones, (3, 3)))


def _disc(diameter_px: float) -> np.ndarray:
    reach = np.arange(-int(diameter_px / 2) - 1, int(diameter_px / 2) + 2)
    kernel = (diameter_px / 2 + 0.5 - np.hypot(reach, reach[:, None])).clip(0, 1)
    return kernel / kernel.sum()


def _decode(tones: np.ndarray) -> np.ndarray:
    return np.where(tones <= 0.04045, tones / 12.92, cv2.pow((tones + 0.055) / 1.055, 2.4))


def _encode(light: np.ndarray) -> np.ndarray:
    curved = 1.055 * cv2.pow(light.clip(1e-6), 1 / 2.4) - 0.055
    return np.where(light <= 0.0031308, 12.92 * light, curved)
