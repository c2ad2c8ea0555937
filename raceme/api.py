"""Every algorithm as a Python function: `from raceme.api import count`.

Arguments are named as on the command line, with `_` for `-`. Bad input raises `RacemeError`.
An algorithm's libraries are imported when it is first asked for.

Inside the engine, options that belong together are one dataclass. Here its fields are keywords.
"""

import dataclasses
import functools
import importlib
import inspect
from collections.abc import Callable, Iterator
from typing import Any

from .catalog import COMMANDS
from .catalog.declaration import Algorithm
from .errors import RacemeError
from .i18n import tr


def __dir__() -> list[str]:
    return list(COMMANDS)


def __getattr__(name: str) -> Callable[..., Any]:
    if name not in COMMANDS:
        raise AttributeError(name)
    algorithm = COMMANDS[name]
    function = _load(algorithm)
    signature = inspect.signature(function).replace(parameters=list(_ungrouped(function)))

    @functools.wraps(function)
    def checked(*args: Any, **kwargs: Any) -> Any:
        given = signature.bind(*args, **kwargs).arguments
        for parameter in algorithm.parameters:
            parameter.check(given.get(parameter.name))
        return _call_grouped(function, given)

    checked.__signature__ = signature  # type: ignore[attr-defined]
    return checked


def _ungrouped(function: Any) -> Iterator[inspect.Parameter]:
    for parameter in inspect.signature(function, eval_str=True).parameters.values():
        if dataclasses.is_dataclass(parameter.annotation):
            for field in _ungrouped(parameter.annotation):
                yield field.replace(kind=field.KEYWORD_ONLY)
        else:
            yield parameter


def _call_grouped(function: Any, given: dict[str, Any]) -> Any:
    arguments = {}
    for name, parameter in inspect.signature(function, eval_str=True).parameters.items():
        if dataclasses.is_dataclass(parameter.annotation):
            arguments[name] = _call_grouped(parameter.annotation, given)
        elif name in given:
            arguments[name] = given[name]
    return function(**arguments)


def _load(algorithm: Algorithm) -> Callable[..., Any]:
    try:
        return getattr(importlib.import_module(f".{algorithm.module}", __package__), algorithm.name)
    except ImportError as error:
        if any(library in str(error) for library in ("libGL", "libxcb", "libglib", "libgthread")):
            message = tr(
                "OpenCV needs a desktop library that this machine lacks ({error}). Run: "
                "pip install --force-reinstall --no-deps opencv-python-headless"
            )
        else:
            message = tr(
                'A package is missing ({error}). In Raceme\'s folder, run: pip install "{what}"'
            )
        what = f".[{algorithm.extra}]" if algorithm.extra else "."
        raise RacemeError(message, error=error, what=what) from error
