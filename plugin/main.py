"""The plugin object. `qgis_process` gives it no window, and calls only `initProcessing`."""

from __future__ import annotations

import sys
from typing import TYPE_CHECKING

from qgis.core import QgsApplication

from ..processing_provider.provider import RacemeProvider
from ..qgis_common.engine.child import Child

if TYPE_CHECKING:
    from qgis.gui import QgisInterface

    from .window import Window


class RacemePlugin:
    def __init__(self, iface: QgisInterface | None) -> None:
        self._iface = iface
        self._provider: RacemeProvider | None = None
        self.window: Window | None = None

    def initProcessing(self) -> None:
        if self._provider is None:
            self._provider = RacemeProvider()
            self._provider.register()

    def initGui(self) -> None:
        from .window import Window

        self.initProcessing()
        self.window = Window(self._iface)

    def unload(self) -> None:
        if self.window is not None:
            self.window.remove()
        Child.end_all()
        QgsApplication.processingRegistry().removeProvider("raceme")
        self._provider = self.window = None
        # QGIS forgets only what an import statement loaded. The catalog's other modules would
        # survive an upgrade, with the old release's parameters.
        own = f"{__name__.partition('.')[0]}."
        for name in [name for name in sys.modules if name.startswith(own)]:
            del sys.modules[name]
