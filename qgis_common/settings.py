"""What the user has chosen in QGIS's options."""

from __future__ import annotations

import os
from urllib.parse import quote

from qgis.core import QgsNetworkAccessManager, QgsSettings
from qgis.PyQt.QtCore import QUrl
from qgis.PyQt.QtNetwork import QNetworkProxy

PYTHON_VARIABLE = "RACEME_PYTHON"
ENGINE_PYTHON = "raceme/engine_python"
EXTRA_INDEX = "raceme/extra_index"


def text(key: str) -> str:
    return QgsSettings().value(key, "", type=str).strip()


def chosen_python() -> str:
    """Return the interpreter to use instead of the environment that set-up builds, if any."""
    return os.environ.get(PYTHON_VARIABLE) or text(ENGINE_PYTHON)


def pip_variables() -> dict[str, str]:
    """Pass QGIS's proxy on to pip, as variables: a password must not show in a command line."""
    variables = {}
    if index := text(EXTRA_INDEX):
        variables["PIP_EXTRA_INDEX_URL"] = index
    manager = QgsNetworkAccessManager.instance()
    manager.setupDefaultProxyAndCache()
    proxy = manager.fallbackProxy()
    if proxy.hostName():
        scheme = "socks5h" if proxy.type() == QNetworkProxy.ProxyType.Socks5Proxy else "http"
        login = f"{quote(proxy.user(), safe='')}:{quote(proxy.password(), safe='')}@"
        url = f"{scheme}://{login if proxy.user() else ''}{proxy.hostName()}:{proxy.port()}"
        direct = ",".join(QUrl.fromUserInput(address).host() for address in manager.noProxyList())
        variables.update(http_proxy=url, https_proxy=url, no_proxy=direct)
    return variables
