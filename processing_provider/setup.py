"""`raceme:setup`, the one algorithm that exists only in QGIS."""

from __future__ import annotations

from qgis.core import QgsProcessingContext, QgsProcessingFeedback, QgsProcessingOutputString

from ..qgis_common import settings
from ..qgis_common.engine import launch
from ..qgis_common.engine.environment import check_own_python
from ..raceme.catalog.declaration import Algorithm, Group, Kind, named
from ..raceme.i18n import tr
from .algorithm import DeclaredAlgorithm, Values, user_errors

# Each flag is named after an extra in pyproject.toml.
SETUP = Algorithm(
    name="setup",
    title=tr("Set up the engine"),
    group=Group.START,
    help=tr(
        "Downloads a Python and the packages that Raceme's engine needs, once. They take "
        "about 1 GB.\n\n"
        "They go into a folder of your QGIS profile, through the proxy in QGIS's options. QGIS's "
        "own Python is not touched. Run it again to repair the folder.\n\n"
        'To use a Python of your own instead, choose it as "Engine Python" in '
        "Settings > Options > Raceme."
    ),
    example="qgis_process run raceme:setup",
    module="",
    parameters=named(
        train=Kind.FLAG(
            tr("Also install the packages for training"),
            tr("Otherwise they are installed when you first train."),
            advanced=True,
        ),
        cluster=Kind.FLAG(
            tr("Also install Dask"),
            tr("Otherwise it is installed when you first name a scheduler."),
            advanced=True,
        ),
    ),
)


class SetupAlgorithm(DeclaredAlgorithm):
    def initAlgorithm(self, configuration: Values | None = None) -> None:
        super().initAlgorithm(configuration)
        self.addOutput(QgsProcessingOutputString("PYTHON", tr("Engine Python")))

    def processAlgorithm(
        self, parameters: Values, context: QgsProcessingContext, feedback: QgsProcessingFeedback
    ) -> Values:
        flags = self.declared.parameters
        extras = [p.name for p in flags if self.parameterAsBool(parameters, p.qgis_name, context)]
        with user_errors():
            if settings.chosen_python():
                feedback.pushInfo(tr('"Engine Python" is set, so nothing is installed.'))
                check_own_python(launch.python(), extras, feedback)
            else:
                launch.set_up(extras, feedback)
            feedback.pushInfo(tr("Raceme is ready."))
            return {"PYTHON": str(launch.python())}
