"""What tells one flight's mosaic from another's, whatever the file is called."""

import hashlib

import numpy as np
from rasterio.errors import RasterioError
from rasterio.windows import Window

from ..errors import explained
from ..i18n import tr
from .mosaic import Mosaic, open_dataset

_SAMPLES, _SIDE_PX = 7, 32


def fingerprint(mosaic: Mosaic) -> str:
    """Hash the position and a few patches of pixels. Adding overviews or tags changes neither."""
    digest = hashlib.sha256(repr((tuple(mosaic.transform), mosaic.width, mosaic.height)).encode())
    message = tr("{path} cannot be read as an image; it may be damaged or cut short: {error}")
    with explained(message, RasterioError, path=mosaic.path), open_dataset(mosaic.path) as dataset:
        for share in np.linspace(0.2, 0.8, _SAMPLES):
            window = Window(
                int(share * mosaic.width), int(share * mosaic.height), _SIDE_PX, _SIDE_PX
            )
            digest.update(dataset.read(1, window=window).tobytes())
    return digest.hexdigest()[:16]
