from __future__ import annotations

from qgis.core import QgsApplication, QgsProcessingProvider
from qgis.PyQt.QtGui import QIcon

from ..qgis_common import icons
from ..raceme import __version__
from ..raceme.catalog import ALGORITHMS
from .algorithm import EngineAlgorithm
from .demo import DemoAlgorithm
from .models import TITLES, ShippedModel
from .photos import PHOTOS, PhotosAlgorithm
from .setup import SETUP, SetupAlgorithm

DECLARED = (SETUP, *ALGORITHMS.values(), PHOTOS)
_CLASSES = {"photos": PhotosAlgorithm, "setup": SetupAlgorithm, "demo": DemoAlgorithm}


class RacemeProvider(QgsProcessingProvider):
    def register(self) -> None:
        QgsApplication.processingRegistry().addProvider(self)
        self.refreshAlgorithms()

    def load(self) -> bool:
        """Load nothing yet: a model finds its steps only once the registry has the provider."""
        return True

    def loadAlgorithms(self) -> None:
        for declared in DECLARED:
            self.addAlgorithm(_CLASSES.get(declared.name, EngineAlgorithm)(declared))
        for name in TITLES:
            self.addAlgorithm(ShippedModel(name))

    def id(self) -> str:
        return "raceme"

    def name(self) -> str:
        return "Raceme"

    def versionInfo(self) -> str:
        return __version__

    def icon(self) -> QIcon:
        return icons.icon()

    def svgIconPath(self) -> str:
        return icons.path("raceme")
