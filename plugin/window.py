"""What Raceme adds to the QGIS window: a menu, a toolbar, an options page and two panels."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

from qgis.gui import QgisInterface
from qgis.PyQt.QtCore import Qt
from qgis.PyQt.QtWidgets import QDockWidget, QMenu

from ..processing_provider import models
from ..processing_provider.provider import DECLARED
from ..qgis_common import icons
from ..raceme.catalog.declaration import Group
from ..raceme.i18n import tr
from . import dialogs, options

_IN_TOOLBAR = ("grid", "count", "review", "train", "season", "report", "monitor")


class Window:
    def __init__(self, iface: QgisInterface) -> None:
        self._iface = iface
        self.panels: dict[str, QDockWidget] = {}
        self.menu = QMenu("Raceme", iface.mainWindow())
        self.menu.setIcon(icons.icon())
        self.menu.setToolTipsVisible(True)
        self._fill_menu()
        iface.pluginMenu().addMenu(self.menu)

        self._toolbar = iface.addToolBar("Raceme")
        self._toolbar.setObjectName("raceme_toolbar")
        actions = {action.objectName(): action for action in self.menu.actions()}
        self._toolbar.addActions(
            [actions[f"raceme_{n}"] for n in _IN_TOOLBAR if f"raceme_{n}" in actions]
        )

        self._options = options.OptionsFactory()
        iface.registerOptionsWidgetFactory(self._options)
        dialogs.ensure_engine(iface)

    def remove(self) -> None:
        dialogs.withdraw_offer(self._iface)
        self._iface.unregisterOptionsWidgetFactory(self._options)
        self._iface.pluginMenu().removeAction(self.menu.menuAction())
        for panel in self.panels.values():
            panel.close()
            self._iface.removeDockWidget(panel)
        for widget in (self.menu, self._toolbar, *self.panels.values()):
            widget.setParent(None)
            widget.deleteLater()

    def _fill_menu(self) -> None:
        for group in Group:
            if group is Group.MODEL:
                tip = tr("Check and correct the points of a few plots.")
                self._add("review", tr("Review counts"), tip, self._show_review)
            for declared in (declared for declared in DECLARED if declared.group is group):
                show = partial(dialogs.open_algorithm, self._iface, declared.name)
                self._add(declared.name, f"{declared.title}…", declared.help.split("\n")[0], show)
            if group is Group.START:
                for name, (title, tip) in models.TITLES.items():
                    self._add(
                        name, f"{title}…", tip, partial(dialogs.open_algorithm, self._iface, name)
                    )
            if group is Group.COUNT:
                tip = tr("Count flowers in a camera's picture as it comes.")
                self._add("monitor", tr("Live monitor"), tip, self._show_monitor)
            self.menu.addSeparator()
        show = partial(self._iface.showOptionsDialog, self._iface.mainWindow(), options.PAGE)
        self._add("options", tr("Options and diagnostics…"), "", show)

    def _add(self, name: str, title: str, tip: str, call: Callable[[], object]) -> None:
        action = self.menu.addAction(icons.icon(name), title)
        action.setObjectName(f"raceme_{name}")
        action.setToolTip(f"<b>{title.rstrip('…')}</b><br>{tip}" if tip else "")
        action.triggered.connect(lambda: call())

    # The panels are imported on first use, which keeps QGIS's start quick.
    def _show_review(self) -> None:
        from .review.panel import ReviewPanel

        self._show_panel("review", ReviewPanel, Qt.DockWidgetArea.RightDockWidgetArea)

    def _show_monitor(self) -> None:
        from .monitor import MonitorPanel

        self._show_panel("monitor", MonitorPanel, Qt.DockWidgetArea.BottomDockWidgetArea)

    def _show_panel(self, name: str, kind: type[QDockWidget], area: Qt.DockWidgetArea) -> None:
        if name not in self.panels:
            self.panels[name] = kind(self._iface)
            self.panels[name].setObjectName(f"raceme_{name}_panel")
            self._iface.addDockWidget(area, self.panels[name])
        self.panels[name].show()
        self.panels[name].raise_()
