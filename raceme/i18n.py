"""Translations, shared by the plugin and the engine. Standard library only.

The engine has no Qt, so both sides read the Qt Linguist sources in i18n/ directly.
"""

import os
from xml.etree import ElementTree  # nosec B405

from .bundled import TRANSLATIONS

LANGUAGE_VARIABLE = "RACEME_LANGUAGE"
_messages: dict[str, str] = {}


def set_language(locale: str) -> None:
    """Choose the language from a locale such as `fr` or `zh_CN`, before importing the catalog."""
    _messages.clear()
    path = TRANSLATIONS / f"raceme_{locale[:2].lower()}.ts"
    if path.is_file():
        for message in ElementTree.parse(path).iter("message"):  # nosec B314
            _messages[message.findtext("source", "")] = message.findtext("translation", "")


def tr(text: str) -> str:
    """Translate a literal. Fill in its `{names}` afterwards, with `format`."""
    return _messages.get(text) or text


set_language(os.environ.get(LANGUAGE_VARIABLE, ""))
