"""What the panels and the Processing provider share: the engine's process, settings and looks.

Like them, it runs on QGIS's Python (3.9 and later), with nothing that QGIS does not bring.
"""

from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
