"""Write docs/reference.md from the catalog. A test fails when the page is out of date."""

from __future__ import annotations

import inspect
from pathlib import Path

from raceme import api
from raceme.catalog import COMMANDS
from raceme.catalog.declaration import Algorithm, Kind, Parameter

PAGE = Path(__file__).parents[1] / "docs" / "reference.md"
INTRODUCTION = """\
# Reference

<!-- Written by tools/reference.py. -->

Each algorithm is `raceme:NAME` in QGIS, `raceme NAME` on the command line and `raceme.api.NAME`
in Python. QGIS alone also has `raceme:setup` ([installing](install.md)) and `raceme:photos`,
which is `count` on a folder; `monitor` is a panel there. [Fields](fields.md) describes the results.

A command that cannot do its job exits with a message and a status other than 0. A function
raises `raceme.errors.RacemeError`, logs to the `raceme` logger, and reports its progress to
`raceme.progress.listen`.

```python
from raceme.api import count

result = count("ortho.tif", "plots.gpkg", counts="counts.gpkg")
print(result.plots[["plot_id", "count"]], len(result.points))
```
"""


def _default(parameter: Parameter) -> str:
    if parameter.required:
        return "required"
    return "" if parameter.default is None else f"`{parameter.default}`"


def _row(parameter: Parameter) -> str:
    meaning = [f"{parameter.label}.", parameter.help]
    if parameter.limits:
        meaning.append("From {:g} to {:g}.".format(*parameter.limits))
    if parameter.kind is Kind.CHOICE:
        meaning.append("; ".join(f"`{value}`: {label}" for value, label in parameter.choices) + ".")
    word = parameter.name.upper() if parameter.positional else parameter.option
    text = " ".join(filter(None, meaning)).replace("|", "\\|")
    return f"| `{word}` | `{parameter.qgis_name}` | {text} | {_default(parameter)} |"


def _section(algorithm: Algorithm) -> str:
    function = getattr(api, algorithm.name)
    arguments = inspect.signature(function).parameters.values()
    leading = [
        argument.name for argument in arguments if argument.kind is not argument.KEYWORD_ONLY
    ]
    summary = " ".join((inspect.getdoc(function) or "").split())
    parts = [
        f"## {algorithm.name}: {algorithm.title}",
        algorithm.help,
        f"```sh\n{algorithm.example}\n```",
        "\n".join(
            ["| Command line | QGIS | Meaning | Default |", "|---|---|---|---|"]
            + [_row(parameter) for parameter in algorithm.parameters]
        ),
        f"Python: `{algorithm.name}({', '.join([*leading, '**options'])})`. {summary}",
    ]
    if algorithm.results:
        names = ", ".join(f"`{name}`" for name, _ in algorithm.results)
        parts.append(f"`--json` prints its figures, which include {names}.")
    return "\n\n".join(parts) + "\n"


def render() -> str:
    return "\n".join([INTRODUCTION, *map(_section, COMMANDS.values())])


if __name__ == "__main__":
    PAGE.write_text(render(), "utf-8")
